"""A player's tap, until it is painted on another player's phone, against the same tap at a lone Table.

Run `python -m benchmarks.live` from the project's root. The devices and the relay share this machine and
its clock. The tap is a statement, and each time is a median.
"""

import statistics
import time

from nostr_sdk import EventBuilder, Keys, Kind
from playwright.sync_api import expect, sync_playwright
from websockets.sync.client import connect

from tests.browser.install import launch
from tests.browser.live_room import GAME, Room
from tests.browser.relays import Relay
from tests.browser.serving import served_site
from tests.browser.table_page import TablePage
from tests.browser.visit import Visit

CONFLICTS = 6
NOW = "performance.timeOrigin + performance.now()"
WATCH = f"""() => {{
  const spoken = () => document.querySelectorAll(".order .spoken").length || -1;
  const before = spoken();
  window.painted = new Promise((resolve) => {{
    const seen = () => {{
      if (spoken() === before) return;
      removeEventListener("rendered", seen);
      requestAnimationFrame(() => setTimeout(() => resolve({NOW})));
    }};
    addEventListener("rendered", seen);
  }});
}}"""
TAP = f"""async () => {{
  await new Promise((resume) => setTimeout(resume, 700));
  const start = {NOW};
  document.querySelector("button[data-action=speak]").click();
  return start;
}}"""


def timed(tapped: TablePage, watched: TablePage) -> float:
    watched.page.evaluate(WATCH)
    start = tapped.page.evaluate(TAP)
    return watched.page.evaluate("window.painted") - start


def statements(table: TablePage, players: dict[str, TablePage]) -> list[float]:
    """Of one conflict among the players. With no `players`, the Table makes them all."""
    table.tap("Start a conflict")
    if table.has("[data-action=toggle][data-value=Guardsman][aria-pressed=true]"):
        table.tap("Guardsman")
    table.tap("Draw", "Roll", *(["Roll anyway"] if players else []))
    while table.has("[data-action=place-ice]"):
        table.press("place-ice")
    times = []
    while table.root.locator(".order > li:not(.spoken)").count() > 1:
        name, turn = (
            table.root.locator(".speaker .name").inner_text(),
            table.root.locator(".turn .hint").first.inner_text(),
        )
        for player in players.values():
            expect(player.root.locator(".order .spoken")).to_have_count(len(times))
        if players:
            expect(players[name].root).to_contain_text(turn)
        others = [player for other, player in players.items() if other != name]
        times.append(timed(players[name], others[0]) if players else timed(table, table))
    table.tap("Skip to the end", "End the conflict")
    return times


def round_trip(relay: Relay) -> float:
    """From sending the relay an event until its answer. Each is new, as it would not check one twice."""
    times = []
    with connect(relay.url, proxy=None) as socket:
        for like in relay.events()[-20:]:
            event = EventBuilder(Kind(like["kind"]), like["content"]).finalize(Keys.generate()).as_json()
            start = time.perf_counter()
            socket.send(f'["EVENT",{event}]')
            socket.recv()
            times.append(1000 * (time.perf_counter() - start))
    return statistics.median(times)


def main() -> None:
    with served_site() as site, sync_playwright() as playwright, Relay() as relay:
        browser = launch(playwright)
        room = Room([Visit(browser, site.url) for _ in range(5)], [relay])
        # Each phone would have a processor of its own, so only those that are timed stay.
        room.screen.visit.context.close()
        alone = TablePage(Visit(browser, site.url)).open().load(GAME)
        local, remote = [], []
        for _ in range(CONFLICTS):
            local += statements(alone, {})
            remote += statements(room.referee, room.players)
        near, far, trip = statistics.median(local), statistics.median(remote), round_trip(relay)
    print(f"A local tap              {near:7.1f} ms ({len(local)} taps)")
    print(f"The relay's round trip   {trip:7.1f} ms")
    print(f"On another phone         {far:7.1f} ms ({len(remote)} taps)")
    print(f"Less the trip, ÷ local   {(far - trip) / near:7.2f}  (limit 3)")


if __name__ == "__main__":
    main()
