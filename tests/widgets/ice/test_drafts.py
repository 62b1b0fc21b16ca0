"""The roller and the sack builder keep what the reader has typed and rolled."""

import pytest

from pyice.ice.sack import Sack
from tests.widgets.driver import Device, opened
from tests.widgets.ice.test_roller import names, seated

CAST = "Ada: Wit 20\nBo: Charm 12, Luck 8\nCy: Oath 20"


def faces(tab):
    return [seat.faces for seat in tab.value.conflict.conflictees]


def friends_link():
    return Device(2).open("roller").tap("Draw the dice").link()


def test_the_rollers_cast_and_dice_survive_a_reload_and_a_later_visit():
    tab = seated(CAST).tap("Draw the dice", "Roll")
    rolled, html = tab.value, tab.html
    assert (tab.reload().value, tab.html) == (rolled, html)
    tab.close().device.memory.clear()
    later = tab.device.open("roller")
    assert (names(later), later.value) == (["Ada", "Bo", "Cy"], rolled)


def test_the_roller_survives_a_reload_when_storage_is_full():
    tab = opened("roller")
    tab.device.database.refusing = "full"
    rolled = tab.tap("Draw the dice", "Roll").value
    assert "Not saved" in tab.text
    assert tab.reload().value == rolled
    assert "Kept in this browser" not in tab.text


def test_starting_over_can_be_undone_even_after_a_reload():
    tab = seated(CAST).tap("Draw the dice", "Roll")
    rolled = tab.value
    assert tab.tap("Start over").value.conflict is None
    assert tab.reload().tap("Undo").value == rolled
    assert tab.tap("Redo").value.conflict is None


def test_a_friends_link_that_is_played_on_survives_a_reload_and_replaces_nothing():
    tab = seated(CAST).follow(friends_link()).tap("Roll")
    rolled = faces(tab)
    assert (faces(tab.reload()), tab.fragment) == (rolled, "")
    assert names(tab.tap("Ada, Bo and Cy")) == ["Ada", "Bo", "Cy"]


@pytest.mark.parametrize("leave", [lambda tab: tab.back(), lambda tab: tab.tap("Back to mine")])
def test_a_link_that_is_only_looked_at_leaves_the_readers_own_conflict(leave):
    tab = seated(CAST).tap("Draw the dice")
    own = tab.value
    assert names(tab.follow(friends_link())) == ["Wren", "Brand"]
    assert leave(tab).value == own
    assert len(tab.device.database.texts("roller")) == 1


def test_a_name_typed_under_edit_is_kept_by_close():
    tab = opened("roller").tap("Edit Wren")
    for typed in ("", "A", "Ad", "Ada"):
        tab.fill("rename", typed, 0)
    assert names(tab.tap("Close Ada").reload()) == ["Ada", "Brand"]
    assert names(tab.tap("Undo")) == ["Wren", "Brand"]


@pytest.mark.parametrize("link", ["", friends_link()], ids=["own", "linked"])
def test_undo_in_the_roller_gives_no_free_reroll(link):
    tab = opened("roller", link) if link else opened("roller").tap("Draw the dice")
    first = faces(tab.tap("Roll"))
    assert tab.tap("Undo").value.conflict.step == "put-back"
    assert faces(tab.reload().tap("Roll")) == first
    assert faces(tab.tap("Start over", "Undo", "Undo", "Roll")) == first


def test_undo_in_the_roller_gives_no_free_draw_and_the_next_conflict_has_new_dice():
    tab = opened("roller").tap("Roll and choose")
    first = tab.value.conflict
    assert tab.tap("Undo", "Roll and choose").value.conflict == first
    tab.tap("Undo", "Draw the dice", "Roll", "Undo", "Undo", "Roll and choose")
    assert tab.value.conflict == first
    assert tab.tap("Start over", "Roll and choose").value.conflict != first


def test_the_rollers_roll_button_uses_faces_that_have_been_typed():
    tab = seated("Ada: Wit 20, ice 0, black 0").tap("Draw the dice").press("roll", **{"faces-0": "6 1 6"})
    assert faces(tab) == [(6, 1, 6)]


def test_two_tabs_of_the_roller_each_keep_their_own_conflict():
    one = seated(CAST)
    two = one.device.open("roller")
    drawn, played = one.tap("Draw the dice").value, two.tap("Roll and choose").value
    assert (one.reload().value, two.reload().value) == (drawn, played)
    assert len(one.device.database.texts("roller")) == 2


def made():
    tab = opened("sack-builder").tap("Nothing").submit("paste", text="Wit 12, Luck 8")
    return tab.fill("name", "Ada").fill("history", "A clerk.")


def test_a_character_in_the_builder_survives_leaving_the_page():
    tab = made().reload()
    assert (tab.value.name, tab.value.history) == ("Ada", "A clerk.")
    assert tab.device.open("sack-builder").value.sack == Sack.of({"Wit": 12, "Luck": 8})


@pytest.mark.parametrize("chip", ["Pike", "Nothing"])
def test_starting_from_someone_else_can_be_undone(chip):
    tab = made()
    own = tab.value
    assert tab.tap(chip).value != own
    assert tab.reload().tap("Undo").value == own


@pytest.mark.parametrize(
    "begin",
    [
        lambda tab: tab.tap("Nothing"),
        lambda tab: tab.tap("Pike"),
        lambda tab: tab.tap("Pike", "Nothing", "Wren"),
        lambda tab: tab.submit("paste", text="Cy: Oath 20"),
    ],
)
def test_a_second_character_does_not_replace_the_first(begin):
    tab = made()
    first = tab.value
    second = begin(tab).fill("name", "Bo").value
    tab.close().device.memory.clear()
    later = tab.device.open("sack-builder")
    assert (later.value, len(later.device.database.texts("sack-builder"))) == (second, 2)
    assert later.tap("Ada").value == first
    assert later.tap("Bo").value == second


def test_undo_goes_back_through_a_second_character_to_the_first_and_harms_neither():
    tab = made().submit("paste", text="Cy: Oath 20").tap("Undo", "Undo")
    assert (tab.value.name, tab.value.history) == ("Ada", "")
    assert tab.tap("Cy").value.sack == Sack.of({"Oath": 20})
    assert len(tab.device.database.texts("sack-builder")) == 2


def test_unsent_words_outlast_the_first_save_and_stay_with_their_character():
    tab = opened("sack-builder").type("text", "Wit 1").fill("name", "Ada").reload()
    assert tab.typed("text") == "Wit 1"
    assert tab.tap("Nothing").fill("name", "Bo").typed("text") != "Wit 1"
    assert tab.tap("Ada").typed("text") == "Wit 1"


def test_undo_puts_what_was_pasted_back_in_its_box():
    tab = made().submit("paste", text="wit 11;  luck 9")
    assert tab.reload().tap("Undo").typed("text") == "wit 11;  luck 9"
    assert tab.tap("Redo").typed("text") != "wit 11;  luck 9"


def test_the_builder_keeps_as_many_characters_as_it_says():
    tab = opened("sack-builder")
    for number in range(51):
        tab.submit("paste", text=f"Clerk No{number:02}: Wit 20")
    assert "The latest 50 are kept." in tab.text
    assert len(tab.device.database.texts("sack-builder")) == 50
    assert tab.tap("Clerk No01").value.name == "Clerk No01"


def test_words_typed_beside_a_character_who_is_not_kept_are_shown_once_she_is_left():
    assert made().tap("Pike").type("text", "Wit 1").tap("Ada").unsent == ["Wit 1"]
