"""Play by post: links carry the players' requests back to the Table, and nothing else."""

import json
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import pytest

from pyice.codec.data import Data
from pyice.codec.links import pack, unpack
from pyice.codec.schema import LINK
from pyice.errors import LinkError, RuleError
from pyice.ice import Sack
from pyice.ice.table.campaign import MOVES
from pyice.ice.table.cast_moves import Edit, Orders
from pyice.ice.table.conflict_moves import Draw, LiftIce, Pick, PlaceIce, PutBack, Roll, Speak
from pyice.ice.table.flow_moves import Award, Note
from pyice.play.move import REFEREE
from pyice.share.formats import render
from pyice.share.table.post import POST, post_data, post_of, post_report, read_post, time_of
from pyice.share.table.save_file import read_save
from tests.ice.table.playing import joining, line_up, party, played
from tests.share.table.posts import take_reply
from tests.share.table.saves import write_save

SAVES = Path(__file__).parent / "saves"
POSTS = json.loads((SAVES / "posts-2.json").read_text())
EVERYONE = line_up("Wren", "Brand", "Maud", "Guard")
DRAW = Draw((("Gossip", "Gossip", "Charm", "Coin", "ice"), ("Sword",) * 5, ("Authority",) * 5, ("Duty",) * 4))
ROLL = Roll(((1, 1, 1, 4, 1), (2,) * 5, (3,) * 5, (6,) * 4))
PLACE = PlaceIce("Wren", "Coin", 0)
WREN_PUTS_BACK = ("wren", PutBack("Wren", (2, 3)))


def opened(link):
    return read_post(unpack("https://example.org/table/#" + link + ").").expect(POST))


def passed(post):
    return opened(post.link)


def in_version_1(post):
    """As the first release sent it: the conflict that the moves left, and not the moves."""
    return opened(pack(POST, post_data(replace(post, view=post.game, requests=()))[:7]))


def sent(campaign):
    return passed(post_of("game", campaign))


def taken(campaign, post):
    after, refusals = take_reply(campaign, post)
    assert refusals == []
    return after


def refused(campaign, post):
    after, refusals = take_reply(campaign, post)
    assert after is campaign
    return " ".join(refusals)


def put_backs(campaign):
    return [seat.put_back for seat in campaign.game.conflict.conflictees]


@pytest.fixture(params=[passed, in_version_1])
def by_link(request):
    return request.param


def test_a_link_tells_nothing_of_the_referees_sacks():
    other = Edit("Maud", sack=Sack.of({"Secret": 9, "Authority": 5}, 7, 3), history="She did it.")
    one, two = party(EVERYONE, DRAW, ROLL, PLACE), party(other, EVERYONE, DRAW, ROLL, PLACE)
    links = [replace(post_of("game", campaign), revision="").link for campaign in (one, two)]
    assert links[0] == links[1]
    assert render(post_report(post_of("game", one))) == render(post_report(sent(two)))
    assert len(sent(one).link) < 500


def test_a_link_tells_nothing_of_undone_dice_that_will_come_up_again():
    drawn = party(EVERYONE, DRAW)
    undone = played("roll", campaign=drawn).undo()
    assert undone.held
    post = sent(undone)
    assert "The referee has undone the roll." in render(post_report(post))
    assert replace(post, undone="").link == post_of("game", drawn).link


def test_replies_come_back_in_any_order(by_link):
    campaign = party(EVERYONE, DRAW)
    post = sent(campaign)
    assert post.waiting_for == "Wren and Brand"
    wren, brand = by_link(post.asking(WREN_PUTS_BACK)), by_link(post.asking(("brand", PutBack("Brand", ()))))
    for first, second in ((brand, wren), (wren, brand)):
        after = taken(taken(campaign, first), second)
        assert put_backs(after) == [(2, 3), (), (), ()]
        assert sent(after).awaited == []
        assert taken(after, wren) is after


def round_the_players(campaign):
    first = passed(sent(campaign).asking(("wren", PLACE)))
    spoken = passed(first.asking(("wren", Speak("Charm", "She smiles.")), ("wren", Speak("Gossip"))))
    return first, spoken.asking(("brand", Speak("Sword", "He draws.")))


