"""What the GM has typed at a party stays with the roll or the item that it is for."""

import pytest

from tests.widgets.party.playing import started, with_foe


@pytest.mark.parametrize(
    ("game", "labels", "roll", "faces"),
    [
        (
            "nsr",
            ("+1", "Brutal", "Calculated", "Advantage", "Elite, by", "Marit Oake’s stress: one more"),
            "a:5",
            (6, 5, 4),
        ),
        ("icon", ("Boons: one more", "Desperate", "Push", "Fortune"), "a:3", (6, 5, 4, 3)),
    ],
)
def test_typed_faces_wait_while_the_terms_are_set_and_go_with_their_roll(game, labels, roll, faces):
    tab = started(game).type("faces", " ".join(map(str, faces))).tap(*labels).press("roll", roll)
    assert (tab.game.rolls[0].roll.faces, tab.typed("faces")) == (faces, "")


def test_faces_typed_for_one_fighter_are_not_the_next_ones():
    tab = started("icon")
    eel = with_foe(tab)
    tab.type("faces", "20").press("pick-actor", "b").press("attack", eel, faces=[3])
    assert (tab.game.rolls[0].faces, tab.unsent) == ((3,), ["20"])
    assert tab.press("pick-actor", "a").press("attack", eel).game.rolls[0].faces == (20,)


@pytest.mark.parametrize(
    ("game", "screen", "add", "write", "remove", "fields", "names"),
    [
        (
            "nsr",
            "notes",
            "write-note",
            "write-note",
            "delete-note",
            ("text", "text"),
            lambda party: party.notes,
        ),
        (
            "nsr",
            "tokens",
            "write-enemy",
            "write-enemy",
            "remove-enemy",
            ("name", "name"),
            lambda party: [enemy.name for enemy in party.enemies],
        ),
        (
            "icon",
            "play",
            "add-clock",
            "clock-name",
            "remove-clock",
            ("name", "line"),
            lambda party: [clock.name for clock in party.clocks],
        ),
    ],
)
def test_a_draft_follows_its_item_when_another_is_removed(game, screen, add, write, remove, fields, names):
    tab = started(game).press("show", screen)

    def form(action, **holding):
        (found,) = [
            control
            for control in tab.unfolded().page.controls
            if (control.tag, control.action) == ("form", action)
            and holding.items() <= {field.name: field.text for field in tab.page.sent_with(control)}.items()
        ]
        return found

    for name in ("First", "Second", "Third"):
        tab.use(form(add, **{fields[0]: ""}), "", {fields[0]: name})
    second = {fields[1]: "Second"}
    tab.note(tab.unfolded().page.sent_with(form(write, **second))[0], "Rewritten")
    tab.press(remove, form(write, **{fields[1]: "First"}).value).use(form(write, **second))
    assert (list(names(tab.game))[-2:], tab.unsent) == (["Rewritten", "Third"], [])
