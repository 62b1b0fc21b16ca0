import pytest

from pyice.errors import LimitError, RuleError
from pyice.widgets.ice.roller.widget import WIDGET
from tests.widgets.playing import Player


def seated(text):
    player = Player(WIDGET).send("remove", 0).send("remove", 0)
    return player.send("add-typed", text=text)


def names(player):
    return [who.name for who in player.state.seating.cast]


def test_every_choice_waits_for_the_player():
    player = seated("Ada: Wit 2, Luck 1, Oath 1, ice 1, black 0\nBo: Charm 1, ice 0, black 0").press("draw")
    assert player.state.conflict.conflictees[0].put_back == ()
    player.press("put-back", "0:3").send("type-faces", **{"faces-0": "1 2, 2 1", "faces-1": "5"})
    assert player.state.conflict.step == "place-ice"
    player.press("place-ice", "Luck")
    assert {button.value for button in player.page.buttons if button.name == "speak"} == {"Wit", "Luck"}
    player.press("speak", "Luck").press("speak", "Wit").press("speak", "Charm")
    assert "The referee narrates" in player.page.text
    assert "1 shard used (Ada 1). The Sense feels it within about fifty feet." in player.page.text
    sack = player.press("go-on").state.seating.cast[0].sack
    assert sack.counts == (("Wit", 0), ("Luck", 0), ("Oath", 1), ("ice", 1), ("black", 1))


def test_stone_is_warned_of_before_the_roll_and_leaves_the_table():
    player = seated("Ada: Wit 1, ice 0, black 1\nBo: Charm 20").press("draw")
    assert "will turn Ada to stone" in player.page.text
    assert "Ada turns to stone" in player.press("roll").press("finish").page.text
    assert names(player.press("go-on")) == ["Bo"]


def test_a_mook_has_one_die_fewer_and_the_referee_picks():
    player = seated("Ada: Wit 20\nThug (mook): Fists, Greed").press("size", 1).press("draw")
    for index in range(5):
        player.send("pick", f"1:{index}", "Greed")
    assert player.state.conflict.conflictees[1].drawn == ("Greed",) * 5


def test_the_size_is_the_usual_one_until_it_is_changed():
    player = seated("Ada: Wit 20")
    assert player.state.seating.size == 3
    assert player.press("add", 0).state.seating.size == 5


def test_the_initiator_follows_her_character_when_seats_move():
    player = Player(WIDGET).send("initiator", "", "1").press("edit", 1).press("move-up", 1)
    assert (names(player), player.state.seating.initiator) == (["Brand", "Wren"], 0)


def test_twins_are_numbered_up_to_the_limit():
    player = Player(WIDGET)
    for _ in range(22):
        player.send("add", 6)
    assert names(player)[2:4] == ["Guard", "Guard 2"]
    with pytest.raises(LimitError, match="24 characters"):
        player.send("add", 6)


@pytest.mark.parametrize(("typed", "cause"), [("1 2", "needs 3 faces, and has 2"), ("1 2 7", "has “7”")])
def test_typed_faces_are_checked(typed, cause):
    player = seated("Ada: Wit 20, ice 0, black 0").press("draw")
    with pytest.raises(RuleError, match=cause):
        player.send("type-faces", **{"faces-0": typed})


def test_a_name_stays_text_at_every_step():
    name = "<img src=x onerror=alert(1)>"
    player = Player(WIDGET).send("rename", 0, name=name)
    for action in ("draw", "roll", "place-all", "finish"):
        player.send(action)
        assert "img" not in player.page.tags
        assert name in player.page.text
