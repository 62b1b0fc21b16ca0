"""Finds Firefox, WebKit and their drivers. Run as a module, it installs those that are missing."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

# Debian and Ubuntu do not package geckodriver, so it comes from conda-forge into a folder of our own.
CONDA_PREFIX = Path(sys.prefix) / "geckodriver"
APT_PACKAGES = {"firefox": "firefox-esr", "WebKitWebDriver": "webkit2gtk-driver", "Xvfb": "xvfb"}
SOURCES = {**APT_PACKAGES, "geckodriver": "geckodriver, from conda-forge or Mozilla"}


def find(program):
    path = os.pathsep.join([os.environ.get("PATH", ""), str(CONDA_PREFIX / "bin")])
    return shutil.which(program, path=path) or shutil.which(f"{program}-esr", path=path)


def need(program):
    if found := find(program):
        return found
    raise RuntimeError(f"{program} is missing. `make test-browsers` installs it.")


def commands():
    packages = [package for program, package in APT_PACKAGES.items() if not find(program)]
    if packages and shutil.which("apt-get") and (os.geteuid() == 0 or shutil.which("sudo")):
        sudo = [] if os.geteuid() == 0 else ["sudo", "-n"]
        apt = [*sudo, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
        yield [*apt, "update"]
        yield [*apt, "install", "-y", "--no-install-recommends", *packages]
    conda = next(filter(shutil.which, ["micromamba", "mamba", "conda"]), None)
    if conda and not find("geckodriver"):
        channel = ["--override-channels", "--channel", "conda-forge"]
        yield [conda, "create", "--yes", "--quiet", "--prefix", str(CONDA_PREFIX), *channel, "geckodriver"]


def main():
    for command in commands():
        print(*command, flush=True)
        subprocess.run(command)
    missing = [f"  {program} (package {source})" for program, source in SOURCES.items() if not find(program)]
    if missing:
        sys.exit("\n".join(["These could not be installed. Put them on PATH, and try again:", *missing]))


if __name__ == "__main__":
    main()