def test_a_link_goes_round_the_players_and_the_last_one_brings_everything(by_link):
    campaign = party(EVERYONE, DRAW, ROLL)
    last = by_link(round_the_players(campaign)[1])
    assert last.awaited == []
    with pytest.raises(RuleError, match="referee"):
        last.asking(("brand", Speak("Authority")))
    assert "Brand (Sword): He draws." in render(post_report(last))
    campaign = taken(campaign, last)
    assert campaign.game.conflict.spoken == ("Charm", "Gossip", "Sword")
    assert campaign.game.said == ("She smiles.", "", "He draws.")


def test_a_link_that_has_been_taken_is_not_taken_again_even_from_a_backup():
    campaign = party(EVERYONE, DRAW, ROLL)
    first, last = round_the_players(campaign)
    after = taken(taken(campaign, first), passed(last))
    assert after.game == taken(campaign, passed(last)).game
    for copy in (after, read_save(write_save("game", after))[1]):
        assert taken(copy, first) is copy
        assert taken(copy, passed(last)) is copy
    assert "stale" in refused(after, in_version_1(first))


@pytest.mark.parametrize(
    ("sent_after", "since", "message"),
    [
        ([DRAW], [DRAW, ROLL], "stale: the dice have been rolled"),
        ([DRAW], ["draw"], "stale: the dice have been drawn again"),
        ([DRAW, ROLL], [DRAW, ROLL, "reroll"], "stale: its faces"),
        ([DRAW, ROLL], [DRAW], "stale: its faces"),
        ([DRAW, ROLL, PLACE], [DRAW, ROLL, PlaceIce("Wren", "Charm", 0)], "stale: other choices"),
        ([DRAW], [DRAW, "call-off", EVERYONE, DRAW], "stale: that conflict is over"),
        ([DRAW], [], "has not reached"),
    ],
)
def test_a_stale_link_of_version_1_says_so(sent_after, since, message):
    assert message in refused(party(EVERYONE, *since), in_version_1(sent(party(EVERYONE, *sent_after))))


@pytest.mark.parametrize(
    ("sent_after", "move", "since", "message"),
    [
        ([DRAW], WREN_PUTS_BACK[1], [DRAW, ROLL], "stale: the dice have been rolled"),
        ([DRAW], WREN_PUTS_BACK[1], [DRAW, PutBack("wren", (0,))], "stale: another choice has been made"),
        ([DRAW], WREN_PUTS_BACK[1], [DRAW, "call-off", EVERYONE, DRAW], "stale: that conflict was called"),
        ([DRAW], WREN_PUTS_BACK[1], ["draw"], "has been undone"),
        ([DRAW], WREN_PUTS_BACK[1], [], "has been undone"),
        ([DRAW, ROLL], PLACE, [DRAW, ROLL, "reroll"], "stale: the dice have been rolled again"),
        ([DRAW, ROLL], PLACE, [DRAW, ROLL, PlaceIce("Wren", "Charm", 0)], "stale: other Ice"),
        (
            [DRAW, ROLL, PLACE],
            Speak("Charm"),
            [DRAW, ROLL, PLACE, "lift-ice", PLACE],
            "the Ice has been moved",
        ),
        ([DRAW, ROLL, PLACE], Speak("Charm"), [DRAW, ROLL, PLACE, Speak("Gossip")], "another statement"),
        ([DRAW, ROLL, PLACE], Speak("Charm"), [DRAW, ROLL, PLACE, "finish"], "that conflict is over"),
    ],
)
def test_a_move_that_the_game_has_left_behind_is_refused_with_the_reason(sent_after, move, since, message):
    reply = passed(sent(party(EVERYONE, *sent_after)).asking(("wren", move)))
    why = refused(party(EVERYONE, *since), reply)
    assert why.startswith("Wren’s move cannot be taken.")
    assert message in why


