import pytest

from tests.widgets.driver import opened
from tests.widgets.loader import Refused


def seated(text):
    tab = opened("roller").tap("Edit Wren", "Remove", "Edit Brand", "Remove")
    return tab.submit("add-typed", text=text)


def names(tab):
    return [who.name for who in tab.value.seating.cast]


def test_every_choice_waits_for_the_player():
    tab = seated("Ada: Wit 2, Luck 1, Oath 1, ice 1, black 0\nBo: Charm 1, ice 0, black 0").press("draw")
    assert tab.value.conflict.conflictees[0].put_back == ()
    tab.press("put-back", "0:3").submit("type-faces", **{"faces-0": "1 2, 2 1", "faces-1": "5"})
    assert tab.value.conflict.step == "place-ice"
    tab.press("place-ice", "Luck")
    assert set(tab.page.values("speak")) == {"Wit", "Luck"}
    tab.press("speak", "Luck").press("speak", "Wit").press("speak", "Charm")
    assert "The referee narrates" in tab.page.text
    assert "1 shard used (Ada 1). The Sense feels it within about fifty feet." in tab.page.text
    sack = tab.press("go-on").value.seating.cast[0].sack
    assert sack.counts == (("Wit", 0), ("Luck", 0), ("Oath", 1), ("ice", 1), ("black", 1))


def test_stone_is_warned_of_before_the_roll_and_leaves_the_table():
    tab = seated("Ada: Wit 1, ice 0, black 1\nBo: Charm 20").press("draw")
    assert "will turn Ada to stone" in tab.page.text
    assert "Ada turns to stone" in tab.press("roll").press("narrate").page.text
    assert names(tab.press("go-on")) == ["Bo"]


def test_a_mook_has_one_die_fewer_and_the_referee_picks():
    tab = seated("Ada: Wit 20\nThug (mook): Fists, Greed").press("size", 1).press("draw")
    for index in range(5):
        if tab.value.conflict.conflictees[1].drawn[index] == "Fists":
            tab.press("pick", f"1:{index}")
    assert tab.value.conflict.conflictees[1].drawn == ("Greed",) * 5


def test_the_size_is_the_usual_one_until_it_is_changed():
    tab = seated("Ada: Wit 20")
    assert tab.value.seating.size == 3
    assert tab.press("add", 0).value.seating.size == 5


def test_the_initiator_follows_her_character_when_seats_move():
    tab = opened("roller").fill("initiator", "1").press("edit", 1).press("move-up", 1)
    assert (names(tab), tab.value.seating.initiator) == (["Brand", "Wren"], 0)


def test_twins_are_numbered_up_to_the_limit():
    tab = opened("roller")
    for _ in range(22):
        tab.press("add", 6)
    assert names(tab)[2:4] == ["Guard", "Guard 2"]
    with pytest.raises(Refused, match="24 characters"):
        tab.press("add", 6)


@pytest.mark.parametrize(
    ("typed", "cause"), [("1 2", "Ada.* needs 3 numbers, and has 2"), ("1 2 7", "not 7")]
)
def test_typed_faces_are_checked(typed, cause):
    tab = seated("Ada: Wit 20, ice 0, black 0").press("draw")
    with pytest.raises(Refused, match=cause):
        tab.submit("type-faces", **{"faces-0": typed})


def test_a_name_stays_text_at_every_step():
    name = "<img src=x onerror=alert(1)>"
    tab = opened("roller").press("edit", 0).fill("rename", name, 0)
    for action in ("draw", "roll", "place-all", "narrate"):
        if action != "place-all" or tab.value.conflict.step == "place-ice":
            tab.press(action)
        assert "img" not in tab.page.tags
        assert name in tab.page.text
