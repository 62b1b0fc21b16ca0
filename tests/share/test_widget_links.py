"""Every widget that can be shared, through the door that the page uses."""

import json

import pytest

from pyice.browser.host import Host
from pyice.codec.links import pack, unpack
from pyice.dice import ScriptedDice, SeededDice
from pyice.ice.cast import Character
from pyice.ice.conflict import Conflict
from pyice.ice.ready_made import READY_MADE
from pyice.share.ice.conflict_links import conflict_data
from pyice.share.ice.links import character_link
from pyice.site import catalogue
from tests.share.ice_examples import forgeries
from tests.widgets.playing import Page

SITE = "https://example.org/ice/"
NAME = "<img onerror=x> [/b] @everyone Zoë 李 🎲"
QUOTED = f'"{NAME}"'
# Actions that take each widget away from its example. Every state on the way is shared.
PLAYS = {
    "draw": [("ready-made", "Pike"), ("put-back", "0:0"), ("draw",)],
    "roll-and-group": [("ready-made", "Pike"), *[("roll",)] * 9],
    "place-ice": [("roll", "2"), ("place-ice", "Grief"), ("place-ice", "Sword")],
    "mundane-use": [("roll",), ("shards", "1"), ("roll",)],
    "first-conflictee": [("tie", "4"), ("initiator", "", "2"), ("type-hands", "", f"{QUOTED}: Меч 1 ice 2")],
    "speaking-order": [("roll",), ("option", "rounds_follow_on", "on")],
    "sack-builder": [("blank",), ("history", "", "One.\n<b>Two</b>"), ("name", "", NAME)],
    "roller": [
        ("add-typed", "", "", [["text", f"{QUOTED}: Wit 20\nThug (mook): Fists"]]),
        ("size", "1"),
        ("initiator", "", "1"),
        ("option", "ice_is_spent", "on"),
        ("order-typed", "", "", [["text", "Ada: Wit 1"]]),
        ("draw",),
        ("put-back", "2:0"),
        ("roll",),
        ("place-all",),
        ("finish",),
        ("go-on",),
    ],
}
OPENERS = [name for name, (_, sharing) in catalogue.sharings().items() if sharing.opens]


class Running:
    def __init__(self, name, dice=None):
        # With no faces to give, any roll is an error.
        self.host = Host(dice or ScriptedDice([]))
        self.sharing = catalogue.sharings()[name][0]
        self.ask("mount", catalogue.widgets()[name][0], {})

    def ask(self, verb, *arguments):
        return json.loads(self.host.handle(json.dumps([verb, 1, *arguments])))

    def act(self, name, value="", text="", fields=()):
        assert "error" not in self.ask("act", name, value, text, fields)

    def offer(self):
        return self.ask("call", "pyice.browser.share", "offer", self.sharing, "", SITE + "page/", SITE)

    def open(self, link):
        return self.ask("call", "pyice.browser.share", "open_link", self.sharing, link)

    @property
    def html(self):
        return self.ask("view")["html"]


@pytest.mark.parametrize("name", PLAYS)
def test_a_link_shows_what_the_sender_saw(name):
    sender = Running(name, SeededDice(3))
    for action in [None, *PLAYS[name]]:
        if action:
            sender.act(*action)
        reader = Running(name)
        assert reader.open(sender.offer()["link"]) == {}
        assert reader.offer() == sender.offer()
        # What was typed comes back tidied.
        assert reader.html == sender.html or action[0] == "type-hands"
        assert "img" not in Page(reader.html).tags


@pytest.mark.parametrize("name", PLAYS)
def test_a_forged_link_opens_or_changes_nothing(name):
    sender = Running(name, SeededDice(3))
    sender.act(*PLAYS[name][0])
    link = unpack(sender.offer()["link"])
    refused = 0
    for data in list(forgeries(link.data.value))[::5]:
        reader = Running(name)
        before = reader.html
        if reader.open(pack(link.kind, data)):
            refused += 1
            assert reader.html == before
    assert refused


@pytest.mark.parametrize("name", OPENERS)
def test_wherever_its_buttons_lead_a_widgets_link_opens(name):
    sender, thumb, opened = Running(name, SeededDice(5)), SeededDice(6), 0
    for _ in range(25):
        offer = sender.offer()
        if "error" not in offer:
            reader = Running(name)
            assert reader.open(offer["link"]) == {}
            assert reader.offer() == offer
            opened += 1
        if buttons := Page(sender.html).buttons:
            pressed = buttons[thumb.below(len(buttons))]
            sender.ask("act", pressed.name, pressed.value, "", [])
    assert opened


@pytest.mark.parametrize("name", OPENERS)
def test_every_widget_refuses_nonsense(name):
    for kind in catalogue.sharings()[name][1].opens:
        assert "cannot be opened" in Running(name).open(pack(kind, [[[]], "x", -1]))["error"]


def test_a_link_holds_past_dice_and_nothing_of_those_to_come():
    sender = Running("roller", SeededDice(3))
    sender.act("draw")
    link = sender.offer()["link"]
    readers = [Running("roller", SeededDice(seed)) for seed in range(4)]
    for reader in readers:
        reader.open(link)
        assert reader.offer()["link"] == link
        reader.act("roll")
    assert len({reader.offer()["link"] for reader in readers}) == len(readers)


def test_the_home_pages_conflict_opens_in_the_roller():
    offer = Running("quick-conflict").offer()
    assert offer["link"].startswith(SITE + "roll/#go1")
    roller = Running("roller")
    roller.open(offer["link"])
    assert roller.offer()["link"] == offer["link"]


def test_a_conflict_that_has_not_begun_opens_at_the_set_up():
    roller = Running("roller")
    roller.open(pack("conflict", conflict_data(Conflict.start(READY_MADE[2:4], 7))))
    assert "Draw the dice" in roller.html
    assert "Odile" in roller.html


def test_a_character_can_go_to_the_table_or_take_her_namesakes_seat():
    sent = Character("brand", READY_MADE[2].sack, "<img src=x>")
    roller = Running("roller")
    roller.open(character_link(sent))
    assert f'table/#{character_link(sent)}"' in roller.html
    assert "img" not in Page(roller.html).tags
    assert roller.offer()["fragment"] == character_link(sent)
    roller.act("seat-received")
    assert roller.host.states[1].seating.cast[1:] == (sent,)
