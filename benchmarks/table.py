"""The Table after 5,000 logged actions against the Table after 50, in Chromium on MicroPython.

Run `python -m benchmarks.table` from the project's root. A tap is timed from the click until the page is
painted again, so it takes in the move, the autosave and the rendering. Each round starts both games afresh
from their files, and plays a scene in each. Times are medians of the CPU time of the page's main thread.
"""

import statistics
from collections import defaultdict

from playwright.sync_api import sync_playwright

from pyice.ice.table.campaign import Campaign
from tests.browser.install import launch
from tests.browser.serving import served_site
from tests.browser.table_page import TablePage
from tests.browser.visit import Visit
from tests.ice.table.playing import party, played, played_on

ROUNDS = 9
SHORT, LONG = 50, 5000
TAP_LIMIT, OPENING_LIMIT = 1.5, 2.0
OPENINGS = ("Open the game, Python running", "Load the page with the game")

TAP = """selector => {
  const control = document.querySelector(`[data-widget=table] button${selector}`);
  control?.click();
  document.body.getBoundingClientRect();
  const refusal = document.querySelector(".widget-notice").textContent;
  if (refusal || document.querySelector("[data-at-risk]")) throw new Error(`${selector}: ${refusal}`);
  return Boolean(control);
}"""
# Long enough for the saving that follows a painted frame.
SAVED = "() => new Promise((done) => requestAnimationFrame(() => setTimeout(done, 60)))"


def game_of(length: int) -> Campaign:
    """A campaign of conflicts, awards and scenes that has this many actions, and is between conflicts."""
    campaign = played_on(party(), length)
    while campaign.game.conflict or campaign.game.line_up:
        campaign = campaign.undo()
    return played(*[{"do": "note", "text": "It snows."}] * (length - campaign.done), campaign=campaign)


def play_round(table: TablePage, times: dict[str, list[float]]) -> None:
    page = table.page
    tools = page.context.new_cdp_session(page)
    tools.send("Performance.enable")

    def clock():
        page.evaluate(SAVED)
        metrics = tools.send("Performance.getMetrics")["metrics"]
        return 1000 * next(metric["value"] for metric in metrics if metric["name"] == "ThreadTime")

    def tap(name, action, value=None):
        selector = f"[data-action={action}]" + (f"[data-value='{value}']" if value else "")
        start = clock()
        found = page.evaluate(TAP, selector if action else ".primary")
        if found and name:
            times[name].append(clock() - start)
        return found

    start = clock()
    table.reload()
    times[OPENINGS[1]].append(clock() - start)
    table.tap("Game", "Other games")
    tap(OPENINGS[0], "open-game")
    tap("First undo after opening", "undo")
    tap("Redo", "redo")
    tap("Start a conflict", "start-conflict")
    tap("Draw", "draw")
    tap("Roll", "roll")
    while tap("", "place-ice") or tap("Make a statement", "speak"):
        pass
    tap("Undo", "undo")
    tap("Redo", "redo")
    tap("End the conflict", "")
    tap("Open a character", "show", "member:Wren")
    tap("Award a die", "award")
    tap("", "show", "end-scene")
    tap("End the scene", "end-scene")
    tap("Open the chronicle", "show", "chronicle")
    tools.detach()


def measure(url: str) -> None:
    games = {length: game_of(length) for length in (SHORT, LONG)}
    times = {length: defaultdict(list) for length in games}
    with sync_playwright() as playwright:
        browser = launch(playwright)
        for number in range(ROUNDS):
            for length in sorted(games, reverse=number % 2 == 1):
                table = TablePage(Visit(browser, url)).open().load(games[length])
                play_round(table.reload(), times[length])
                table.visit.context.close()

    print(f"{'':32}{f'{SHORT}: ms':>10}{f'{LONG}: ms':>10}{'Ratio':>7}{'Limit':>7}")
    for name in times[SHORT]:
        short, long = (statistics.median(times[length][name]) for length in games)
        limit = OPENING_LIMIT if name in OPENINGS else TAP_LIMIT
        verdict = "  over" if long > limit * short else ""
        print(f"{name:32}{short:10.1f}{long:10.1f}{long / short:7.2f}{limit:7.1f}{verdict}")


def main() -> None:
    with served_site() as server:
        measure(server.url)


if __name__ == "__main__":
    main()
