"""Play by post when replies cross, standing orders act, and pages are reloaded."""

import pytest

from pyice.ice import Sack
from pyice.ice.table.cast_moves import NameGame, Orders
from pyice.ice.table.conflict_moves import Draw, Roll
from tests.ice.table.playing import joining, line_up, played
from tests.widgets.driver import Device, opened
from tests.widgets.table.games import holding

SACK = Sack.of({"Sword": 10, "Wit": 10})
WITH_ICE = Draw((("Sword", "Sword", "Wit", "Wit", "ice"),) * 2)
ROLL = Roll(((1, 1, 3, 3, 1), (4, 4, 5, 5, 2)))


def referee_of(*moves, orders=(), ann=SACK):
    cast = [NameGame("By post"), joining("Ann", ann), joining("Ben", SACK)]
    ordering = [Orders(tuple(orders), "roll-everything")] if orders else []
    return holding(played(*cast, *ordering, line_up("Ann", "Ben"), *moves)).open("table")


def player(link, seed):
    return Device(seed).open("table", link)


def posted(tab, value="post"):
    return "".join(tab.offer(value)["formats"][0][1])


def put_back(tab):
    return [seat.put_back for seat in tab.game.conflict.conflictees]


def test_a_reply_is_taken_when_standing_orders_place_ice_between_a_players_moves():
    referee = referee_of(WITH_ICE, ROLL, orders=["Ben"])
    ann = player(referee.link("post"), 2).press("place-ice", "Wit")
    assert not ann.page.values("place-ice"), "Ben’s orders place his, as they do at the Table"
    ann.tap("Said it", typed="She lunges.")
    assert "cannot" not in referee.follow(ann.link("reply")).text
    referee.tap("Take these moves")
    assert referee.game.conflict == ann.state.reply.post.game.conflict
    assert referee.game.said == ("She lunges.",)


def test_a_post_knows_of_a_die_awarded_during_the_conflict():
    referee = referee_of(
        Draw((("Sword", "Sword", "black"), WITH_ICE.draws[1])), ann=Sack.of({"Sword": 2}, 0, 1)
    )
    referee.tap("Roll", "Go ahead")
    while referee.game.conflict.step != "done":
        referee.use(next(one for one in referee.page.buttons if one.action in ("place-ice", "speak")))
    assert "Ann turns to stone" in opened("table", referee.link("post")).text
    referee.tap("Ann", "Sword")
    assert "stone" not in posted(referee) + opened("table", referee.link("post")).text
    assert not referee.tap("End the conflict").game.member("Ann").stone
    assert "Ann: Sword 1, ice 0, black 1\n" in posted(referee, "outcome")


def test_two_replies_to_one_link_are_both_taken_under_standing_orders():
    referee = referee_of(WITH_ICE, orders=["Ann", "Ben"])
    first = referee.link("post")
    ann = player(first, 2).tap("Ann", "Sword: put back", "That is my choice").link("reply")
    ben = player(first, 3).tap("Ben", "Wit: put back", "That is my choice").link("reply")
    referee.follow(ann).tap("Take these moves").follow(ben).tap("Take these moves")
    assert put_back(referee) == [(0,), (2,)]
    assert "Nothing new" in referee.follow(ann).text


def test_a_player_can_share_her_move_after_a_reload():
    ann = player(referee_of(WITH_ICE).link("post"), 2).tap("Ann", "Sword: put back", "That is my choice")
    link = ann.link("reply")
    assert ann.reload().tap("Share your reply").link("reply") == link


def test_a_player_whose_browser_stores_nothing_can_share_her_move_after_a_reload():
    device = Device(2)
    device.database.refusing = "unavailable"
    ann = device.open("table", referee_of(WITH_ICE, ROLL).link("post")).press("place-ice", "Wit")
    link = ann.link("reply")
    assert ann.reload().tap("Share").link("reply") == link


def test_an_unreadable_reply_on_a_players_device_does_not_stop_her_playing():
    device = Device(2)
    device.database.put("reply", '{"format": "pyice-reply", "version": 99}', "game")
    ann = device.open("table", referee_of(WITH_ICE, ROLL).link("post")).press("place-ice", "Wit")
    assert "Share your reply" in ann.reload().text


def test_a_player_is_not_shown_another_players_buttons_after_a_reload():
    ann = player(referee_of(WITH_ICE, ROLL).link("post"), 2).press("place-ice", "Wit").reload()
    assert "Ben is next" in ann.text
    assert (ann.page.values("place-ice"), ann.page.values("share")) == ([], ["reply"])
    assert ann.tap("I play Ben too").page.values("place-ice") == ["Sword", "Wit"]


def test_a_player_can_undo_her_own_move_and_nobody_elses():
    first = referee_of(WITH_ICE, ROLL).link("post")
    ann = player(first, 2).press("place-ice", "Wit")
    ben = player(ann.link("reply"), 3)
    assert not ben.page.values("undo")
    assert ann.reload().tap("Undo").link("reply") == first
    assert ann.reload().page.values("place-ice") == ["Sword", "Wit"]


def test_back_on_a_players_phone_costs_her_no_move():
    first = referee_of(WITH_ICE, ROLL).link("post")
    ann = player(first, 2).press("place-ice", "Wit")
    link = ann.link("reply")
    assert ann.tap("Go to my own games").back().tap("Share your reply").link("reply") == link


def test_the_newest_link_is_not_stale_after_ice_is_moved():
    referee = referee_of(WITH_ICE, ROLL).press("place-ice", "Wit").press("place-ice", "Wit")
    ann = player(referee.link("post"), 2)
    ann.follow(referee.tap("Move Ice").link("post"))
    assert "stale" not in ann.text
    referee.follow(ann.press("place-ice", "Sword").link("reply")).tap("Take these moves")
    assert referee.game.conflict.hands[0].group("Sword").ice == (1,)


def test_a_stale_links_notice_does_not_return_after_a_reload():
    referee = referee_of(WITH_ICE)
    first = referee.link("post")
    reply = player(first, 3).tap("Ben", "That is my choice").link("reply")
    ann = player(referee.tap("Roll").link("post"), 2)
    for tab, link in ((ann, first), (referee, reply)):
        assert "stale" in tab.follow(link).text
        assert "stale" not in tab.reload().text


@pytest.mark.parametrize(
    "read", [posted, lambda tab: opened("table", tab.link("post")).text], ids=["post", "link"]
)
def test_a_post_says_why_standing_orders_have_stopped(read):
    draw = Draw((("Sword", "Sword", "black"), WITH_ICE.draws[1]))
    referee = referee_of(draw, orders=["Ann", "Ben"], ann=Sack.of({"Sword": 2}, 0, 1))
    assert "Standing orders have stopped for Ann, as rolling these dice would turn Ann to stone" in read(
        referee
    )
