"""Relays that limit, refuse or forget, sockets that go silent, and a referee who changes device.

Minutes pass on clocks that the tests put forward.
"""

import json
import random
import time

import pytest

from tests.browser import relay_habits as habits
from tests.live.devices import skip, until
from tests.live.tables import ADA, BO, REFEREE, SCREEN, id_of

DAY = 24 * 3600
# Enough that a state does not fit in 4,096 characters.
NOISE = random.Random(1).randbytes(4000).hex()


def seated(new_table, *relays, guests=(ADA,), **settings):
    table = new_table(*relays, offline=True, **settings)
    table.guests = [table.join(key, "watch" if key == SCREEN else "play", offline=True) for key in guests]
    table.wait = lambda seconds: skip(seconds, [table.referee, *table.guests], table.relays)
    return table


def test_a_probe_fails_each_relay_that_would_fail_a_table_and_says_why(new_device, new_relay):
    causes = {
        new_relay(habit=habits.small_events(50_000)): "turned a message down. It says: “invalid: too large”",
        new_relay(habit=habits.stores_nothing()): "does not keep them",
        new_relay(habit=habits.few_filters(2)): "turned a message down. It says: “error: too many filters”",
        new_relay(habit=habits.by_notice("blocked: not here")): "does not accept our messages",
    }
    strict = new_relay(habit=habits.few_filters(3))
    found = new_device().call("probe", [relay.url for relay in (*causes, strict)])
    reasons = {failure["relay"]: failure["reason"] for failure in found["failed"]}
    assert found["working"] == [strict.url]
    for relay, cause in causes.items():
        assert cause in reasons[relay.url]


def test_a_probe_names_the_first_five_operators_however_slow(new_device, new_relay):
    relays = [new_relay() for _ in range(7)]
    relays[0].habit = lambda *_: time.sleep(0.2)
    first, twin, *others = [relay.url for relay in relays]
    found = new_device().call("probe", [first, twin, *others], {first: "one firm", twin: "one firm"})
    assert found["working"] == [first, *others[:4]]


@pytest.mark.parametrize(
    "names", [list(habits.HABITS)[:5], list(habits.HABITS)[5:]], ids=["some", "the rest"]
)
def test_play_goes_on_beside_one_sound_relay_and_earns_no_ban(new_table, new_relay, names):
    odd = {name: new_relay(habit=habits.HABITS[name]()) for name in names}
    table = seated(new_table, *odd.values(), new_relay(), guests=(ADA, BO, SCREEN))
    for count in range(30):
        table.move(table.guests[count % 2], f"{count} {NOISE}")
        table.wait(2)
    table.referee.wait("status", trouble="")
    for guest in table.guests:
        guest.wait("state", shared=f"after 29 {NOISE}")
        guest.wait("status", referee="live", trouble="")
    # Once each is all that the four devices are refused.
    refused = {name: len(relay.refusals) for name, relay in odd.items()}
    assert max(refused.values()) <= 4
    assert {name for name in names if not refused[name]} <= {"stores nothing", "three filters", "64 KiB"}
    faults = dict(table.referee.latest("status")["faults"])
    assert faults.keys() == {odd[name].url for name in names if refused[name]}


@pytest.mark.parametrize(
    ("habit", "kind", "cause", "is_final"),
    [
        (habits.refusing("banned: go away"), "refused", "banned this network", True),
        (habits.refusing("auth-required: who?"), "refused", "a sign-in", True),
        (habits.refusing("rate-limited: wait"), "limited", "how fast", False),
        (habits.by_notice(), "refused", "could not store that", False),
    ],
    ids=["banned", "sign-in", "limited", "notice"],
)
def test_an_only_relays_refusal_is_put_in_words_and_a_final_one_ends_our_writing(
    new_table, habit, kind, cause, is_final
):
    table = seated(new_table)
    [relay], [ada] = table.relays, table.guests
    relay.habit = habit
    table.referee.publish({"shared": "refused"})
    table.wait(56)
    table.referee.wait("status", trouble=kind, sent=False)
    assert cause in table.referee.latest("status")["reason"]
    assert ada.latest("status")["referee"] == "away"
    assert 1 <= len(relay.refusals) <= (1 if is_final else 5)
    relay.habit, before = None, table.cost
    table.referee.call("happen", "online")
    table.wait(64)
    if is_final:
        assert table.cost == before
    else:
        ada.wait("state", shared="refused")
        ada.wait("status", referee="live")


