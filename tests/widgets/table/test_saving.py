"""Nothing is ever lost: autosave, failing storage, damaged saves, files and tabs."""

import json

import pytest

from pyice.errors import RuleError
from pyice.share.table.chronicle import chronicle_markdown
from pyice.share.table.save_file import read_save, write_save
from tests.ice.table.playing import party, played_on
from tests.widgets.table.device import Device

HEAD = "pyice:table/game/game"


def award(tab, word="Coin"):
    return tab.tap("Play", "Wren", word)


def coins(tab):
    return tab.game.member("Wren").sack.count("Coin")


def long_game(length=200):
    campaign = played_on(party(), length)
    while campaign.game.conflict or campaign.game.line_up:
        campaign = played_on(campaign, campaign.done + 1)
    return campaign


def test_a_reload_comes_back_to_the_screen_and_its_choices():
    tab = Device(party()).open().tap("End the scene", "Coin").reload().tap("End the scene").reload()
    assert (tab.game.scene, coins(tab)) == (2, 6)
    assert "Wren takes a die of Coin" in tab.text


def test_undo_and_redo_go_through_the_whole_stored_log_with_reloads():
    campaign = long_game(80)
    entries, tab = list(campaign.entries(1)), Device(campaign).open()
    for entry in reversed(entries):
        tab = tab.tap("Undo").reload()
        assert tab.game == entry.before
    for entry in entries:
        tab = tab.tap("Redo").reload()
        assert tab.game == entry.after


def test_a_new_action_after_a_long_undo_clears_the_old_pages():
    device = Device(long_game(80))
    tab = device.open()
    while tab.state.campaign.done > 5:
        tab.tap("Undo")
    tab = award(tab.reload()).reload()
    assert (tab.state.campaign.length, coins(tab)) == (6, 6)
    assert not [key for key in device.storage if key.startswith("pyice:table/log/")]


def test_opening_and_tapping_move_no_more_data_in_a_long_game():
    short, long = (award(Device(long_game(length)).open()).traffic for length in (1000, 3000))
    assert long < 1.5 * short < 30_000


@pytest.mark.parametrize("trouble", ["full", "unavailable"])
def test_failing_storage_is_announced_and_play_goes_on(trouble):
    device = Device(party())
    tab, stored = device.open(), dict(device.storage)
    device.storage.refusing = trouble
    for _ in range(30):
        award(tab)
        assert "Not saved" in tab.text
    assert any(said.startswith("Not saved") for said in tab.said)
    assert device.storage == stored
    with pytest.raises(RuleError, match="Download it before"):
        tab.send("quick-start")
    assert read_save(tab.tap("Download it").downloads[0][1])[1].game == tab.game
    device.storage.refusing = ""
    assert "Not saved" not in tab.tap("Try again").text
    tab = tab.reload()
    assert coins(tab) == 35
    assert len(list(read_save(tab.send("export").downloads[0][1])[1].entries())) == 35


def test_a_browser_without_storage_still_plays_and_opens_files():
    device = Device()
    device.storage.refusing = "unavailable"
    tab = device.open()
    assert "not letting the Table store" in tab.text
    assert coins(award(tab.send("import", text=write_save("game", party())))) == 6


@pytest.mark.parametrize(
    ("spoil", "why"),
    [
        (lambda text: text[:200], "cut short"),
        (lambda text: text.replace('"version":1', '"version":7'), "newer release"),
        (lambda text: text.replace('"player"', '"ghost"'), "ghost"),
    ],
)
def test_a_damaged_or_newer_game_is_refused_and_kept(spoil, why):
    device = Device(party())
    spoilt = device.storage[HEAD] = spoil(device.storage[HEAD])
    tab = device.open()
    assert why in tab.text
    assert json.loads(tab.tap("Download it as it is").downloads[0][1])[HEAD] == spoilt
    award(tab.tap("Play with ready-made"))
    assert device.storage[HEAD] == spoilt


def test_a_damaged_page_is_named_and_the_cast_can_be_carried_over():
    campaign = long_game()
    device = Device(campaign)
    device.storage["pyice:table/log/game/2"] = "[["
    tab = device.open()
    assert "Part 3 of this game’s log is damaged" in tab.send("export").text
    assert not tab.downloads
    tab = tab.tap("Game", "Carry the cast over").reload()
    assert [member.who for member in tab.game.cast] == [member.who for member in campaign.game.cast]
    assert device.storage["pyice:table/log/game/2"] == "[["


def test_a_file_moves_the_whole_game_and_never_replaces_one():
    campaign = long_game(300).undo()
    text = Device(campaign).open().tap("Game", "Download a backup").downloads[0][1]
    assert text == write_save("game", campaign)
    device = Device()
    tab = device.open().send("import", text=text).reload()
    assert tab.send("export").downloads[0][1] == text
    first = device.storage[HEAD]
    assert "now it has both" in tab.send("import", text=write_save("game", party())).text
    assert device.storage[HEAD] == first
    assert len(tab.send("games").state.games) == 2


