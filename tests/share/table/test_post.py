"""Play by post: links carry the players' choices back to the Table, and nothing else."""

from dataclasses import replace

import pytest
from pyice.ice.table.actions import sack_field

from pyice.codec.links import unpack
from pyice.errors import LinkError, RuleError
from pyice.ice import Sack
from pyice.share.formats import render
from pyice.share.table.post import POST, catch_up, post_link, post_of, post_report, read_post
from tests.ice.table.playing import line_up, party, played

EVERYONE = line_up("Wren", "Brand", "Maud", "Guard")
DRAW = {
    "do": "draw",
    "draws": [["Gossip", "Gossip", "Charm", "Coin", "ice"], ["Sword"] * 5, ["Authority"] * 5, ["Duty"] * 4],
}
ROLL = {"do": "roll", "faces": [[1, 1, 1, 4, 1], [2] * 5, [3] * 5, [6] * 4]}
PLACE = {"do": "place-ice", "who": "Wren", "characteristic": "Coin", "die": 0}


def passed(post):
    return read_post(unpack("https://example.org/table/#" + post_link(post) + ").").expect(POST))


def sent(campaign):
    return passed(post_of("game", campaign.game))


def taken(campaign, post):
    return played(*catch_up(campaign.game, passed(post)), campaign=campaign)


def test_a_link_tells_nothing_of_the_referees_sacks():
    other = {"do": "edit", "who": "Maud", "sack": sack_field(Sack.of({"Secret": 9, "Authority": 5}, 7, 3))}
    one, two = party(EVERYONE, DRAW, ROLL, PLACE), party(other, EVERYONE, DRAW, ROLL, PLACE)
    assert post_link(post_of("game", one.game)) == post_link(post_of("game", two.game))
    assert render(post_report(post_of("game", one.game))) == render(post_report(sent(two)))
    assert len(post_link(sent(one))) < 500


def test_a_link_tells_nothing_of_undone_dice_that_will_come_up_again():
    drawn = party(EVERYONE, DRAW)
    undone = played("roll", campaign=drawn).undo()
    assert undone.held_dice
    assert post_link(post_of("game", undone.game)) == post_link(post_of("game", drawn.game))


def test_replies_come_back_in_any_order():
    campaign = party(EVERYONE, DRAW)
    post = sent(campaign)
    assert post.awaited == (0, 1)
    wren, brand = post.put_back(0, (2, 3)).settle(0), post.settle(1)
    campaign = taken(taken(campaign, brand), wren)
    assert [seat.put_back for seat in campaign.game.conflict.conflictees] == [(2, 3), (), (), ()]
    assert sent(campaign).awaited == ()
    assert catch_up(campaign.game, wren) == []


def test_a_link_goes_round_the_players_and_the_last_one_brings_everything():
    campaign = party(EVERYONE, DRAW, ROLL)
    first = passed(sent(campaign).place_ice(0, "Coin", 0))
    last = passed(passed(first.speak("Charm", "She smiles.")).speak("Gossip", "")).speak("Sword", "He draws.")
    assert last.awaited == ()
    with pytest.raises(RuleError, match="referee"):
        last.speak("Authority", "")
    assert "Wren: She smiles." in render(post_report(last))
    campaign = taken(campaign, last)
    assert campaign.game.conflict.spoken == ("Charm", "Gossip", "Sword")
    assert campaign.game.said == ("She smiles.", "", "He draws.")
    with pytest.raises(LinkError, match="stale: the conflict has moved on"):
        catch_up(campaign.game, first)


@pytest.mark.parametrize(
    ("sent_after", "since", "message"),
    [
        ([DRAW], [DRAW, ROLL], "stale: the dice have been rolled"),
        ([DRAW], ["draw"], "stale: the dice have been drawn again"),
        ([DRAW, ROLL], [DRAW, ROLL, "reroll"], "stale: its faces"),
        ([DRAW, ROLL], [DRAW], "stale: its faces"),
        ([DRAW, ROLL, PLACE], [DRAW, ROLL, {**PLACE, "characteristic": "Charm"}], "stale: other choices"),
        ([DRAW], [DRAW, "call-off", EVERYONE, DRAW], "stale: that conflict is over"),
        ([DRAW], [], "has not reached"),
    ],
)
def test_a_stale_link_says_so(sent_after, since, message):
    with pytest.raises(LinkError, match=message):
        catch_up(party(EVERYONE, *since).game, sent(party(EVERYONE, *sent_after)))


def test_a_link_cannot_make_the_referees_choices():
    campaign = party(EVERYONE, DRAW)
    forged = replace(sent(campaign), hidden=()).put_back(2, (0, 1)).settle(2)
    assert catch_up(campaign.game, forged) == []
