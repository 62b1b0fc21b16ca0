"""A sheet is a party of one: it undoes rolls, merges edits, and knows its character wherever she has been."""

import json
import random
from dataclasses import replace

import pytest

from pyice.icon.ready_made import READY_MADE as ICON_CHARACTER
from pyice.nsr.character import Aspect, Feature
from pyice.nsr.creation import READY_MADE
from pyice.play.amending import Clash, amended, changes_between
from tests.released.samples import sample
from tests.widgets.driver import Device, opened
from tests.widgets.loader import Refused
from tests.widgets.party.playing import GAMES, LiveParty, started, write

both = pytest.mark.parametrize("game", GAMES)


def faces(tab):
    return tab.game.rolls[0].roll.faces


@both
def test_an_undone_roll_leaves_the_sheet_and_comes_up_again_even_after_a_reload(game):
    tab = opened(f"{game}-sheet").press("roll")
    first = faces(tab)
    for _ in range(5):
        assert "Rolled" not in tab.tap("Undo").reload().text
        assert faces(tab.press("roll")) == first


@pytest.mark.parametrize("release", ["v1", "v2"])
@both
def test_a_sheet_as_an_earlier_release_stored_it_opens_whole_and_plays_on(game, release):
    device, text = Device(), sample(f"{release}/{game}-sheet.json")
    device.database.put(f"{game}-sheet", text)
    tab = device.open(f"{game}-sheet")
    assert tab.value == tab.state.file.read(text)[0]
    played = tab.press("roll").value
    assert device.open(f"{game}-sheet").value == played


def test_maximum_hp_is_saved_with_the_rest_or_refused_and_kept():
    tab = started("icon").press("show", "member:a").tap("Edit").fill("full-hp", "4o")
    with pytest.raises(Refused, match="Maximum HP must be a whole number"):
        tab.tap("Save")
    assert tab.typed("full") == "4o"
    assert tab.fill("full-hp", "40").tap("Save").game.member("a").health.full_hp == 40


def test_a_sheet_says_that_what_is_typed_is_not_saved_until_it_is():
    tab = opened("nsr-sheet").tap("Edit").fill("name", "Ada")
    assert "not saved yet" in tab.tap("Play").press("stress", 1).reload().text
    assert "not saved yet" not in tab.tap("Edit", "Save").text
    assert (tab.value.character.name, tab.value.character.stress) == ("Ada", 1)


def test_a_half_written_burden_stays_with_its_own_character():
    tab = started("icon").press("show", "member:b").tap("Add a burden", "Back")
    tab.press("show", "member:a").tap("Add a burden").type("Burden 1", "Hates the dark")
    assert tab.tap("Back").press("show", "member:b").typed("Burden 1") == ""
    assert tab.tap("Back").press("show", "member:a").typed("Burden 1") == "Hates the dark"


def test_an_edit_lands_on_its_feature_when_another_has_been_removed():
    table = LiveParty("nsr")
    third = table.gm.game.member("a").character.features[2].text
    phone = table.seated("a").tap("Sheet", "Edit").fill("feature", "Hers", 1)
    table.gm.press("show", "play").press("show", "member:a").tap("Edit").press("remove-feature", 0).tap(
        "Save"
    )
    table.wire.settle()
    phone.tap("Save")
    table.wire.settle()
    assert [feature.text for feature in table.gm.game.member("a").character.features] == ["Hers", third]


@both
def test_two_who_write_the_notes_are_shown_the_clash(game):
    table = LiveParty(game)
    phone = write(table.seated("a").tap("Sheet", "Edit"), game, "notes", "Hers")
    table.gm.press("show", "play").press("show", "member:a").tap("Edit")
    write(table.gm, game, "notes", "The GM’s").tap("Save")
    table.wire.settle()
    assert "notes (now “The GM’s”)" in phone.tap("Save").text
    assert phone.tap("Go back").typed("notes") == "Hers"
    phone.tap("Save", "Save mine over it")
    table.wire.settle()
    assert table.gm.game.member("a").character.notes == "Hers"


def test_changes_make_exactly_the_sheet_that_was_written():
    chance = random.Random(1)

    def written():
        features = [Feature(text=chance.choice(["", "a", "b", "c"])) for _ in range(chance.randrange(6))]
        return replace(READY_MADE, features=tuple(features))

    for _ in range(1000):
        before, after = written(), written()
        assert amended(before, changes_between(before, after)) == after


def test_changes_to_different_things_are_both_kept_and_a_row_number_never_strays():
    hers = changes_between(READY_MADE, READY_MADE.with_aspect(5, Aspect("Diver", "good")))
    assert len(hers) == 1
    assert amended(READY_MADE.suffer_stress(), hers).skills[1].name == "Diver"
    with pytest.raises(Clash):
        amended(READY_MADE.without_skill(1), changes_between(READY_MADE, replace(READY_MADE, specialised=1)))
    tired = replace(ICON_CHARACTER, stress=1)
    with pytest.raises(Clash):
        amended(tired, changes_between(ICON_CHARACTER, tired))


def test_she_goes_to_a_party_and_comes_home_as_one_character_with_her_defense():
    device = Device()
    home = device.open("icon-sheet").press("roll")
    party = device.open("icon-party").submit("new-game", name="Ours").tap("Tamsin")
    party.tap("Tamsin").press("own-defense", 1).press("stress", 1)
    file = party.tap("Download as a sheet").downloads[-1][1]
    assert (json.loads(file)["version"], json.loads(file)["defense"]) == (3, 9)
    assert "is newer than Tamsin Roe" in home.choose_file(file).text
    sheet = home.tap("Update mine").value
    assert (sheet.defense, sheet.character.stress, len(sheet.desk.rolls)) == (9, 1, 1)
    assert opened("icon-sheet", home.link()).value == sheet
    assert len(device.database.texts("icon-sheet")) == 1
    home.tap("Status").press("stress", 1)
    (member,) = party.press("show", "play").tap("Add a character", "Tamsin", "Update from").game.players
    assert (member.name, member.arms.defense, member.character.stress) == ("Tamsin Roe", 9, 2)


def test_a_guest_who_brings_the_sheet_of_a_member_updates_her_and_takes_her_seat():
    table, device = LiveParty("nsr"), Device(5)
    device.open("nsr-sheet").press("stress", 1)
    phone = table.arrived(device).tap("Bring or make my own character", "Marit")
    table.admit()
    assert [member.character.stress for member in table.gm.game.players] == [1, 0, 0]
    assert phone.state.own_key == "a"
