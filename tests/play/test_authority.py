"""A referee and three players, whose requests come late, twice, out of order and out of turn."""

from collections import Counter
from dataclasses import dataclass, replace

import pytest
from hypothesis import Phase, settings
from hypothesis import seed as seeded
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule, run_state_machine_as_test

from pyice.codec.links import unpack
from pyice.dice import SeededDice
from pyice.errors import RuleError
from pyice.ice import Sack
from pyice.ice.table.campaign import new_campaign
from pyice.ice.table.cast_moves import AddMook, Edit, Join, Orders
from pyice.ice.table.conflict_moves import (
    CallOff,
    Draw,
    Finish,
    LiftIce,
    PlaceIce,
    PutBack,
    Reroll,
    Roll,
    Speak,
)
from pyice.ice.table.conflicts import ice_can_move
from pyice.ice.table.flow_moves import Award, Note, UseIce
from pyice.play.authority import Request, request, take, take_now, view_for
from pyice.play.move import ONLOOKER
from pyice.share.formats import render
from pyice.share.table.post import POST, post_data, post_of, post_report, read_post
from tests.ice.table.ledger import booked, check_dice
from tests.ice.table.playing import line_up, next_move
from tests.share.table.posts import take_reply

# Cy joined as Cyril, so his key is not his name.
PLAYERS = {"ann": "Ann", "ben": "Ben", "cyril": "Cy"}
SECRET = "Treason"
SEEDS = st.integers(0, 10_000)
REACHED = Counter()


@dataclass(frozen=True)
class Sent:
    """A request, the game as its player saw it, and the position of the Table that her link came from."""

    request: Request
    seen: object
    position: object


@dataclass(frozen=True, eq=False)
class Position:
    done: int
    game: object
    ledger: dict


class NoDice:
    def __getattr__(self, name):
        raise AssertionError("a player's request threw dice")


def chooser(game, move):
    """Whose choice a move is."""
    return game.conflict.next_statement.speaker if isinstance(move, Speak) else move.who


def answered(game, move):
    """All that a choice is an answer to."""
    conflict = game.conflict
    if isinstance(move, PutBack):
        seat = conflict.conflictees[game.seat_of(move.who)]
        return game.conflicts, seat.drawn, seat.put_back
    return game.conflicts, conflict.hands, conflict.spoken


def with_other_secrets(game):
    """The same game but for what is in the referee's sack."""
    maud = game.member("Maud")
    sack = Sack.of({"Plot": 3, **{word: count + 5 for word, count in maud.sack.characteristics}}, 40, 30)
    who, conflict = replace(maud.who, sack=sack, history=""), game.conflict
    if conflict:
        seats = [replace(seat, who=who) if seat.name == "Maud" else seat for seat in conflict.conflictees]
        conflict = replace(conflict, conflictees=tuple(seats))
    return replace(game.with_member(replace(maud, who=who, trail=())), conflict=conflict)


