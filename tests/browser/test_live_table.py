"""A referee, three players and a big screen play whole scenes, through real relays on loopback."""

import json
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.live_room import GAME, NAMES, Room
from tests.browser.relay_habits import HABITS
from tests.browser.table_page import TablePage
from tests.browser.visit import SAME_DICE

HURRY = (Path(__file__).parents[1] / "live/hurry.mjs").read_text(encoding="utf-8")
PAUSED = "has asked for a pause"


def events_of_referee(relay):
    """Nobody sends as many as she does."""
    authors = [event["pubkey"] for event in relay.events()]
    return authors.count(max(set(authors), key=authors.count))


def wake(table):
    table.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")


def hurried(visit):
    """Its transport gets a clock that `skip` can put forward."""
    visit.page.on("worker", lambda worker: "/live-" in worker.url and worker.evaluate(f"() => {{{HURRY}}}"))
    return visit


def skip(seconds, tables):
    workers = [worker for table in tables for worker in table.page.workers if "/live-" in worker.url]
    for _ in range(seconds // 4):
        for worker in workers:
            worker.evaluate("skip(4000)")


def test_every_scene_ends_with_the_same_sacks_whatever_goes_wrong(new_visit, new_relay):
    """The sound relay is the second program, which carries the last scenes alone."""
    one, odd = new_relay(second=True), [new_relay() for _ in range(4)]
    relays, habits = [one, *odd], [habit() for habit in HABITS.values()]
    room = Room([hurried(new_visit()) for _ in range(5)], relays)
    wrenna, brandir, _ = room.players.values()
    guests = [*room.players.values(), room.screen]

    def take_up_habits():
        for relay in odd:
            relay.habit = habits.pop(0) if habits else relay.habit
        odd.reverse()  # so that the last habit falls on a relay that is not being rested

    take_up_habits()
    before = events_of_referee(one)
    room.play_scene(size=5)
    expect(room.screen.root).not_to_contain_text("The referee narrates")
    assert 10 <= events_of_referee(one) - before <= 25
    room.end_scene()

    def reloads():
        take_up_habits()
        room.referee.reload()
        wrenna.reload()

    def silence(side):
        for relay in relays:
            relay.freeze(side)

    def silent_sockets():
        take_up_habits()
        silence("host")
        brandir.tap("Pause")
        skip(56, [room.referee, *guests])
        expect(room.referee.root.locator(".table")).to_contain_text(PAUSED, timeout=5000)
        for guest in guests:
            expect(guest.root.locator(".table")).to_contain_text(PAUSED)
        silence("guests")
        room.referee.tap("We are ready")
        skip(56, [room.referee, *guests])
        for guest in guests:
            expect(guest.root.locator(".table")).not_to_contain_text(PAUSED, timeout=5000)

    def sleeping_phone():
        for relay in odd:
            relay.kill()
        silence(None)
        for table in (room.referee, wrenna, room.players["Isabeau"], room.screen):
            wake(table)
        brandir.tap("Pause")
        expect(brandir.root).to_contain_text("has not reached a relay")
        wake(brandir)
        room.referee.tap("We are ready")

    def disorder():
        one.disorderly = True

    def restart():
        one.disorderly = False
        one.kill()
        expect(brandir.root).to_contain_text("This is not live")
        expect(room.referee.root).to_contain_text("You can play on here")
        one.restart()

    def take_over():
        for guest in guests:
            expect(guest.root.locator(".live-status.live")).to_be_visible()
        phone = room.referee
        backup = phone.tap("Game").download("Download a backup")
        silence("host")
        skip(56, guests)
        for guest in guests:
            expect(guest.root).to_contain_text("This is not live: it is the game as it was", timeout=5000)
        laptop = new_visit()
        laptop.context.add_init_script(SAME_DICE)
        room.referee = TablePage(laptop).open().choose_file(backup).press("take-over")
        for guest in guests:
            expect(guest.root.locator(".live-status.live")).to_be_visible()
        wake(phone)
        expect(phone.root).to_contain_text("Another device has taken over")

    for troubles in [(reloads, silent_sockets), (sleeping_phone, disorder), (restart, take_over)]:
        room.play_scene(*troubles)
        room.end_scene()
    assert not habits
    refusals = json.dumps([relay.refusals for relay in odd])
    assert all(words in refusals for words in ("rate-limited", "NOTICE", "restricted"))
    traffic = json.dumps([relay.traffic for relay in relays])
    for word in (*NAMES, "Salt Road", "Swordplay", "speaks of winter", "The ledger", room.link[-40:]):
        assert word not in traffic
    expect(wrenna.tap("Chronicle").root.locator(".table-log")).to_contain_text("speaks of winter")

    brandir.page.locator("a.md-logo").first.evaluate("(link) => link.click()")
    expect(room.referee.root.locator(".live-status")).to_contain_text("Brandir away")
    brandir.page.goto(f"{brandir.visit.url}ice/conflict/")
    back = brandir.page.get_by_role("link", name="Back to your seat")
    expect(back).to_have_text("Back to your seat")

    room.referee.root.locator(".live-status").tap()
    room.referee.root.get_by_label("Remove Wrenna").tap()
    room.referee.tap("Replace the invitation", "Replace it")
    for table in (wrenna, room.screen):
        expect(table.root).to_contain_text("This invitation has been replaced")
    room.referee.tap("Play", "End the scene")
    expect(back).to_contain_text("Your die for this scene")
    back.tap()
    expect(brandir.root).to_contain_text("Your die for this scene")
    expect(back).to_have_count(0)
    expect(room.referee.root.locator(".live-status")).not_to_contain_text("away")

    sacks = room.sacks(room.referee.tap("Play"))
    room.referee.page.close()
    given = brandir.reload().tap("Character", "If the referee has lost").download("Give the game back")
    wiped = TablePage(new_visit()).open().choose_file(given)
    expect(wiped.root).to_contain_text("Session 1 · Scene 5")
    assert room.sacks(wiped) == sacks
    wiped.tap("Start a conflict", "Draw").press("roll")
    expect(wiped.root.locator(".turn, .asking").first).to_be_visible()


def with_clock_off(visit, hours):
    """The transport runs in a worker, which the page's own clock does not reach."""
    shift = f"() => {{ const real = Date.now; Date.now = () => real() + {hours} * 3600000; }}"
    visit.context.add_init_script(f"({shift})()")
    visit.page.on("worker", lambda worker: "/live-" in worker.url and worker.evaluate(shift))
    return visit


def test_a_scene_goes_through_wrong_clocks_and_a_relay_that_allows_twenty_events_a_minute(
    new_visit, new_relay
):
    relay = new_relay(events_per_minute=20)
    room = Room([with_clock_off(new_visit(), hours) for hours in (-50, 3, 0, -2, 900)], [relay])
    room.play_scene(size=5)
    room.end_scene()
    assert any("rate-limited" in message for message in relay.traffic)


def test_a_table_that_invites_nobody_loads_none_of_it_and_presents_with_no_network(visit):
    table = TablePage(visit).open().load(GAME).tap("Start a conflict", "Draw", "Chronicle", "Game")
    scripts = [url for url in set(visit.requests) if url.endswith((".js", ".json"))]
    fetched = "".join(visit.context.request.get(url).text() for url in scripts)
    assert "screens/table/table.py" in fetched
    assert (
        "/live/host" in fetched or "/live/connection" in fetched,
        "pyice-live" in fetched,
        "31733" in fetched,
    ) == (False,) * 3
    with visit.context.expect_page() as opened:
        table.root.get_by_role("link", name="Present in a second window").tap()
    screen = visit.widget("table", opened.value)
    expect(screen).to_contain_text("Still choosing: ")
    visit.context.set_offline(True)
    table.tap("Play", "Award a die, or", "Call it off")
    expect(screen).to_contain_text("Swordplay 40")
    assert not [url for url in visit.requests if url.startswith("ws") or "/away-" in url]


def test_with_no_relay_the_referee_is_told_what_to_do(visit, new_relay):
    relay = new_relay()
    relay.kill()
    table = TablePage(visit).open().load(GAME).tap("Game", "Use relays of your own")
    table.root.get_by_label("Relays of your own").fill(relay.url)
    expect(table.press("invite").root).to_contain_text("No relay carried a test message")
    expect(table.root.get_by_label("Relays of your own")).to_have_value(relay.url)
    expect(table.open("#live1cutshort").root.locator(".caution")).to_contain_text("Copy the whole of it")
