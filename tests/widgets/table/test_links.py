"""Links at the Table: characters on offer, and a conflict played by post between three devices."""

from pyice.ice import Character, Sack
from pyice.share.ice.links import character_link
from tests.ice.table.playing import line_up, party
from tests.widgets.driver import Device, opened
from tests.widgets.table.games import at_table, holding

ADA = Character("Ada", Sack.of({"Wit": 20}), "A clerk.")
DRAW = {
    "do": "draw",
    "draws": [["Gossip", "Gossip", "Charm", "Coin", "ice"], ["Sword"] * 5, ["Authority"] * 5],
}
FACES = {"faces-0": "1 1 2 1", "faces-1": "33333", "faces-2": "44444"}


def test_a_character_is_never_added_unasked():
    device = holding(party())
    stored = dict(device.database.documents)
    tab = device.open("table", character_link(ADA))
    assert "Add Ada to a game?" in tab.text
    assert tab.tap("No, thanks").game == party().game
    assert stored == device.database.documents
    assert (
        device.open("table", character_link(ADA)).tap("Add to The Salt Road").reload().game.member("Ada").who
        == ADA
    )


def test_a_character_can_start_a_game_or_join_another_and_never_replaces_a_namesake():
    wren = at_table().link("character:Wren")
    device = holding(party())
    assert [one.name for one in device.open("table", wren).tap("A new game").game.cast] == ["Wren"]
    tab = device.open("table", wren).tap("The Salt Road", "Add to The Salt Road")
    assert tab.game.member("Wren 2").sack == tab.game.member("Wren").sack
    assert opened("table", wren).tap("Add to a new game").reload().game.cast[0].name == "Wren"


def test_a_link_cut_short_says_so():
    tab = holding(party()).open("table", character_link(ADA)[:-6])
    assert "cut short" in tab.text
    assert tab.game == party().game


def test_a_conflict_goes_round_by_link():
    table = holding(party(line_up("Wren", "Brand", "Maud"), DRAW))
    referee, wren, brand = table.open("table"), Device(2), Device(3)
    first = referee.link("post")
    assert "Regret" not in str(referee.offer("post")["formats"]) + wren.open("table", first).html
    reply = wren.open("table", first).tap("Wren", "Coin: put back", "That is my choice").link("reply")
    assert wren.open("table", first).link("reply") == reply
    reply = brand.open("table", reply).tap("Brand", "That is my choice").reload().link("reply")

    offer = table.open("table", reply)
    assert "Wren puts back 1 die: Coin. Brand puts nothing back." in offer.text
    assert not referee.game.has_chosen
    offer.tap("Take these moves")
    referee.submit("type-faces", **FACES)
    assert "Nothing new" in table.open("table", reply).text

    player = wren.open("table", referee.link("post")).tap("Charm").tap("Said it", typed="Word spreads.")
    assert "Brand speaks" in player.tap("Said it").text
    assert "Said it" not in player.text
    assert "This link is stale" in wren.open("table", first).text
    player = brand.open("table", player.link("reply")).tap("Said it")
    assert "Maud speaks" in player.text
    assert "Word spreads." in player.text
    referee.submit("paste-link", link=f"See {player.offer('reply')['link']}!").tap("Take these")
    assert referee.game.said == ("Word spreads.", "", "")
    assert "Maud speaks" in referee.text
    assert not wren.database.texts("game")


def test_a_reply_that_comes_after_the_roll_is_stale():
    referee = at_table(line_up("Wren", "Brand", "Maud"), DRAW)
    reply = opened("table", referee.link("post")).tap("Wren", "Coin: put back", "That is my").link("reply")
    rolled = referee.submit("type-faces", **(FACES | {"faces-0": "11211"})).game
    assert (
        "Wren’s move cannot be taken. It is stale: the dice have been rolled." in referee.follow(reply).text
    )
    assert (referee.game, referee.page.values("take-reply")) == (rolled, [])


def test_a_reply_finds_its_game_among_others():
    table = holding(party(line_up("Wren", "Brand", "Maud"), DRAW))
    first = table.open("table").link("post")
    table.open("table").tap("Game", "Other games", "Play with ready-made")
    tab = table.open("table", first)
    assert (tab.game.name, "Nothing new" in tab.text) == ("The Salt Road", True)
    assert "Which is your character?" in tab.tap("See it as a player").text