def test_a_bad_file_changes_nothing():
    device = Device(party())
    tab, stored = device.open(), dict(device.storage)
    head, _, tail = write_save("other", long_game(300)).rpartition('"do": "roll"')
    assert "no action called “role”" in tab.send("import", text=head + '"do": "role"' + tail).text
    assert (device.storage, tab.game) == (stored, party().game)


def test_the_chronicle_is_exported_whole():
    campaign = long_game(300)
    name, text, _ = Device(campaign).open().tap("Chronicle", "Export Markdown").downloads[0]
    assert text == chronicle_markdown(campaign)
    assert name.startswith("the-salt-road-")


def test_the_end_of_a_game_session_offers_a_backup_and_asks_for_lasting_storage():
    tab = Device(party()).open().tap("End the game session", "End the game session")
    assert ("keep-storage",) in tab.effects
    game = read_save(tab.tap("Download a backup").downloads[0][1])[1].game
    assert [member.sack.black for member in game.characters] == [0, 0, 1]


def test_an_open_chronicle_comes_back_after_a_reload_and_follows_another_tab():
    device = Device(long_game())
    one = device.open().tap("Chronicle").reload()
    assert "speaks with" in one.text
    award(device.open(), "Nerve")
    assert "Wren is awarded a die of Nerve for evocative play. Add a note" in one.text


def test_tabs_follow_each_other():
    device = Device(party())
    one, two = device.open(), device.open()
    for _ in range(15):
        award(one)
        award(two)
    two.tap("Undo")
    assert coins(one) == coins(two) == 34


def test_a_tab_that_has_fallen_behind_overwrites_nothing():
    device = Device(party())
    one, two = device.open(), device.open()
    two.asleep = True
    award(award(one))
    assert "Another tab had moved this game on" in award(two, "Charm").text
    assert two.game == one.game == device.open().game


def test_when_two_tabs_each_have_steps_of_their_own_both_are_kept():
    campaign = long_game(60)
    device = Device(campaign)
    one, two = device.open(), device.open()
    device.storage.refusing = "full"
    award(one)
    device.storage.refusing = ""
    award(two, "Charm")
    assert "now a copy" in one.text
    for tab in (one, two):
        fresh = device.open().send("open-game", tab.state.saved.game_id).send("export")
        assert read_save(fresh.downloads[0][1])[1].game == tab.game
    assert one.game != two.game


@pytest.mark.parametrize("length", [5, 60])
def test_a_game_deleted_in_another_tab_can_be_kept(length):
    device = Device(long_game(length))
    one, two = device.open(), device.open()
    sacks = [member.who for member in one.game.cast]
    two.send("games").tap("Delete", "Delete it")
    assert not [key for key in device.storage if "/game" in key]
    assert [member.who for member in one.tap("Keep it").reload().game.cast] == sacks


def test_a_deleted_game_can_be_kept_after_its_lost_log_has_been_looked_for():
    device = Device(long_game(60))
    one = device.open()
    device.open().send("games").tap("Delete", "Delete it")
    sacks = [member.who for member in one.tap("Chronicle").game.cast]
    assert "The old log was gone" in one.tap("Keep it").text
    assert [member.who for member in one.reload().game.cast] == sacks


@pytest.mark.parametrize("asleep", [False, True])
def test_a_deleted_game_that_is_played_on_outlasts_an_older_copy_of_it(asleep):
    device = Device(party())
    one, two = device.open(), device.open()
    older = two.send("export").downloads[0][1]
    two.send("games").tap("Delete", "Delete it")
    award(award(one)).asleep = asleep
    two.send("import", text=older)
    assert one.state.at_risk
    assert (coins(one.tap("Keep it").reload()), coins(two)) == (7, 5)
    assert len(two.send("games").state.games) == 2


def test_an_open_editor_keeps_what_another_tab_has_changed():
    device = Device(party())
    one = device.open().tap("Cast", "Wren", "Edit").send("draft", "history", "A ringer.")
    award(device.open())
    assert (coins(one.tap("Save")), one.game.member("Wren").character.history) == (6, "A ringer.")


def test_deleting_a_game_that_could_not_be_saved_ends_the_warning():
    tab = Device(party()).open()
    tab.device.storage.refusing = "full"
    assert "not letting" not in award(tab).send("games").tap("Delete", "Delete it").text


def test_games_are_kept_apart():
    tab = award(Device(party()).open()).send("games").submit("new-game", name="Second").tap("+ Isa")
    assert [member.name for member in tab.reload().game.cast] == ["Isa"]
    tab = tab.device.open().send("games").tap("The Salt Road").reload()
    assert coins(tab) == 6