def test_a_rested_relay_is_used_again_later_or_as_soon_as_it_is_the_only_one(new_table, new_relay):
    limiting, sound = new_relay(), new_relay()
    table = seated(new_table, limiting, sound)
    [ada] = table.guests

    def limit(text):
        limiting.habit = habits.refusing("rate-limited: wait")
        table.referee.publish({"shared": text})
        until(lambda: table.referee.latest("status")["faults"])
        limiting.habit = None
        return table.cost

    before = limit("once")
    table.wait(160)
    assert table.cost == before
    table.wait(30)
    table.referee.wait("status", faults=[])
    limit("twice")
    sound.kill()
    table.wait(4)
    table.move(ada, "through the rested one")


def test_an_idle_table_stays_live_on_two_events_a_minute_and_a_vanished_referee_is_noticed(new_table):
    table = seated(new_table, guests=(ADA, BO, SCREEN))
    [relay] = table.relays
    table.move(table.guests[0], "one")
    table.wait(4)
    before = len(relay.events())
    for guest in table.guests:
        guest.heard.clear()
    table.wait(180)
    assert 5 <= len(relay.events()) - before <= 6
    assert [guest.heard for guest in table.guests] == [[]] * 3

    table.referee.kill()
    table.wait(52)
    assert [guest.latest("status")["referee"] for guest in table.guests] == ["away"] * 3
    table.wait(130)
    for guest in table.guests:
        assert guest.latest("status")["age"] // 60 == 3


@pytest.mark.parametrize("side", ["host", "guests"])
def test_a_silent_socket_is_replaced_within_a_minute_with_nobody_touching_anything(new_table, side):
    table = seated(new_table, guests=(ADA, SCREEN))
    table.relays[0].freeze(side)
    if side == "host":
        table.guests[0].publish("unheard")
    else:
        table.referee.publish({"shared": "unheard"})
    table.wait(10)
    assert not any("unheard" in str(device.heard) for device in (table.referee, *table.guests))
    table.wait(40)
    for device in [table.referee] if side == "host" else table.guests:
        assert "unheard" in str(device.heard)
    assert [guest.latest("status")["referee"] for guest in table.guests] == ["live"] * 2


def test_a_table_moves_off_bad_relays_and_its_guests_follow(new_table, new_relay):
    first, second, useless, third, fourth = (new_relay() for _ in range(5))
    useless.habit = habits.stores_nothing()
    table = seated(new_table, first, second, candidates=(first, second, useless, third, fourth))
    [ada] = table.guests
    first.habit = habits.refusing()
    table.move(ada, "one")
    table.referee.wait("settings", relays=[second.url, third.url])
    until(lambda: ada.all("moved"))
    # One who was away finds the way from her old link.
    bo = table.join(BO, offline=True)
    table.guests.append(bo)
    bo.wait("moved", link=ada.latest("moved")["link"])

    second.kill()
    table.wait(50)
    assert len(table.referee.all("settings")) == 1
    table.wait(50)
    table.referee.wait("settings", relays=[third.url, fourth.url])
    until(lambda: ada.call("read", ada.latest("moved")["link"])["relays"] == [third.url, fourth.url])
    third.kill()
    table.move(bo, "two")
    ada.kill()
    table.new_device().join(ADA, ada.latest("moved")["link"]).wait("state", shared="after two")


def test_a_referee_who_was_offline_keeps_her_relays(new_table, new_relay):
    first, second, spare = new_relay(), new_relay(), new_relay(lazy=True)
    table = seated(new_table, first, second, candidates=(spare,), guests=())
    first.kill()
    second.kill()
    table.wait(90)
    first.restart()
    table.wait(20)
    table.referee.wait("status", connected=1)
    second.restart()
    table.wait(80)
    assert (spare.traffic, table.referee.all("settings")) == ([], [])


