"""From a tap to its painted result, in the roller and at the Table, against the last release.

Run `python -m benchmarks.taps`, or name a page: `python -m benchmarks.taps table`.
"""

import statistics
import sys

from playwright.sync_api import Browser, sync_playwright

from benchmarks.last_release import both_sites
from benchmarks.pages import phone, until_ready
from tests.browser.install import launch

RUNS, TAPS = 2, 100
# The next thing that a player would press, in a conflict or between two.
NEXT = "button.choice, button.primary, button[data-action=quick-start]"


def taps(browser: Browser, sites: dict[str, str], path: str) -> None:
    visits: dict[str, list[list[float]]] = {site: [] for site in sites}
    for run in range(RUNS):
        for site in sorted(sites, reverse=run % 2 == 1):
            visits[site].append(tap_times(browser, f"{sites[site]}{path}/"))
    highs = []
    for site, each in visits.items():
        times = [time for visit in each for time in visit]
        highs.append(high(times))
        figures = f"median {statistics.median(times):.0f} ms, 95th percentile {highs[-1]:.0f} ms"
        print(f"/{path}/, {site}: {figures}, and by visit {[round(high(visit)) for visit in each]}")
    print(f"/{path}/, 95th percentile ÷ the last release's: {highs[0] / highs[1]:.2f}  (limit 0.8)")


def high(times: list[float]) -> float:
    return statistics.quantiles(times, n=20)[-1]


def tap_times(browser: Browser, url: str) -> list[float]:
    with phone(browser, slow_cpu=True) as page:
        until_ready(page, url)
        button = page.locator("[data-widget]").locator(NEXT).first
        return [button.evaluate("button => probes.tap(button)") for _ in range(TAPS)]


if __name__ == "__main__":
    with both_sites() as sites, sync_playwright() as playwright:
        browser = launch(playwright)
        for path in sys.argv[1:] or ("roll", "table"):
            taps(browser, sites, path)
