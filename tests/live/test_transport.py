"""The live table's transport, in Node, through real relays on loopback."""

import base64
import json
import random
import time

import pytest

from tests.live.devices import RefusedError, until
from tests.live.tables import ADA, BO, NEXT_SECRET, REFEREE, SCREEN, SECRET, id_of

DAY = 24 * 3600


def test_each_reads_only_her_own_and_relays_read_nothing(new_table):
    table = new_table()
    ada, bo, screen = table.join(ADA), table.join(BO), table.join(SCREEN, "watch")
    table.move(ada, "Adelheid draws")
    own = {id_of(ADA): "\ufeffAdelheid’s sack 🎲", id_of(BO): ""}
    table.referee.publish({"shared": "The orchard", "own": own})
    ada.wait("state", shared="The orchard", own=own[id_of(ADA)], final=False)
    bo.wait("state", shared="The orchard", own="")
    screen.wait("state", shared="The orchard", own=None)
    table.referee.wait("status", connected=1, relays=1, sent=True, trouble="")
    assert table.referee.all("guest") == [{"type": "guest", "id": id_of(ADA), "text": "Adelheid draws"}]

    [relay] = table.relays
    contents = b"".join(base64.b64decode(event["content"]) for event in relay.events())
    seen = "".join(relay.traffic).encode() + contents
    for secret in ("Adelheid", "orchard", '"order"', REFEREE, ADA, SECRET, *table.links.values()):
        assert secret.encode() not in seen
    for event in relay.events(id_of(REFEREE)):
        assert int(dict(event["tags"])["expiration"]) == event["created_at"] + 28 * DAY


def test_a_watcher_cannot_send_nor_a_player_pass_for_another(new_table):
    table = new_table()
    ada, screen = table.join(ADA), table.join(SCREEN, "watch")
    with pytest.raises(RefusedError, match="for watching"):
        screen.publish("a move")
    # Nor with that check skipped.
    settings = json.dumps({"key": BO, "fragment": table.links["watch"]})
    screen.run(
        f"source('guest').then(({{ Guest }}) => new Guest({settings}, () => {{}}).publish({{ text: 'no' }}))"
    )
    [relay] = table.relays
    until(lambda: len(relay.events(id_of(BO))) == 2)

    # A player knows the invitation's secret, but not the referee's key.
    impostor = table.new_device().host(table.settings | {"key": ADA})
    impostor.publish({"shared": "forged"})
    impostor.wait("status", sent=True)
    table.move(ada, "first")
    table.move(ada, "second")
    for junk in ("", "null", "[", '["EVENT"]', '["EVENT","live",{"kind":31733}]', '["OK"]', "x" * 200_000):
        relay.inject(junk)
    for event in relay.events():
        for author in (event["pubkey"], id_of(BO), id_of(REFEREE)):
            relay.inject(json.dumps(["EVENT", "live", event | {"pubkey": author}]))
    table.move(ada, "third")
    assert [(one["id"], one["text"]) for one in table.referee.all("guest")] == [
        (id_of(ADA), text) for text in ("first", "second", "third")
    ]
    assert [one["shared"] for one in ada.all("state")] == [
        "start",
        "after first",
        "after second",
        "after third",
    ]


@pytest.mark.parametrize(
    "falsified",
    [
        lambda event, other: {"sig": other["sig"]},
        lambda event, other: {"sig": event["sig"] + "00" * 500},
        lambda event, other: {"id": ""},
        lambda event, other: {"created_at": str(event["created_at"])},
    ],
    ids=["another's signature", "an overlong signature", "no id", "a date as text"],
)
def test_a_state_with_a_false_signature_is_not_shown(new_table, falsified):
    table = new_table()
    ada = table.join(ADA)
    [relay] = table.relays
    before = table.cost
    relay.freeze()
    table.referee.call("happen", "online")
    table.referee.publish({"shared": "unsigned"})
    table.referee.wait("status", connected=1, sent=True)
    latest = until(lambda: table.cost > before and relay.events(id_of(REFEREE))[-1])
    relay.inject(json.dumps(["EVENT", "live", latest | falsified(latest, relay.events()[0])]))
    refusal = until(lambda: next((one for one in ada.all("status") if "forged" in one["reason"]), None))
    assert "unsigned" not in json.dumps(ada.heard[: ada.heard.index(refusal)])


def test_either_end_carries_on_after_a_reload(new_table):
    table = new_table()
    ada = table.join(ADA)
    table.move(ada, "one")
    ada.kill()
    ada = table.join(ADA)
    assert ada.latest("state")["shared"] == "after one"
    table.move(ada, "two")

    table.referee.call("happen", "pagehide")
    ada.wait("status", referee="away")
    table.referee.kill()
    ada.publish("while away")
    ada.wait("status", sent=True, referee="away")
    table.start_referee("reloaded")
    ada.wait("state", shared="reloaded")
    ada.wait("status", referee="live")
    table.referee.wait("guest", text="while away")
    table.move(ada, "three")
    assert table.referee.texts(id_of(ADA)) == ["while away", "three"]


