"""The log and the authority serve a game that is not Ice: a race, with a finishing line kept secret."""

from __future__ import annotations

import json
from dataclasses import dataclass, replace

import pytest

from pyice.codec.data import Data
from pyice.codec.schema import Either, layout_of
from pyice.dice import ScriptedDice
from pyice.errors import RuleError, SaveError
from pyice.play.authority import request, take, take_now, view_for
from pyice.play.log import PAGE_LENGTH, new_log, read_logged
from pyice.play.move import REFEREE, Move, Rules


@dataclass(frozen=True)
class Race:
    line: int | None
    steps: tuple[int, ...] = ()
    bets: tuple[tuple[str, int], ...] = ()


@dataclass(frozen=True)
class Run(Move):
    verb = "run"
    face: int = 0

    def apply(self, game):
        return replace(game, steps=(*game.steps, self.face))


@dataclass(frozen=True)
class Bet(Move):
    verb = "bet"
    who: str
    face: int

    def apply(self, game):
        return replace(game, bets=(*game.bets, (self.who, self.face)))

    def check_player(self, game, actor):
        if actor != self.who:
            raise RuleError("That bet is not yours.")

    def stale_reason(self, later):
        return "the die is cast" if isinstance(later, Run) else "you have bet" * (later.who == self.who)


def resolve_dice(game, move, dice, held):
    return (Run(*held.get(len(game.steps), ()) or (dice.roll(),)) if isinstance(move, Run) else move,)


RULES = Rules(
    Either([(move.verb, layout_of(move, {})) for move in (Run, Bet)], "do"),
    resolve_dice,
    lambda held, game, move: {**held, len(game.steps): (move.face,)} if isinstance(move, Run) else held,
    lambda held, game, move: held,
    lambda game, audience: replace(game, line=None),
)
START = new_log(RULES, Race(20))
ANN, BEN = [request(RULES, who, START.revision, Bet(who, 4)) for who in ("ann", "ben")]


def taken(*requests, log=START):
    for asked in requests:
        log = take(log, asked, ScriptedDice([]))
    return log


def ran(log, face):
    return take_now(log, Run(), ScriptedDice([face]))


def test_choices_that_do_not_touch_are_taken_once_each_in_either_order():
    assert taken(ANN, BEN, ANN).game.bets == (("ann", 4), ("ben", 4))
    assert taken(BEN, ANN, BEN).game.bets == (("ben", 4), ("ann", 4))


def test_a_request_waits_for_the_one_that_it_follows_from():
    second = request(RULES, "ann", START.revision, Bet("ann", 6), [ANN, BEN])
    with pytest.raises(RuleError, match="has not been taken"):
        taken(second)
    assert taken(ANN, second).game.bets == (("ann", 4), ("ann", 6))


def test_the_game_says_what_is_stale_and_whose_move_is_whose():
    with pytest.raises(RuleError, match="stale: the die is cast"):
        taken(ANN, log=ran(START, 3))
    with pytest.raises(RuleError, match="not yours"):
        taken(replace(ANN, actor="ben"))
    with pytest.raises(RuleError, match="the referee’s"):
        take_now(START, Run(6), ScriptedDice([]), "ann")


def test_the_referees_own_request_is_not_taken_twice():
    asked = request(RULES, REFEREE, START.revision, Run())
    with pytest.raises(RuleError, match="moved on"):
        take(take(START, asked, ScriptedDice([1])), asked, ScriptedDice([2]))


@pytest.mark.parametrize("revision", ["", "1", "-", "x-", "9-", "1-000000", "1" * 5000, "١-"])
def test_a_revision_that_the_log_never_had_is_refused(revision):
    with pytest.raises(RuleError, match="another copy"):
        taken(replace(ANN, revision=revision), log=taken(BEN))


def test_undo_and_another_move_give_another_revision_but_no_other_die():
    first = ran(START, 3)
    assert taken(ANN, log=first.undo()).revision != first.revision
    assert ran(first.undo(), 6).revision == first.undo().redo().revision == first.revision


def test_only_the_referee_sees_the_line():
    assert [view_for(START, audience).line for audience in (REFEREE, "ann")] == [20, None]


def test_a_long_log_is_written_read_back_and_undone():
    log = taken(ANN)
    for step in range(2 * PAGE_LENGTH):
        log = ran(log, step % 6 + 1)
    copy = START
    for place in range(log.done):
        fields = json.loads(log.at(place).line(RULES.moves))
        copy = copy.record(read_logged(Data(fields, SaveError, ""), RULES.moves))
    assert (copy.game, copy.revision) == (log.game, log.revision)
    assert taken(ANN, log=copy) is copy
    while copy.done:
        copy = copy.undo()
    assert (copy.game, copy.revision) == (START.game, START.revision)
