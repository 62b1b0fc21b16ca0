"""Importing and backing up a game against one a tenth of its size, in Chromium on MicroPython.

Run `python -m benchmarks.files` from the project's root. Each job is timed by the CPU time of the page's main
thread, in a fresh visit. The longest task is by the clock, over an import, a reload, an undo, a backup, the
chronicle and its export.
"""

import tempfile
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

from pyice import limits
from tests.browser.install import launch
from tests.browser.serving import served_site
from tests.browser.storage import documents, stored_bytes, until
from tests.browser.table_page import TablePage
from tests.browser.visit import Visit
from tests.ice.table.long_games import plain_game, wordy_game
from tests.share.table.saves import write_save

LARGE = limits.SAVE_BYTES - 150_000
GAMES = {"Long notes in four scripts": wordy_game, "Plain play": plain_game}
# The browser reports no task shorter than 50 ms.
LONG_TASKS = """window.longest = 0;
new PerformanceObserver((list) => {
  for (const { duration } of list.getEntries()) window.longest = Math.max(window.longest, duration);
}).observe({ type: "longtask" });"""


def longest(page) -> float:
    """Since it was last asked."""
    return page.evaluate("[window.longest, (window.longest = 0)][0]")


def measure(browser: Browser, url: str, file: Path) -> dict[str, float]:
    visit = Visit(browser, url)
    visit.context.add_init_script(LONG_TASKS)
    table, page = TablePage(visit).open(), visit.page
    tools = visit.context.new_cdp_session(page)
    tools.send("Performance.enable")
    figures = {"MB": file.stat().st_size / 1e6}

    def clock() -> float:
        metrics = tools.send("Performance.getMetrics")["metrics"]
        return next(metric["value"] for metric in metrics if metric["name"] == "ThreadTime")

    start = clock()
    table.root.locator("input[type=file]").set_input_files(file)
    page.wait_for_function("() => document.querySelector('.table-news')", polling=250, timeout=0)
    until(page, lambda: documents(page))
    figures["Import, s"] = clock() - start
    tasks = {"import": longest(page)}
    table.reload().tap("Undo", "Redo", "Game")
    tasks["reload"], start = longest(page), clock()
    assert table.download("Download a backup") == file.read_text(encoding="utf-8")
    figures["Backup, s"] = clock() - start
    tasks["backup"] = longest(page)
    table.tap("Chronicle")
    start = clock()
    table.download("Export for the referee")
    figures["Markdown, s"] = clock() - start
    tasks["chronicle"] = longest(page)
    figures |= {f"Longest task: {job}, ms": length for job, length in tasks.items()}
    figures["Storage ÷ file"] = stored_bytes(page) / file.stat().st_size
    assert visit.problems == []
    visit.context.close()
    return figures


def main() -> None:
    with served_site() as site, sync_playwright() as playwright, tempfile.TemporaryDirectory() as folder:
        browser, file = launch(playwright), Path(folder, "game.json")
        for name, game in GAMES.items():
            runs = []
            for size in (LARGE // 10, LARGE):
                file.write_text(write_save("game", game(size)), encoding="utf-8")
                runs.append(measure(browser, site.url, file))
            print(f"{name:32}{'Small':>8}{'Large':>8}{'Ratio':>8}")
            for figure, small in runs[0].items():
                large = runs[1][figure]
                print(
                    f"  {figure:30}{small:8.2f}{large:8.2f}{large / small if small else 0:8.1f}", flush=True
                )


if __name__ == "__main__":
    main()
