"""A marker goes into every private field, and is found in nothing that a player sees."""

import random

import pytest

from pyice.codec.links import unpack
from pyice.dice import SeededDice
from pyice.errors import PyiceError
from pyice.ice import Sack
from pyice.ice.table.cast_moves import AddMook, Edit, Enter, Join, SetAids, SetTruths
from pyice.ice.table.conflict_moves import Draw, Finish
from pyice.ice.table.flow_moves import EndScene
from pyice.ice.table.notebook import KINDS
from pyice.ice.table.notebook_moves import Reveal, WriteEntry
from pyice.play.authority import view_for
from pyice.play.move import ONLOOKER
from pyice.share.table.chronicle import chronicle_markdown
from pyice.widgets.ice.parts.emblems import emblem
from pyice.widgets.ice.parts.sacks import sack_picture
from tests.ice.table.playing import as_move, line_up, next_move, party, played
from tests.ice.table.story_actions import story_action
from tests.ice.table.test_campaigns import any_action
from tests.widgets.driver import opened
from tests.widgets.table.games import holding

MARK = "Zzyzx"
DRAW = Draw((("Gossip",) * 5, ("Office",) * 5))
HIDDEN = [
    *[WriteEntry(kind, MARK, MARK, MARK) for kind in KINDS],
    *[WriteEntry(kind, "Known", "Known", MARK) for kind in KINDS],
    *[Reveal(number) for number in range(6, 11)],
    Join(f"{MARK} Cole", "referee", Sack.of({MARK: 9}), MARK, MARK, ((MARK, "red"),), True),
    Join(f"{MARK} Dunn", "player", Sack.of({MARK: 9}), MARK, MARK, (), True),
    AddMook(f"{MARK} men", (MARK,), True),
    SetTruths(f"{MARK} Cole", f"Still {MARK}"),
    # Onstage, with a characteristic that she cannot draw.
    Join("Garland", "referee", Sack.of({"Office": 30, MARK: 0}), MARK, "", ((MARK, "blue"),)),
    Edit("Garland", history=f"Still {MARK}"),
    # She had another name while she waited.
    Join(MARK, "referee", Sack.of({"Sword": 30}), MARK, offstage=True),
    Edit(MARK, "Edda", "player", history=""),
    Enter("Edda"),
]


def is_telling(game, move):
    """Whether the referee would be choosing to show the players something that is marked."""
    if move.verb in ("reveal", "scene"):
        return any(one.number == move.entry and MARK in one.name for one in game.notebook)
    if move.verb in ("enter", "name"):
        return MARK in str(move)
    # A die of the marked word could be drawn, and a new name would lose the marker that bars her entrance.
    return move.verb in ("award", "end-scene", "edit") and MARK in str(move)


def any_move(game, pick):
    sort = pick(["next", "next", "any", "story"])
    if sort == "next":
        return next_move(game)
    return as_move(any_action(game, pick) if sort == "any" else story_action(game, pick, "Open", MARK))


def marked_game(seed, length):
    chance, dice, campaign = random.Random(seed), SeededDice(seed), party(*HIDDEN, SetAids(("post",)))
    while campaign.done < length:
        try:
            move = any_move(campaign.game, chance.choice)
            if not is_telling(campaign.game, move):
                campaign = campaign.act(move, dice)
                yield campaign
        except PyiceError:
            continue


def unfolded(tab):
    """With every fold open but the one that says it is the referee's."""
    return tab.unfolded(but="private")


def seen_at_the_table(campaign):
    """The Play screen at both widths with its folds open, all that is spoken there, and what it shares."""
    tab = holding(campaign).open("table")
    seen = [
        tab.tap("Play").html,
        unfolded(tab).html,
        unfolded(tab.send("width", "wide")).html,
        tab.fragment,
    ]
    game, outcomes = campaign.game, campaign.game.this_scene.outcomes
    has_ended = outcomes and outcomes[-1].number == game.conflicts
    for value in [
        value
        for value, can in (("post", game.conflict), ("outcome", has_ended), ("scene", game.recent))
        if can
    ]:
        offer = tab.offer(value)
        seen += [offer["formats"], unpack(offer["link"]).data.value]
    for member in campaign.game.players:
        offer = tab.offer(f"character:{member.name}")
        seen += [offer["formats"], unpack(offer["link"]).data.value]
    seen += [unfolded(tab.tap("Chronicle")).html, tab.tap("Export for the players").downloads]
    return str([*seen, tab.heard])


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.slow
def test_no_player_sees_a_marker(seed):
    steps = set()
    for campaign in marked_game(seed, 200):
        for audience in (ONLOOKER, *[one.key for one in campaign.game.players]):
            assert MARK.lower() not in str(view_for(campaign, audience)).lower()
        if campaign.done % 12 == 0:
            assert MARK.lower() not in seen_at_the_table(campaign).lower()
            steps.add(campaign.game.conflict and campaign.game.conflict.step)
    assert len(steps) > 1
    assert MARK in chronicle_markdown(campaign)


def test_the_closing_posts_have_no_marker_and_no_sack_of_the_referees():
    def posts(*moves):
        campaign = party(*HIDDEN, *moves, SetAids(("post",)), line_up("Wren", "Garland"), DRAW, "roll")
        campaign = played(Finish("The gate opens."), campaign=campaign)
        ended = played(EndScene((("Wren", "Coin"), ("Garland", MARK)), "Night falls."), campaign=campaign)
        offers = [
            holding(campaign).open("table").offer("outcome"),
            holding(ended).open("table").offer("scene"),
        ]
        shown = [opened("table", offer["link"]).unfolded().html for offer in offers]
        assert (
            MARK.lower() not in str([shown, [unpack(offer["link"]).data.value for offer in offers]]).lower()
        )
        return shown, ["".join(offer["formats"][0][1]).split("#go")[0] for offer in offers]

    shown, (closing, scene) = posts()
    assert "The gate opens." in closing
    assert "Night falls." in scene
    assert MARK not in closing + scene
    assert posts(Edit("Garland", sack=Sack.of({"Office": 5, MARK: 40}, 9, 9))) == (shown, [closing, scene])


def test_the_referee_sees_them_where_she_asks_to():
    tab = holding(party(*HIDDEN)).open("table")
    assert MARK in tab.tap("Notebook").text
    assert MARK in tab.tap("Play", "Bring someone on").text
    assert MARK in tab.tap("Play").send("width", "wide").tap("Show secrets").text
    assert MARK not in tab.reload().send("width", "wide").text


def test_what_she_does_in_private_leaves_no_news_on_the_play_screen():
    tab = holding(played(campaign=party(*HIDDEN))).open("table")
    tab.tap("Play", "Garland", MARK)
    assert "Done: the award." in tab.text
    assert MARK not in tab.html + tab.said


def test_the_play_screen_pictures_the_players_sacks_but_not_the_referees():
    tab = holding(party(Join("Garland", "referee", Sack.of({"Office": 1}, 0, 30)))).open("table").tap("Play")
    assert emblem("Garland").markup in tab.html
    assert sack_picture(Sack.of({"Wit": 20})).markup in tab.html
    assert sack_picture(Sack.of({"Office": 1}, 0, 30)).markup not in tab.html
