"""Importing a game of 5,000 actions, against the last release. Run `python -m benchmarks.importing`.

Both are given one file, in fresh visits, and timed by the clock until the open game is painted.
"""

import statistics

from playwright.sync_api import Browser, sync_playwright

from benchmarks.last_release import both_sites
from benchmarks.pages import phone, until_ready
from pyice.share.table.save_file import SAVE_FILE
from tests.browser.install import launch
from tests.ice.table.playing import party, played_on
from tests.share.table.saves import write_save

RUNS, ACTIONS = 9, 5000
WATCH = """() => {
  let start;
  addEventListener("change", () => (start ??= performance.now()), true);
  window.opened = new Promise((resolve) => new MutationObserver(() => {
    if (document.querySelector(".table-news")?.textContent.includes("is open."))
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
  }).observe(document.querySelector(".widget-view"), { childList: true, subtree: true }));
}"""


def released_file() -> bytes:
    """These moves are written as they were in version 1, which is all that the last release reads."""
    text = write_save("game", played_on(party(), ACTIONS))
    return text.replace(f'"version": {SAVE_FILE.version}', '"version": 1', 1).encode()


def import_time(browser: Browser, url: str, file: bytes) -> float:
    with phone(browser) as page:
        until_ready(page, url + "table/")
        page.evaluate(WATCH)
        chooser = page.locator("[data-widget=table] input[type=file]")
        chooser.set_input_files({"name": "game.json", "mimeType": "application/json", "buffer": file})
        return float(page.evaluate("window.opened")) / 1000


def measure(browser: Browser, sites: dict[str, str]) -> None:
    file = released_file()
    times: dict[str, list[float]] = {site: [] for site in sites}
    for run in range(RUNS):
        for site in sorted(sites, reverse=run % 2 == 1):
            times[site].append(import_time(browser, sites[site], file))
    for site, some in times.items():
        print(f"{site:14}{statistics.median(some):6.2f} s, from {min(some):.2f} to {max(some):.2f}")
    now, then = map(statistics.median, times.values())
    print(f"Importing {ACTIONS} actions ÷ the last release: {now / then:.2f}  (limit 0.6)")


if __name__ == "__main__":
    with both_sites() as sites, sync_playwright() as playwright:
        measure(launch(playwright), sites)
