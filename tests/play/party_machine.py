"""What both parties' state machines share: a ledger that is kept beside the log, through undo and redo.

A game's rules work the ledger out from the rulebook and the faces alone, with none of the package's code.
"""

from copy import deepcopy

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule

from pyice.dice import SeededDice
from pyice.errors import RuleError
from pyice.play.authority import take_now
from pyice.play.log import new_log
from pyice.play.party_moves import Begin
from pyice.store.log_file import file_parts, read_file

WHO = st.sampled_from("abc")
SETTINGS = settings(max_examples=20, stateful_step_count=50)


class PartyMachine(RuleBasedStateMachine):
    def __init__(self, form, party, ledger):
        super().__init__()
        self.form, self.dice = form.log, SeededDice(7)
        self.log = take_now(new_log(self.form.rules, self.form.start), Begin(party), self.dice)
        self.ledger, self.past, self.future = ledger, [], []

    def counted(self, party):
        """The ledger, as the party has it."""
        raise NotImplementedError

    def take(self, move, is_allowed=True):
        """The move as it was logged, or None if the rules refuse it, as they must unless it `is_allowed`."""
        try:
            after = take_now(self.log, move, self.dice)
        except RuleError:
            assert not is_allowed
            return None
        assert is_allowed
        self.log, self.future = after, []
        self.past.append((deepcopy(self.ledger), move))
        return after.at(after.done - 1).move

    @precondition(lambda self: self.past)
    @rule(steps=st.integers(1, 4))
    def undo(self, steps):
        for _ in range(min(steps, len(self.past))):
            earlier, move = self.past.pop()
            self.future.append((self.ledger, move))
            self.log, self.ledger = self.log.undo(), earlier

    @precondition(lambda self: self.future)
    @rule()
    def redo(self):
        later, move = self.future.pop()
        self.past.append((self.ledger, move))
        self.log, self.ledger = self.log.redo(), later

    @precondition(lambda self: self.past)
    @rule()
    def undo_and_ask_again(self):
        """Whatever is asked for again comes out as it did."""
        before = self.log.game
        self.log, self.future = take_now(self.log.undo(), self.past[-1][1], self.dice), []
        assert self.log.game == before

    @invariant()
    def everything_is_accounted_for(self):
        assert self.counted(self.log.game) == self.ledger

    def teardown(self):
        again = read_file(self.form, "".join(file_parts(self.form, "id", self.log)))[1]
        assert (again.game, again.held, again.length) == (self.log.game, self.log.held, self.log.length)
