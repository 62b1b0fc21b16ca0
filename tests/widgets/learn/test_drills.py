import pytest

from pyice.codec.links import pack, unpack
from pyice.errors import LinkError
from pyice.share import formats
from pyice.widgets.learn.drills import WIDGET
from pyice.widgets.learn.drills_sharing import SHARING
from tests.widgets.playing import Player

EVERY = [(topic, level) for topic in range(3) for level in (1, 2, 3)]


def answers(player, right):
    return [(value, verdict) for value, verdict in player.state.drill.answers() if verdict.right is right]


def solve(player):
    return player.press("answer", answers(player, True)[0][0])


def opened(data):
    return SHARING.open(WIDGET.start({}), unpack(pack("drills", data)))


@pytest.mark.parametrize(("topic", "level"), EVERY)
def test_wrong_answers_get_their_reasons_until_the_right_one(topic, level):
    player = Player(WIDGET).press("topic", topic).press("level", level)
    for _ in range(6):
        for value, verdict in answers(player, False):
            assert verdict.reason in player.press("answer", value).page.text
            assert player.said == f"Not that. {verdict.reason}"
        assert solve(player).said.startswith("Yes. ")
        assert player.state.run == 0
        player.press("roll")


def test_three_in_a_row_offers_the_next_level_and_then_the_next_topic():
    player = Player(WIDGET)
    for expected in [("grouping", 2), ("grouping", 3), ("scope", 1)]:
        solve(solve(player).press("roll"))
        assert "move-on" not in [button.name for button in player.page.buttons]
        assert "3 in a row" in solve(player.press("roll")).page.text
        state = player.press("move-on").state
        assert (state.topic, state.level) == expected


@pytest.mark.parametrize(("topic", "level"), EVERY)
def test_a_link_asks_the_same_question_unanswered(topic, level):
    player = Player(WIDGET).press("topic", topic).press("level", level)
    asked = player.state
    shared = SHARING.share(solve(player).state, "")
    assert opened(shared.data) == asked
    assert answers(player, True)[0][1].reason not in formats.render(shared.report, "text", "")


def test_a_link_of_the_first_version_opens():
    hands = [[["You", [["Sword", [2, 3], []]], []]], 0, 0]
    state = opened(["scope", 3, "ruling", hands, "Sword", ["<b>I win.", "Sword", 3, False]])
    assert [value for value, verdict in state.drill.answers() if verdict.right] == ["scope"]
    assert "&lt;b&gt;I win." in str(WIDGET.view(state))


@pytest.mark.parametrize(
    ("at", "value"), [(0, "chess"), (1, 9), (2, "need"), (3, [[], 0, 0]), (4, "Nonesuch")]
)
def test_a_link_that_makes_no_sense_is_refused(at, value):
    data = ["grouping", 1, "number", [[["Wren", [["Coin", [2], []]], []]], 0, 0], "Coin", None]
    assert opened(data).drill.group.number == 2
    data[at] = value
    with pytest.raises(LinkError):
        opened(data)
