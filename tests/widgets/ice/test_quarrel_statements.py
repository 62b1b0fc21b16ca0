"""The home page has words for whatever its dice do."""

from pyice.ice.conflict import OPPOSED_SIZE
from pyice.ice.groups import Group
from pyice.screens.ice.examples import quarrel
from pyice.screens.ice.quarrel_statements import statement_for


def test_every_group_that_can_be_rolled_has_a_statement_of_its_own():
    groups = [
        Group(word, (1,) * own, (1,) * ice)
        for seat in quarrel().conflictees
        for word, held in seat.sack.characteristics
        for ice in range(seat.sack.ice + 1)
        for own in range(1, min(held, OPPOSED_SIZE - ice) + 1)
    ]
    assert len({statement_for(group) for group in groups}) == len(groups) == 61
