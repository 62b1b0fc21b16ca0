"""Links at the Table: characters on offer, and a conflict played by post between three devices."""

from pyice.codec.links import pack
from pyice.ice import Character, Sack
from pyice.share.formats import render
from pyice.share.ice.links import character_link
from pyice.widgets.table.table_sharing import SHARING
from tests.ice.table.playing import line_up, party
from tests.widgets.table.device import Device

ADA = Character("Ada", Sack.of({"Wit": 20}), "A clerk.")
DRAW = {
    "do": "draw",
    "draws": [["Gossip", "Gossip", "Charm", "Coin", "ice"], ["Sword"] * 5, ["Authority"] * 5],
}
FACES = {"faces-0": "1 1 2 1", "faces-1": "33333", "faces-2": "44444"}


def link(tab, value):
    shared = SHARING.share(tab.state, value)
    return pack(shared.kind, shared.data)


def test_a_character_is_never_added_unasked():
    device = Device(party())
    stored = dict(device.storage)
    tab = device.open(character_link(ADA))
    assert "Add Ada to a game?" in tab.text
    assert tab.tap("No, thanks").game == party().game
    assert stored.items() <= device.storage.items()
    assert device.open(character_link(ADA)).tap("Add to The Salt Road").reload().game.member("Ada").who == ADA


def test_a_character_can_start_a_game_or_join_another_and_never_replaces_a_namesake():
    wren = link(Device(party()).open(), "character:Wren")
    device = Device(party())
    assert [one.name for one in device.open(wren).tap("A new game").game.cast] == ["Wren"]
    tab = device.open(wren).tap("The Salt Road", "Add to The Salt Road")
    assert tab.game.member("Wren 2").sack == tab.game.member("Wren").sack
    assert Device().open(wren).tap("Add to a new game").reload().game.cast[0].name == "Wren"


def test_a_link_cut_short_says_so():
    tab = Device(party()).open(character_link(ADA)[:-6])
    assert "cut short" in tab.text
    assert tab.game == party().game


def test_a_conflict_goes_round_by_link():
    table = Device(party(line_up("Wren", "Brand", "Maud"), DRAW))
    referee, wren, brand = table.open(), Device(), Device()
    first = link(referee, "post")
    assert "Regret" not in render(SHARING.share(referee.state, "post").report) + wren.open(first).html
    reply = link(wren.open(first).tap("Wren", "Coin: put back", "That is my choice"), "reply")
    assert "This link is stale" in wren.open(first).text
    reply = link(brand.open(reply).tap("Brand", "That is my choice").reload(), "reply")

    offer = table.open(reply)
    assert "Wren puts back 1 die: Coin. Brand puts nothing back." in offer.text
    assert not referee.game.settled
    offer.tap("Take these moves")
    referee.submit("type-faces", **FACES)
    assert "This link is stale: the dice have been rolled" in table.open(reply).text

    player = (
        wren.open(link(referee, "post")).tap("Charm").send("speak", "Gossip", fields=[("w", "Word spreads.")])
    )
    assert "Brand is next" in player.tap("Said it").text
    assert "Said it" not in player.text
    player = brand.open(link(player, "reply")).tap("Said it")
    assert "It is the referee’s move" in player.text
    assert "Word spreads." in player.text
    referee.submit("paste-link", link=f"See https://example.org/table/#{link(player, 'reply')}!").tap(
        "Take these"
    )
    assert referee.game.said == ("Word spreads.", "", "")
    assert "Maud speaks" in referee.text
    assert not [key for key in wren.storage if key.startswith("pyice:table/game")]


def test_a_reply_finds_its_game_among_others():
    table = Device(party(line_up("Wren", "Brand", "Maud"), DRAW))
    first = link(table.open(), "post")
    table.open().send("quick-start")
    tab = table.open(first)
    assert (tab.game.name, "Nothing new" in tab.text) == ("The Salt Road", True)
    assert "Which is your character?" in tab.tap("See it as a player").text
