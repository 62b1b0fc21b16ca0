import pytest

from pyice.codec.links import pack
from tests.widgets.driver import opened
from tests.widgets.loader import Refused

EVERY = [(topic, level) for topic in range(3) for level in (1, 2, 3)]


def answers(tab, right):
    return [(value, verdict) for value, verdict in tab.state.drill.answers() if verdict.right is right]


def solve(tab):
    return tab.press("answer", answers(tab, True)[0][0])


def linked(data):
    return opened("drills", pack("drills", data))


@pytest.mark.parametrize(("topic", "level"), EVERY)
def test_wrong_answers_get_their_reasons_until_the_right_one(topic, level):
    tab = opened("drills").press("topic", topic).press("level", level)
    for _ in range(6):
        for value, verdict in answers(tab, False):
            assert verdict.reason in tab.press("answer", value).page.text
            assert tab.said == f"Not that. {verdict.reason}"
        assert solve(tab).said.startswith("Yes. ")
        assert tab.state.run == 0
        tab.press("roll")


def test_three_in_a_row_offers_the_next_level_and_then_the_next_topic():
    tab = opened("drills")
    for expected in [("grouping", 2), ("grouping", 3), ("scope", 1)]:
        solve(solve(tab).press("roll"))
        assert not tab.page.values("move-on")
        assert "3 in a row" in solve(tab.press("roll")).page.text
        state = tab.press("move-on").state
        assert (state.topic, state.level) == expected


@pytest.mark.parametrize(("topic", "level"), EVERY)
def test_a_link_asks_the_same_question_unanswered(topic, level):
    tab = opened("drills").press("topic", topic).press("level", level)
    asked = tab.state
    offer = solve(tab).offer()
    assert opened("drills", offer["link"]).state == asked
    posts = [post for _, parts in offer["formats"] for post in parts]
    assert posts
    assert not [post for post in posts if answers(tab, True)[0][1].reason in post]


def test_a_link_of_the_first_version_opens():
    hands = [[["You", [["Sword", [2, 3], []]], []]], 0, 0]
    tab = linked(["scope", 3, "ruling", hands, "Sword", ["<b>I win.", "Sword", 3, False]])
    assert [value for value, _ in answers(tab, True)] == ["scope"]
    assert "&lt;b&gt;I win." in tab.html


@pytest.mark.parametrize(
    ("at", "value"), [(0, "chess"), (1, 9), (2, "need"), (3, [[], 0, 0]), (4, "Nonesuch")]
)
def test_a_link_that_makes_no_sense_is_refused(at, value):
    data = ["grouping", 1, "number", [[["Wren", [["Coin", [2], []]], []]], 0, 0], "Coin", None]
    assert linked(data).state.drill.group.number == 2
    data[at] = value
    with pytest.raises(Refused, match="cannot be opened"):
        linked(data)
