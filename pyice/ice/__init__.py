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
from pyice.ice.notation.read_hands import RolledHands, parse_hand, parse_hands
from pyice.ice.notation.read_sack import parse_cast, parse_character, parse_sack
from pyice.ice.notation.write import format_character, format_hand, format_hands, format_sack
from pyice.ice.options import TableOptions
from pyice.ice.order import FirstConflictee, Rung, SpeakingOrder, Statement, first_conflictee, speaking_order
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
    "RolledHands",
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
    "format_character",
    "format_hand",
    "format_hands",
    "format_sack",
    "gain_ice",
    "give_ice",
    "new_character",
    "parse_cast",
    "parse_character",
    "parse_hand",
    "parse_hands",
    "parse_sack",
    "play_out",
    "scope_of",
    "sense_range",
    "speaking_order",
    "use_ice",
]
