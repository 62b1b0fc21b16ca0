"""How long the odds page takes to answer in Chromium, on MicroPython, and how long it ever stops for.

Run `python -m benchmarks.odds_browser` from the project's root. Each figure is CPU time, on a fresh page; for
the quick questions, the least of several tries. It covers the sums, the HTML, patching the page, layout and
painting.
"""

import json

from playwright.sync_api import expect, sync_playwright

from pyice.codec.links import pack
from pyice.ice import Character
from pyice.ice.odds import Routine
from pyice.share.ice.odds_links import ODDS, Question, question_data
from tests.browser.install import launch
from tests.browser.serving import served_site
from tests.browser.visit import Visit
from tests.ice.odds.sacks import build

TRIES = 3
UNEVEN, TWENTY = build(6, 4, 3, 3, 2, 1, 1), build(*[1] * 20)
LARGEST = build(*[16] * 60, ice=20, black=20)

# Each is (name, sacks, draw, whether it is a forecast).
QUESTIONS = [
    ("One starting sack", (UNEVEN,), 5, False),
    ("Duel, 7 characteristics against 20", (UNEVEN, TWENTY), 5, False),
    ("Duel, 20 against 16", (TWENTY, build(5, *[1] * 15)), 5, False),
    ("Duel, starting sacks, draw 10", (UNEVEN, TWENTY), 10, False),
    ("Duel, 1,000 dice each, draw 10", (LARGEST, LARGEST), 10, False),
    ("1,000 dice each, draw 30", (LARGEST, LARGEST), 30, False),
    ("Forecast, a starting sack", (UNEVEN,), 5, True),
]

TAP = """(button) => new Promise((done) => {
  const isAnswered = () => document.querySelector(".odds-status").hidden;
  const look = () => (isAnswered() ? requestAnimationFrame(() => setTimeout(done)) : setTimeout(look, 250));
  setTimeout(() => {
    button.click();
    look();
  });
})"""


def link(sacks, size, is_forecast):
    builds = tuple(Character(name, sack) for name, sack in zip("AB", sacks))
    return pack(ODDS, question_data(Question(builds, 0, is_forecast, Routine(size=size))))


def timed(visit, sacks, size, is_forecast):
    """CPU milliseconds on the page's thread, in all and in its longest task, for a tap from one die fewer."""
    page, browser = visit.page, visit.context.browser
    visit.open("about/credits/")
    # The first link replaces the page's own table of shapes with one that no question here can use.
    for fragment in (link((build(9), build(9)), 6, False), link(sacks, size - 1, is_forecast)):
        visit.open(f"odds/#{fragment}")
        odds = visit.widget(ODDS)
        page.wait_for_timeout(1000)
        if not is_forecast:
            expect(odds.locator(".odds-status")).to_be_hidden(timeout=300_000)
    button = odds.get_by_role("button", name="Dice drawn: one more").element_handle()
    browser.start_tracing(categories=["disabled-by-default-devtools.timeline", "devtools.timeline"])
    button.evaluate(TAP)
    events = json.loads(browser.stop_tracing())["traceEvents"]
    expect(odds.get_by_role("group", name="Dice drawn")).to_contain_text(str(size))
    thread = next((event["pid"], event["tid"]) for event in events if event["name"] == "TimerFire")
    tasks = [
        event.get("tdur", 0) / 1000
        for event in events
        if event["name"] == "RunTask" and (event["pid"], event["tid"]) == thread
    ]
    return sum(tasks), max(tasks)


def main():
    with served_site() as server, sync_playwright() as tool:
        visit = Visit(launch(tool), server.url)
        print(f"{'Question':38}{'Answered ms':>13}{'Longest stop ms':>17}")
        for name, *question in QUESTIONS:
            answered, stopped = map(
                min,
                zip(*[timed(visit, *question) for _ in range(TRIES if question[1:] == [5, False] else 1)]),
            )
            print(f"{name:38}{answered:13.0f}{stopped:17.0f}", flush=True)


if __name__ == "__main__":
    main()
