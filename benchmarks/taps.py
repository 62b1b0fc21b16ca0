"""From a tap to its painted result, in the roller and at the Table. Run `python -m benchmarks.taps`."""

import statistics

from playwright.sync_api import Browser, sync_playwright

from benchmarks.pages import phone, until_ready
from tests.browser.install import launch
from tests.browser.serving import served_site

RUNS, TAPS = 3, 100
# The next thing that a player would press, in a conflict or between two.
NEXT = "button.choice, button.primary"


def taps(browser: Browser, url: str) -> None:
    for path in ("roll/", "table/"):
        visits = [tap_times(browser, url + path) for _ in range(RUNS)]
        times = [time for visit in visits for time in visit]
        high, *highs = (round(statistics.quantiles(some, n=20)[-1]) for some in (times, *visits))
        figures = f"median {statistics.median(times):.0f} ms, 95th percentile {high} ms"
        print(f"Tap to result in /{path}: {figures}, and by visit {highs}")


def tap_times(browser: Browser, url: str) -> list[float]:
    with phone(browser, slow_cpu=True) as page:
        until_ready(page, url)
        button = page.locator("[data-widget]").locator(NEXT).first
        return [button.evaluate("button => probes.tap(button)") for _ in range(TAPS)]


if __name__ == "__main__":
    with served_site() as server, sync_playwright() as playwright:
        taps(launch(playwright), server.url)
