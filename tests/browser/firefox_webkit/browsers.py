"""Starts Firefox and WebKit through Selenium: Playwright drives only its own builds of them."""

import os
import subprocess
from contextlib import contextmanager

from selenium import webdriver

from tests.browser.firefox_webkit.install import need
from tests.browser.visit import PHONE

# On top of what geckodriver turns off by itself.
FIREFOX_QUIET = {
    "app.normandy.enabled": False,
    "app.update.disabledForTesting": True,
    "browser.region.network.url": "",
    "browser.safebrowsing.malware.enabled": False,
    "browser.safebrowsing.phishing.enabled": False,
    "datareporting.healthreport.uploadEnabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "datareporting.usage.uploadEnabled": False,
    "dom.push.connection.enabled": False,
    "extensions.systemAddon.update.enabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.disabled": True,  # whatever is missing from this list can find no host
    "network.trr.mode": 5,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    "toolkit.telemetry.enabled": False,
}


def environment(home):
    """Keeps all that a browser writes in `home`, and out of the user's own folders."""
    folders = {f"XDG_{kind}_HOME": str(home / kind.lower()) for kind in ("CACHE", "CONFIG", "DATA")}
    return {**os.environ, **folders, "HOME": str(home)}


@contextmanager
def firefox(home):
    options = webdriver.FirefoxOptions()
    options.binary_location = need("firefox")
    options.add_argument("-headless")
    options.enable_bidi = True
    for name, value in FIREFOX_QUIET.items():
        options.set_preference(name, value)
    # A released Firefox ignores `services.settings.server` without this.
    env = {**environment(home), "MOZ_REMOTE_SETTINGS_DEVTOOLS": "1"}
    with webdriver.Firefox(options, webdriver.FirefoxService(need("geckodriver"), env=env)) as driver:
        # Its window cannot be made as narrow as a phone.
        driver.browsing_context.set_viewport(context=driver.current_window_handle, viewport=PHONE)
        yield driver


@contextmanager
def webkit(home):
    # Its toolbar would keep the window wider than a phone.
    (home / "config/gtk-3.0").mkdir(parents=True)
    (home / "config/gtk-3.0/gtk.css").write_text("* { min-width: 0; padding: 0; margin: 0; }")
    with _display() as display:
        env = {**environment(home), "DISPLAY": display, "GDK_BACKEND": "x11", "NO_AT_BRIDGE": "1"}
        service = webdriver.WebKitGTKService(need("WebKitWebDriver"), env=env)
        with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
            driver.set_window_size(**PHONE)
            yield driver


@contextmanager
def _display():
    """WebKitGTK has no headless mode, so it gets a screen that nobody sees."""
    command = [need("Xvfb"), "-displayfd", "1", "-screen", "0", "1280x1024x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            number = server.stdout.readline().strip()
            assert number, "Xvfb did not start."
            yield f":{number}"
        finally:
            server.terminate()


BROWSERS = {"firefox": firefox, "webkit": webkit}