class PlayByPost(RuleBasedStateMachine):
    @initialize(seed=SEEDS)
    def sit_down(self, seed):
        self.dice, self.log = SeededDice(seed), new_campaign()
        self.history = [Position(0, self.log.game, {})]
        self.links, self.mail, self.statements = [], [], 0
        for name in ("Ann", "Ben", "Cyril"):
            self.referee(Join(name, "player", Sack.of({"Sword": 12, "Wit": 12}, 9, 1)))
        self.referee(Edit("Cyril", name="Cy"))
        self.referee(Join("Maud", "referee", Sack.of({"Sword": 20, "Wit": 20, SECRET: 0}, 5, 1), SECRET))
        self.referee(AddMook("Guard", ("Spear",)))
        self.referee(Orders(("Ben", "Cy"), "roll-everything"))
        self.opening = self.log.done

    def pick(self, choices):
        return choices[self.dice.below(len(choices))]

    def one_in(self, count):
        return self.dice.below(count) == 0

    def moved_to(self, log):
        del self.history[self.log.done + 1 :]
        for entry in log.entries(self.log.done):
            ledger = booked(self.history[-1].ledger, entry.before, entry.move)
            self.history.append(Position(len(self.history), entry.after, ledger))
        self.log = log

    def referee(self, move):
        try:
            self.moved_to(take_now(self.log, move, self.dice))
        except RuleError:
            return

    def referee_plays(self):
        game = self.log.game
        if game.conflict is None:
            self.referee(
                line_up(*[one.name for one in game.cast if not one.stone], size=self.pick([3, 5, 6]))
            )
            self.referee(Draw())
        elif game.conflict.spoken and self.one_in(3):
            self.referee(Finish())
        elif not post_of("game", self.log).awaited or self.one_in(4):
            self.referee(next_move(game))

    def choice(self, game, name):
        """What `name` might choose now, whether or not it is her turn."""
        conflict = game.conflict
        if conflict.step == "put-back":
            return PutBack(name, self.pick([(), (0,), (1,), (0, 1)]))
        if conflict.step == "place-ice":
            hand = conflict.hands[conflict.placing]
            return PlaceIce(hand.name, self.pick(hand.groups).characteristic, 0)
        self.statements += 1
        word = self.pick(conflict.choices).characteristic if conflict.step == "speak" else "Sword"
        return Speak(word, f"Statement {self.statements}")

    def referee_posts(self):
        self.links.append((post_of("game", self.log).link, self.history[self.log.done]))

    def someone_replies(self):
        """She opens the newest link or one further up the thread."""
        if self.log.game.conflict and (not self.links or self.one_in(2)):
            self.referee_posts()
        if self.links:
            self.reply_to(*self.pick(self.links[-self.pick([1, 5]) :]))

    def player_answers_at_once(self):
        if self.log.game.conflict:
            self.referee_posts()
            self.reply_to(*self.links[-1])

    def reply_to(self, link, position):
        post = read_post(unpack(link).expect(POST))
        due = post.players if post.game.conflict.step == "put-back" else post.awaited
        if not due:
            return
        member = self.pick(due)
        try:
            reply = post.asking((member.key, self.choice(post.game, member.name)))
        except RuleError:
            return
        self.links.append((reply.link, position))
        self.mail.append(Sent(reply.requests[-1], post.game, position))

    def must_be_taken(self, sent):
        """Whether nothing has happened since her link was posted that could touch her choice."""
        asked, start = sent.request, sent.position.done
        if asked.after or start > self.log.done or self.history[start] is not sent.position:
            return False
        since = [self.log.at(place).move for place in range(start, self.log.done)]
        others = [move for move in since if not isinstance(move, Note | Award | Orders)]
        return all(isinstance(move, PutBack) and move.who != PLAYERS[asked.actor] for move in others)

    def deliver(self, sent):
        before, asked = self.log, sent.request
        try:
            after = take(before, asked, NoDice())
        except RuleError as error:
            if self.must_be_taken(sent):
                raise
            REACHED[f"refused: {error}"] += 1
            return
        if after is before:
            assert asked.id in [before.at(place).request for place in range(before.done)]
            REACHED["sent twice"] += 1
            return
        *_, entry = after.entries(before.done)
        assert chooser(entry.before, asked.move) == PLAYERS[asked.actor]
        assert answered(entry.before, asked.move) == answered(sent.seen, asked.move)
        if isinstance(asked.move, PutBack):
            seats = zip(entry.before.conflict.conflictees, entry.after.conflict.conflictees)
            assert all(old == new for old, new in seats if old.name != asked.move.who)
        assert take(after, asked, NoDice()) is after
        REACHED[f"{asked.move.verb} taken {'at once' if asked.revision == before.revision else 'late'}"] += 1
        REACHED["orders followed a request"] += bool(getattr(entry.move, "ice", ()))
        self.moved_to(after)

    def play(self, seed):
        """Hypothesis leaves rules out of some runs, so each of them plays on as well."""
        self.dice = SeededDice(seed * 1000 + self.dice.below(1000))
        self.someone_replies()
        if self.mail and not self.one_in(3):
            self.deliver(self.pick(self.mail[-3:]))
        if self.one_in(2):
            self.referee_plays()

    @rule(seed=SEEDS)
    def requests_cross_in_the_post(self, seed):
        self.play(seed)
        self.someone_replies()
        self.someone_replies()
        for _ in range(min(4, len(self.mail))):
            self.deliver(self.pick(self.mail[-4:]))

    @rule(seed=SEEDS)
    def an_old_request_turns_up(self, seed):
        self.play(seed)
        if self.mail:
            self.deliver(self.pick(self.mail[-12:]))

    @rule(seed=SEEDS)
    def the_referee_opens_a_whole_link(self, seed):
        self.play(seed)
        if self.log.game.conflict and self.one_in(2):
            self.player_answers_at_once()
            self.reply_to(*self.links[-1])
        if not self.links:
            return
        post = read_post(unpack(self.pick(self.links[-2:])[0]).expect(POST))
        after, refusals = take_reply(self.log, post)
        if post.revision == self.log.revision:
            assert refusals == []
            assert view_for(after, ONLOOKER).conflict == post.game.conflict
            REACHED["several moves in one link"] += len(post.requests) > 1
        if after is not self.log:
            self.moved_to(after)

    @rule(seed=SEEDS)
    def a_player_oversteps(self, seed):
        self.play(seed)
        game, actor = self.log.game, self.pick([*PLAYERS, "maud", "cy"])
        name, conflict = PLAYERS.get(actor, "Ann"), game.conflict
        moves = [Draw(), UseIce(name, 1), UseIce(name, 1, ((1,),)), Award(name, "Wit", "bonus"), CallOff()]
        if conflict:
            sixes = tuple((6,) * len(seat.kept) for seat in conflict.conflictees)
            moves += [Roll(), Roll(sixes), Reroll(), Reroll(sixes)]
            choice = self.choice(game, self.pick(conflict.conflictees).name)
            if conflict.step != "done" and chooser(game, choice) != PLAYERS.get(actor):
                moves.append(choice)
                REACHED[f"{choice.verb} out of turn"] += 1
        for move in moves:
            try:
                take(self.log, request(self.log.rules, actor, self.log.revision, move), NoDice())
            except RuleError:
                continue
            raise AssertionError(f"{actor} was allowed {move}")

    @rule(seed=SEEDS)
    def the_referee_steps_in_before_a_reply_arrives(self, seed):
        self.play(seed)
        name, conflict = self.pick(list(PLAYERS.values())), self.log.game.conflict
        self.player_answers_at_once()
        orders = Orders((name,), self.pick([None, "roll-everything", "put-back-singletons"]))
        award = Award(self.pick([name, "Maud"]), "Wit", "evocative")
        moves = [orders, orders, award, Note("Snow."), Reroll(), CallOff()]
        self.referee(self.pick(moves + [LiftIce()] * 6 if conflict and ice_can_move(conflict) else moves))
        if self.mail:
            self.deliver(self.mail[-1])

    @rule(seed=SEEDS)
    def the_referee_undoes_before_a_reply_arrives(self, seed):
        self.play(seed)
        self.player_answers_at_once()
        back = min(self.pick([1, 2, 3]), self.log.done - self.opening)
        for _ in range(back):
            self.log = self.log.undo()
        is_redone = self.one_in(2)
        for _ in range(back):
            if is_redone:
                self.log = self.log.redo()
            else:
                self.referee(self.pick([Note("Hail."), next_move(self.log.game)]))
        if self.mail:
            self.deliver(self.mail[-1])

    @invariant()
    def no_die_is_lost(self):
        position = self.history[self.log.done]
        assert self.log.game == position.game
        check_dice(self.log.game, position.ledger)

    @invariant()
    def no_move_is_taken_twice_or_for_the_wrong_person_or_with_dice(self):
        theirs = [(place, one) for place in range(self.log.done) if (one := self.log.at(place)).by]
        assert len({one.request for _, one in theirs}) == len(theirs)
        said = [one.move.text for _, one in theirs if isinstance(one.move, Speak)]
        assert len(set(said)) == len(said)
        for place, one in theirs:
            assert isinstance(one.move, PutBack | PlaceIce | Speak)
            assert chooser(self.history[place].game, one.move) == PLAYERS[one.by]

    @invariant()
    def no_player_sees_the_referees_sack(self):
        other = replace(self.log, game=with_other_secrets(self.log.game))
        for audience in (*PLAYERS, ONLOOKER, "maud"):
            assert view_for(self.log, audience) == view_for(other, audience)
        assert SECRET not in repr(view_for(self.log, "ann"))
        if self.log.game.conflict:
            ours, theirs = post_of("game", self.log), post_of("game", other)
            assert post_data(ours) == post_data(theirs)
            report = render(post_report(ours))
            assert report == render(post_report(theirs))
            assert "Maud:" not in report.partition("Sacks afterwards")[2].partition("Statements")[0]


@pytest.mark.slow
def test_requests_in_any_order():
    verbs = ("put-back", "place-ice", "speak")
    cases = [f"{verb} {how}" for verb in verbs for how in ("taken at once", "taken late", "out of turn")]
    cases += ["sent twice", "orders followed a request", "several moves in one link", "has been undone"]
    cases += ["has not been taken", "another choice", "other Ice", "another statement", "Ice has been moved"]
    cases += ["been rolled.", "rolled again", "is over", "called off"]
    # Every choice comes from a seed, so there is nothing for shrinking to simplify.
    options = settings(max_examples=40, stateful_step_count=30, phases=[Phase.generate])
    # One round nearly always reaches every case, but its games change with Hypothesis and with the source.
    for number in range(4):
        run_state_machine_as_test(seeded(number)(PlayByPost), settings=options)
        cases = [case for case in cases if not any(case in name for name in +REACHED)]
        if not cases:
            break
    assert cases == []