def test_a_stored_state_is_not_live_and_silence_is_noticed(new_table):
    table = new_table()
    ada = table.join(ADA)
    table.referee.kill()
    ada.publish("unanswered")
    bo = table.new_device().join(BO, table.links["play"])
    bo.wait("state", shared="start")
    for guest in (ada, bo):
        guest.wait("status", referee="away")
    assert "live" not in {status["referee"] for status in bo.all("status")}
    assert 10 <= bo.latest("status")["age"] < 300
    table.start_referee("back")
    for guest in (ada, bo):
        guest.wait("status", referee="live", age=0)


def test_phones_that_slept_redial(new_table):
    table = new_table()
    ada = table.join(ADA)
    table.relays[0].freeze()
    ada.publish("into a dead socket")
    table.referee.publish({"shared": "missed"})
    ada.heard.clear()
    ada.call("happen", "visibilitychange")
    ada.wait("status", referee="checking", connected=1, sent=True)
    table.referee.call("happen", "pageshow")
    table.referee.wait("guest", text="into a dead socket")
    ada.wait("state", shared="missed")
    ada.wait("status", referee="live")


def test_play_outlasts_one_relay_killed_and_all_restarted_empty(new_table, new_relay):
    first, second = new_relay(), new_relay()
    table = new_table(first, second)
    ada = table.join(ADA)
    first.kill()
    table.move(ada, "one")
    ada.wait("status", connected=1, relays=2, referee="live", trouble="")
    second.kill()
    ada.publish("with no relay")
    ada.wait("status", connected=0, sent=False, referee="checking", trouble="unreachable")
    first.restart()
    second.restart()
    table.referee.wait("guest", text="with no relay")
    ada.wait("status", connected=2, referee="live")
    assert table.join(BO).latest("state")["shared"] == "after one"


def test_doubled_and_reordered_messages_never_go_backwards(new_table, new_relay):
    relays = new_relay(), new_relay()
    for relay in relays:
        relay.disorderly = True
    table = new_table(*relays)
    ada = table.join(ADA)
    for count in range(15):
        ada.publish(str(count))
        table.referee.publish({"shared": str(count)})
        time.sleep(0.1)
    table.move(ada, "last")
    for texts in (table.referee.texts(id_of(ADA))[:-1], [one["shared"] for one in ada.all("state")[1:-1]]):
        assert len(texts) > 2
        assert texts == sorted(set(texts), key=int)


def test_wrong_clocks_are_set_by_the_site(new_table):
    table = new_table(clock_error=3 * DAY)
    ada = table.join(ADA, clock_error=-40 * DAY)
    table.move(ada, "one")
    for device in (ada, table.referee):
        device.run("self.clockError = 0")
    table.move(ada, "two")
    assert all(abs(event["created_at"] - time.time()) < 300 for event in table.relays[0].events())


@pytest.mark.parametrize("emptied", [False, True])
def test_a_clock_put_back_while_the_site_is_out_of_reach(new_table, emptied):
    table = new_table(clock_error=2 * DAY, offline=True)
    ada = table.join(ADA, clock_error=DAY, offline=True)
    table.move(ada, "one")
    assert table.relays[0].events()[0]["created_at"] > time.time() + DAY / 2
    ada.kill()
    ada = table.join(ADA, offline=True)
    table.move(ada, "two")
    table.referee.kill()
    if emptied:
        table.relays[0].restart()
    table.start_referee("reloaded", offline=True)
    ada.wait("state", shared="reloaded")
    table.move(ada, "three")


def test_a_relay_that_allows_20_events_a_minute_gets_the_latest(new_table, new_relay):
    table = new_table(new_relay(events_per_minute=20))
    ada = table.join(ADA)
    for count in range(30):
        table.referee.publish({"shared": str(count)})
        time.sleep(0.11)
    ada.wait("state", shared="29")
    table.referee.wait("status", sent=True, trouble="")
    held_back = [status for status in table.referee.all("status") if status["trouble"] == "limited"]
    assert any("rate-limited" in status["reason"] and not status["sent"] for status in held_back)
    assert table.cost < 30


def test_a_move_costs_the_referee_one_event(new_table):
    table = new_table()
    guests = table.join(ADA), table.join(BO)
    before = table.cost
    for count in range(20):
        table.move(guests[count % 2], f"move {count}")
        guests[count % 2].publish("nothing to ask", {"expectsAnswer": False})
        table.referee.wait("guest", text="nothing to ask")
    time.sleep(2)  # for any echo to leave
    assert table.cost - before == 20
    table.referee.run("[...Array(50).keys()].map((count) => end.publish({ shared: 'burst ' + count }))")
    guests[0].wait("state", shared="burst 49")
    assert table.cost - before < 25


