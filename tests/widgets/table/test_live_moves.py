"""What the Table keeps and says when its relays change, or its referee's device does."""

import json
from pathlib import Path

import pytest

from pyice.codec.schema import FILE
from pyice.widgets.shell.live import invitation
from tests.ice.table.playing import party
from tests.widgets.table.test_live import Room
from tests.widgets.table.wire import LIVE

NEW = "wss://new.example.org"


def asked(tab, verb):
    return [json.loads(effect[2]) for effect in tab.effects if effect[:2] == ("live", verb)]


def test_the_referee_keeps_her_new_relays_and_her_term_even_when_she_replaces_the_invitation():
    room = Room(party())
    room.wire.tell(room.referee, "host", "settings", {"relays": [NEW], "term": 3})
    assert len(asked(room.referee, "host")) == 1
    again = asked(room.do(room.referee.reload()), "host")[-1]
    assert (again["relays"], again["term"], again["own"]) == ([NEW], 3, [])
    room.do(room.referee.send("invite", "again"))
    replaced = asked(room.referee, "host")[-1]
    assert (replaced["term"], replaced["secret"] != again["secret"]) == (3, True)


def test_a_guest_is_told_of_a_new_relay_and_her_old_link_leads_to_it():
    room = Room(party())
    wren = room.seated("Wren")
    link = f"{wren.state.visit.kept.link}moved"
    room.wire.tell(wren, "guest", "moved", {"link": link, "added": [NEW]})
    assert "now also carried by new.example.org" in wren.text
    assert len(asked(wren, "join")) == 1
    for opened in ("", room.link):
        again = room.wire.add(wren.device.open("table", opened))
        assert asked(again, "join")[-1]["fragment"] == link


def test_the_referee_is_not_live_while_refused_and_can_read_each_relays_reason():
    room = Room(party())
    faults = [[NEW, "It asks for a sign-in."]]
    room.wire.tell(room.referee, "host", "status", {**LIVE, "faults": faults})
    assert "new.example.org: It asks for a sign-in." in room.referee.tap("Live").text
    room.wire.tell(room.referee, "host", "status", {**LIVE, "trouble": "refused", "reason": faults[0][1]})
    assert "Not live" in room.referee.text
    assert "no other takes them. It asks for a sign-in." in room.referee.text


def test_a_device_that_is_taken_over_from_says_so_and_stops():
    room = Room(party())
    room.wire.tell(room.referee, "host", "elsewhere", {"device": True})
    assert "Another device has taken over the live table" in room.referee.text
    assert asked(room.referee, "stop")[-1] == {"end": "host"}


@pytest.mark.parametrize("version", range(1, invitation._FILE.version + 1))
def test_each_version_of_a_stored_invitation_opens(version):
    text = (Path(__file__).parents[1] / f"fixtures/pyice-invitation-{version}.json").read_text("utf-8")
    opened = invitation._INVITATION.read(invitation._FILE.read(text), FILE)
    assert (opened.term, bool(opened.guests[0].seat)) == (2 if version > 1 else 0, True)
