"""Finds a Chromium for the browser tests. Run as a script, it installs the headless shell if it can."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import Error, sync_playwright

ON_PATH = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
PACKAGE_MANAGERS = {
    "apt-get": [
        ["update", "-qq"],
        ["install", "-y", "-qq", "--no-install-recommends", "chromium-headless-shell", "fonts-liberation"],
    ],
    "dnf": [["install", "-y", "chromium"]],
    "pacman": [["-S", "--noconfirm", "chromium"]],
}


def find(playwright):
    found = [shutil.which(name) for name in ON_PATH] + [playwright.chromium.executable_path]
    return next((path for path in found if path and Path(path).exists()), None)


def launch_shell(playwright, *flags):
    """Chromium without its windows, or None. A whole one spends seconds on each visit's unseen toolbar."""
    try:
        # With no path, Playwright looks for its own.
        return playwright.chromium.launch(
            executable_path=shutil.which("chromium-headless-shell"), args=[*QUIET, *flags]
        )
    except Error:
        return None


def launch(playwright, *flags):
    """The whole browser if there is one, as readers have it."""
    if path := find(playwright):
        return playwright.chromium.launch(executable_path=path, args=[*QUIET, *flags])
    if shell := launch_shell(playwright, *flags):
        return shell
    raise RuntimeError("The browser tests need Chromium. `make browser` installs it.")


def installers():
    yield [[sys.executable, "-m", "playwright", "install", "--only-shell", "chromium"]]
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0
    sudo = [] if is_root else ["sudo", "-n"]
    for manager, steps in PACKAGE_MANAGERS.items():
        if shutil.which(manager) and (is_root or shutil.which("sudo")):
            yield [[*sudo, manager, *step] for step in steps]


def main():
    with sync_playwright() as playwright:
        for commands in installers():
            if launch_shell(playwright):
                return
            for command in commands:
                print("Installing Chromium:", *command, flush=True)
                subprocess.run(command, env={**os.environ, "DEBIAN_FRONTEND": "noninteractive"})
        if not (launch_shell(playwright) or find(playwright)):
            sys.exit("No Chromium could be installed. Put chromium or google-chrome on PATH, and try again.")


if __name__ == "__main__":
    main()