def test_a_noisy_guest_neither_starves_another_nor_uses_up_the_referees_events(new_table):
    table = new_table()
    ada, bo = table.join(ADA), table.join(BO)
    before = table.cost
    # Her own device's pacing is hers to remove.
    bo.run("source('pacing').then(({ Allowance }) => delete Allowance.prototype.wait)")
    for count in range(60):
        bo.publish(str(count))
        bo.wait("status", sent=True)
        time.sleep(0.02)
    for _ in range(12):
        bo.call("happen", "online")
        time.sleep(0.25)
    assert len(table.relays[0].events(id_of(BO))) > 50
    assert table.cost - before <= 6
    table.move(ada, "still heard")
    until(lambda: table.referee.texts(id_of(BO))[-1] == "59")
    assert len(table.referee.texts(id_of(BO))) < 45


def test_guests_past_the_limit_are_told_but_a_seated_one_gets_in(new_table):
    table = new_table()
    table.referee.publish({"shared": "seated", "own": {id_of(ADA): "her sack"}})
    crowd, link = table.new_device(), table.links["play"]
    for _ in range(64):
        crowd.run(f"join({{ key: newKey(), fragment: '{link}' }}, () => {{}}).publish('hi')")
    until(lambda: len(table.referee.all("guest")) == 64)
    bo = table.new_device().join(BO, link)
    bo.publish("one too many")
    bo.wait("status", full=True)
    table.move(table.new_device().join(ADA, link), "mine")
    assert len(table.referee.all("guest")) == 65


def test_the_largest_states_arrive_and_larger_are_refused(new_table):
    table = new_table()
    ada = table.join(ADA)
    noise = "".join(random.Random(1).choices([chr(code) for code in range(128)], k=1_000_000))
    table.referee.publish({"shared": noise[:1000], "own": {id_of(ADA): noise[1000:]}})
    ada.wait("state", shared=noise[:1000], own=noise[1000:])
    assert table.join(BO).latest("state")["shared"] == noise[:1000]
    table.move(ada, noise[:20_000])
    assert max(len(json.dumps(event)) for event in table.relays[0].events()) < 65_536
    with pytest.raises(RefusedError, match="limit is 1000 kB"):
        table.referee.publish({"shared": noise, "own": {id_of(ADA): "x"}})
    with pytest.raises(RefusedError, match="limit is 20 kB"):
        ada.publish("é" * 10_001)
    with pytest.raises(RefusedError, match="too large"):
        ada.run("source('messages').then(({ compress, expand }) => expand(compress('x'.repeat(5e6)), 20000))")


def test_a_replaced_invitation_leaves_its_last_state_and_hears_no_more(new_table):
    table = new_table()
    [relay] = table.relays
    bo = table.join(BO)
    table.move(bo, "before")
    old_tags = {dict(event["tags"])["t"] for event in relay.events()}
    table.settings["secret"] = NEXT_SECRET
    link = table.referee.call("invitation", table.settings)["play"]
    assert table.referee.call("end.close", {"shared": "moved", "own": {id_of(ADA): link}}) is True
    bo.wait("state", shared="moved", own=None, final=True)
    bo.publish("removed")
    bo.wait("status", referee="away", sent=True)

    ada = table.new_device().join(ADA, table.links["play"])
    ada.wait("state", own=link, final=True)
    ada.call("end.close")
    table.referee.host(table.settings).publish({"shared": "anew"})
    table.move(ada.join(ADA, link), "after")
    assert table.referee.texts(id_of(BO)) == ["before"]
    assert table.referee.texts(id_of(ADA)) == ["after"]
    assert dict(relay.events(id_of(REFEREE))[-1]["tags"])["t"] not in old_tags


def test_a_probe_and_a_status_say_why_a_relay_is_no_use(new_device, new_relay):
    good, dead, demanding = new_relay(), new_relay(lazy=True), new_relay(proof_of_work=40)
    dead.kill()
    device = new_device()
    found = device.call("probe", [dead.url, demanding.url, f" {good.url}/ ", "nonsense"])
    reasons = {one["relay"]: one["reason"] for one in found["failed"]}
    assert found["working"] == [good.url]
    assert "could not be reached" in reasons[dead.url]
    assert "difficulty" in reasons[demanding.url]
    assert "must look like wss://" in reasons["nonsense"]

    device.host({"key": REFEREE, "secret": SECRET, "relays": [dead.url, demanding.url]}).publish(
        {"shared": "x"}
    )
    device.wait("status", connected=1, sent=False, trouble="refused", reason=reasons[demanding.url])