def test_a_reply_outlasts_what_does_not_touch_it(by_link):
    campaign = party(EVERYONE, DRAW)
    reply = by_link(sent(campaign).asking(WREN_PUTS_BACK))
    since = (
        Note("Rain."),
        Pick("Guard", ("Spear",) * 4),
        PutBack("Maud", (0,)),
        Award("Wren", "Coin", "bonus"),
    )
    assert put_backs(taken(played(*since, campaign=campaign), reply)) == [(2, 3), (), (0,), ()]


def test_a_link_cannot_make_the_referees_choices(by_link):
    campaign = party(EVERYONE, DRAW)
    post = sent(campaign)
    cast = [replace(one, key="maud", role="player") if one.name == "Maud" else one for one in post.view.cast]
    forged = replace(post, view=replace(post.view, cast=tuple(cast))).asking(
        ("maud", PutBack("Maud", (0, 1)))
    )
    assert take_reply(campaign, by_link(forged))[0] is campaign


@pytest.mark.parametrize(
    ("actor", "move"),
    [
        ("wren", ROLL),
        ("wren", Roll()),
        (REFEREE, ROLL),
        ("wren", PutBack("Brand", (0,))),
        ("bo", Note("Hi.")),
    ],
)
def test_a_link_with_a_move_that_is_not_its_players_does_not_open(actor, move):
    data = [*post_data(sent(party(EVERYONE, DRAW)))[:10], [[actor, MOVES.write(move, LINK)]]]
    with pytest.raises(LinkError, match=r"is (the referee|Brand)’s"):
        opened(pack(POST, data, 2))


def ann_and_ben(*more):
    sack = Sack.of({"Sword": 6, "Wit": 6}, 2, 0)
    return played(joining("Ann", sack), joining("Ben", sack), *more)


def both_with_ice(*orders):
    draw = Draw((("Sword", "Sword", "Wit", "Wit", "ice"),) * 2)
    return ann_and_ben(*orders, line_up("Ann", "Ben"), draw, Roll(((1, 1, 2, 2, 1), (3, 3, 4, 4, 3))))


def test_standing_orders_place_ice_in_a_link_just_as_they_will_at_the_table():
    campaign = both_with_ice(Orders(("Ben",), "roll-everything"))
    placed = passed(sent(campaign).asking(("ann", PlaceIce("Ann", "Sword", 0))))
    assert (placed.game.conflict.step, placed.waiting_for) == ("speak", "Ann")
    reply = passed(placed.asking(("ann", Speak("Sword", "En garde."))))
    after = taken(campaign, reply).game
    assert (after.conflict, after.said) == (reply.game.conflict, ("En garde.",))


def test_a_link_of_version_1_in_which_someone_with_standing_orders_placed_his_own_ice_is_taken():
    moves = ("ann", PlaceIce("Ann", "Sword", 0)), ("ben", PlaceIce("Ben", "Wit", 0)), ("ann", Speak("Sword"))
    reply = in_version_1(sent(both_with_ice()).asking(*moves))
    after = taken(both_with_ice(Orders(("Ben",), "roll-everything")), reply)
    assert after.game.conflict == reply.game.conflict


def test_a_post_counts_a_die_awarded_during_the_conflict():
    ann = joining("Ann", Sack.of({"Sword": 2}, 0, 1))
    rolled = played(ann, line_up("Ann"), "draw", "roll")
    assert "Ann will turn to stone." in render(post_report(sent(rolled)))
    awarded = played(Award("Ann", "Sword", "evocative"), campaign=rolled)
    reply = passed(sent(awarded).asking(("ann", Speak("Sword"))))
    for post in (sent(awarded), reply):
        assert post.players[0].sack == Sack.of({"Sword": 3}, 0, 1)
        assert "stone" not in render(post_report(post))
    assert not played("finish", campaign=awarded).game.member("Ann").stone


def test_one_players_reply_leaves_alone_what_another_chose_over_her_standing_orders(by_link):
    draw = Draw((("Sword", "Sword", "Sword", "Wit", "Wit"),) * 2)
    campaign = ann_and_ben(Orders(("Ann", "Ben"), "roll-everything"), line_up("Ann", "Ben"), draw)
    first = sent(campaign)
    campaign = taken(campaign, by_link(first.asking(("ann", PutBack("Ann", (0,))))))
    campaign = taken(campaign, by_link(first.asking(("ben", PutBack("Ben", (4,))))))
    assert put_backs(campaign) == [(0,), (4,)]


