"""The rules of Ice, a story game by Christopher Weeks. Every value is immutable."""

from pyice.ice.cast import Character, Mook, new_character
from pyice.ice.conflict import Conflict
from pyice.ice.conflictee import Conflictee
from pyice.ice.flow import (
    MundaneUse,
    award_bonus_die,
    award_evocative_die,
    award_scene_die,
    discard_ice,
    end_session,
    gain_ice,
    give_ice,
    use_ice,
)
from pyice.ice.groups import Group, Hand
from pyice.ice.habits import play_out
from pyice.ice.kinds import BLACK, ICE
from pyice.ice.ladder import FirstConflictee, Rung, first_conflictee
from pyice.ice.options import TableOptions
from pyice.ice.order import SpeakingOrder, Statement, speaking_order
from pyice.ice.ready_made import READY_MADE
from pyice.ice.sack import Sack
from pyice.ice.scope import Scope, scope_of
from pyice.ice.sense import SenseRange, sense_range

__all__ = [
    "BLACK",
    "ICE",
    "READY_MADE",
    "Character",
    "Conflict",
    "Conflictee",
    "FirstConflictee",
    "Group",
    "Hand",
    "Mook",
    "MundaneUse",
    "Rung",
    "Sack",
    "Scope",
    "SenseRange",
    "SpeakingOrder",
    "Statement",
    "TableOptions",
    "award_bonus_die",
    "award_evocative_die",
    "award_scene_die",
    "discard_ice",
    "end_session",
    "first_conflictee",
    "gain_ice",
    "give_ice",
    "new_character",
    "play_out",
    "scope_of",
    "sense_range",
    "speaking_order",
    "use_ice",
]