@pytest.mark.parametrize("hours", [-48, 48])
def test_a_device_that_sleeps_through_a_take_over_wakes_and_stands_down_in_silence(new_table, hours):
    table = new_table(clock_error=2 * DAY, offline=True)
    [relay], phone, ada = table.relays, table.referee, table.join(ADA)
    relay.freeze("host")
    table.settings["takeOver"] = True
    table.start_referee("on the laptop", clock_error=2 * DAY + hours * 3600, offline=True)
    ada.wait("state", shared="on the laptop")
    table.move(ada, "one")
    before = table.cost
    phone.publish({"shared": "stale"})
    phone.call("happen", "visibilitychange")
    until(lambda: phone.all("elsewhere"))
    for event in ("pagehide", "pageshow"):
        phone.call("happen", event)
    skip(40, [phone])
    phone.call("end.close")
    assert (table.cost, phone.all("guest")) == (before, [])
    table.move(ada, "two")
    assert [state["shared"] for state in ada.all("state")] == [
        "start",
        "on the laptop",
        "after one",
        "after two",
    ]


def test_guests_do_not_go_back_to_a_device_that_has_not_heard_of_the_take_over(new_table, new_relay):
    first, second = new_relay(), new_relay()
    table = new_table(first, second)
    ada = table.join(ADA)
    table.referee.kill()
    second.restart()
    laptop = table.new_device().host(table.settings | {"relays": [second.url], "takeOver": True})
    laptop.publish({"shared": "on the laptop"})
    laptop.wait("status", sent=True)
    ada.wait("state", shared="on the laptop")
    phone = table.new_device().host(table.settings | {"relays": [first.url]})
    phone.publish({"shared": "stale"})
    phone.wait("status", sent=True)
    second.inject(json.dumps(["EVENT", "live", first.events(id_of(REFEREE))[-1]]))
    laptop.publish({"shared": "still on the laptop"})
    ada.wait("state", shared="still on the laptop")
    assert "stale" not in str(ada.heard)


@pytest.mark.parametrize("takes_over", [False, True])
def test_of_hosts_that_start_together_with_different_clocks_just_one_goes_on(new_table, takes_over):
    table = new_table()
    ada = table.join(ADA)
    hosts = [table.new_device(clock_error=days * DAY, offline=True) for days in (2, 0, 1)]
    for host in hosts:
        host.run("'started'")
    for at, host in enumerate(hosts):
        host.host(table.settings | {"takeOver": takes_over}).publish({"shared": str(at)})
    until(lambda: sum(bool(host.all("elsewhere")) for host in (table.referee, *hosts)) == 3)
    [table.referee] = [host for host in hosts if not host.all("elsewhere")]
    table.move(ada, "one")
    ada.wait("status", referee="live")
    before = table.cost
    skip(70, hosts)
    assert (table.cost - before <= 3, table.referee.all("elsewhere")) == (True, [])


def test_a_take_over_from_an_old_backup_finds_where_the_table_has_moved(new_table, new_relay):
    old, new = new_relay(), new_relay()
    table = new_table(old, new)
    table.referee.wait("status", sent=True, connected=2)
    table.join(ADA)
    laptop = table.new_device().host(table.settings | {"relays": [old.url], "takeOver": True})
    laptop.wait("settings", relays=[old.url, new.url], term=1)


def test_a_take_over_does_not_revive_an_invitation_that_has_ended(new_table):
    table = new_table()
    ada = table.join(ADA)
    table.referee.call("end.close", {"shared": "over"})
    ada.wait("state", final=True)
    laptop = table.new_device().host(table.settings | {"takeOver": True})
    laptop.publish({"shared": "revived"})
    until(lambda: laptop.all("replaced"))
    assert ("revived" in str(ada.heard), laptop.all("settings")) == (False, [])