def test_a_post_says_why_standing_orders_have_stopped():
    cast = joining("Ann", Sack.of({"Sword": 2}, 0, 1)), joining("Brand")
    campaign = played(*cast, Orders(("Ann", "Brand"), "roll-everything"), line_up("Ann", "Brand"), "draw")
    post = sent(campaign)
    assert post.waiting_for == "Ann"
    report = render(post_report(post))
    assert "Standing orders have stopped for Ann, as rolling these dice would turn Ann to stone." in report
    assert "stopped for Brand" not in report
    assert "stopped" not in render(post_report(post.asking(("ann", PutBack("Ann", ())))))


def test_the_link_after_ice_is_moved_is_the_one_that_is_taken():
    moved = party(EVERYONE, DRAW, ROLL, PLACE, LiftIce())
    after = taken(moved, passed(sent(moved).asking(("wren", PlaceIce("Wren", "Charm", 0)))))
    assert after.game.conflict.hands[0].group("Charm").ice == (1,)


def saved_post(name):
    return read_post(unpack(POSTS[name]).expect(POST))


def test_replies_of_version_2_are_taken_by_the_game_that_they_came_from():
    campaign = read_save((SAVES / "file-2.json").read_text(encoding="utf-8"))[1]
    assert put_backs(taken(campaign, saved_post("put_back"))) == [(0,), ()]
    game = taken(campaign.redo(), saved_post("spoken")).game
    assert (game.conflict.hands[0].group("Nerve").ice, game.said) == ((5,), ("Стой! She smiles.",))


def test_a_post_of_version_2_has_its_time_and_each_players_key_orders_and_sack():
    post = saved_post("renamed_and_awarded")
    (bran,) = post.players
    assert (post.game_id, post.made, post.hidden) == ("sltrdxk", 1790000120, (1,))
    assert (bran.name, bran.key, bran.habit) == ("Bran", "brand", "roll-everything")
    assert (bran.sack.count("Oath"), post.game.conflict.conflictees[0].sack.count("Oath")) == (7, 6)


@pytest.mark.parametrize("name", POSTS)
def test_a_post_of_version_2_is_written_back_exactly(name):
    assert "table/#" + saved_post(name).link == POSTS[name]


def spoilt(value):
    """The value with one part at a time replaced by something else."""
    yield from (None, 0, 99, "", "?", [])
    if isinstance(value, (list, tuple)):
        for at, part in enumerate(value):
            for other in spoilt(part):
                yield [*value[:at], other, *value[at + 1 :]]


@pytest.mark.parametrize("length", [7, 11], ids=["version 1", "version 2"])
@pytest.mark.parametrize("name", POSTS)
def test_a_spoilt_post_is_refused_or_changes_only_the_players_choices(name, length):
    campaign, posts = read_save((SAVES / "file-2.json").read_text(encoding="utf-8"))[1], []
    for data in spoilt(unpack(POSTS[name]).data.value[:length]):
        with suppress(LinkError):
            posts.append(read_post(Data(data, LinkError, "This link cannot be opened")))
    assert posts
    for post in posts:
        assert "Waiting for" in render(post_report(post))
        for table in (campaign, campaign.redo()):
            assert take_reply(table, post)[0].game.cast == table.game.cast


def test_posts_of_version_4_open_with_all_that_it_added():
    links = json.loads((SAVES / "posts-4.json").read_text())
    posts = {name: read_post(unpack(link).expect(POST)) for name, link in links.items()}
    assert time_of(posts["reply"].requests[0].id) == 1_800_000_000
    assert (posts["undone"].undone, posts["called_off"].is_called_off) == ("roll", True)
    assert dict(posts["awarded"].sacks)["Wren"].count("Coin") == 5
    assert {name: "table/#" + post.link for name, post in posts.items()} == links
