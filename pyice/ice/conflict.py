"""A conflict from the draw to the last statement. Each move returns a new `Conflict`."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import Literal, TypeAlias

from pyice.checks import several, shown, whole
from pyice.dice import Dice, check_dice
from pyice.errors import RuleError
from pyice.ice.cast import Character, Mook, check_seats, clockwise
from pyice.ice.conflictee import Conflictee
from pyice.ice.groups import Group, Hand, gather
from pyice.ice.options import DEFAULT_OPTIONS, TableOptions, check_options
from pyice.ice.order import SpeakingOrder, Statement, speaking_order
from pyice.ice.sack import Sack, check_size
from pyice.ice.sense import SenseRange, sense_range
from pyice.text import listed

OPPOSED_SIZE = 5
STATIC_CHALLENGE_SIZE = 3

Step: TypeAlias = Literal["draw", "put-back", "place-ice", "speak", "done"]

_WAITING_FOR = {
    "draw": "nobody has drawn yet",
    "put-back": "the dice are drawn and have not been rolled",
    "place-ice": "the dice are rolled and Ice is waiting to be placed",
    "speak": "the dice are settled and statements are being made",
    "done": "the conflict is over",
}

# Each statement makes a new `Conflict` with the same hands.
_order_as_rolled = lru_cache(maxsize=8)(speaking_order)


@dataclass(frozen=True)
class Conflict:
    """A conflict at any step. Begin with `Conflict.start`.

    Attributes:
        conflictees: The seats, in clockwise order.
        size: How many dice each character draws.
        initiator: The seat of whoever declared the contested action.
        options: The table's options.
        step: What the conflict is waiting for.
        spoken: The characteristic of each statement made so far.
    """

    conflictees: tuple[Conflictee, ...]
    size: int
    initiator: int
    options: TableOptions
    step: Step = "draw"
    spoken: tuple[str, ...] = ()

    @classmethod
    def start(
        cls,
        cast: Sequence[Character | Mook],
        size: int | None = None,
        initiator: int = 0,
        options: TableOptions = DEFAULT_OPTIONS,
    ) -> "Conflict":
        """Seat a cast clockwise. The size is five dice, or three for one character's static challenge."""
        cast = several(cast, "Characters and Mooks", (Character, Mook))
        check_options(options)
        check_seats([who.name for who in cast], initiator)
        for who in cast:
            if isinstance(who, Character) and who.sack.is_stone(options):
                raise RuleError(f"{who.name} has turned to stone, and can take no part in a conflict.")
        size = usual_size(len(cast)) if size is None else check_size(size)
        return cls(tuple([Conflictee(who) for who in cast]), size, initiator, options)

    def draw(self, dice: Dice) -> "Conflict":
        """Everyone draws blind. A mook gets a random pick from its list, which `pick` can change."""
        self._expect("draw", "draw")
        check_dice(dice)
        return self.with_draws([seat.blind_draw(self.size, dice) for seat in self.conflictees])

    def with_draws(self, draws: Sequence[Iterable[str]]) -> "Conflict":
        """Take each seat's draw as given, such as from real sacks."""
        self._expect("draw", "draw")
        draws = several(draws, "draws")
        if len(draws) != len(self.conflictees):
            raise RuleError(f"There must be one draw for each of the {len(self.conflictees)} seats.")
        seats = tuple([seat.with_draw(kinds, self.size) for seat, kinds in zip(self.conflictees, draws)])
        return replace(self, conflictees=seats, step="put-back")

    def pick(self, seat: int, characteristics: Iterable[str]) -> "Conflict":
        """The referee picks a mook's dice: a characteristic for each."""
        self._expect("put-back", "pick a mook’s dice")
        conflictee = self._at(seat)
        if not isinstance(conflictee.who, Mook):
            raise RuleError(f"{conflictee.name} draws blind from a sack. Only a mook’s dice are picked.")
        return self._seating(seat, conflictee.with_draw(characteristics, self.size))

    def put_back(self, seat: int, indexes: Iterable[int]) -> "Conflict":
        """Say which dice a seat puts back, by index into its `drawn`. This replaces any earlier choice."""
        self._expect("put-back", "put dice back")
        return self._seating(seat, self._at(seat).with_put_back(indexes))

    def roll(self, dice: Dice) -> "Conflict":
        """Everyone rolls the dice they kept, seat by seat. Pass `ScriptedDice` for real dice."""
        self._expect("put-back", "roll")
        check_dice(dice)
        for seat in self.conflictees:
            seat.sack_after(self.options)  # a sack that would overflow refuses before any die is rolled
        seats = []
        for seat in self.conflictees:
            faces = tuple([dice.roll() for _ in seat.kept])
            seats.append(
                replace(seat, faces=faces, hand=gather(seat.name, zip(seat.kept, faces), self.options))
            )
        return replace(self, conflictees=tuple(seats))._at_step_due()

    def place_ice(self, seat: int, characteristic: str, die: int = 0) -> "Conflict":
        """Put one of a seat's loose Ice dice on one of its groups."""
        self._expect("place-ice", "place Ice")
        conflictee = self._at(seat)
        placed = self.hands[seat].place_ice(characteristic, die)
        if self.placing is not None and seat != self.placing:
            raise RuleError(f"{self.conflictees[self.placing].name} places Ice before {conflictee.name}.")
        return self._seating(seat, replace(conflictee, hand=placed))._at_step_due()

    def speak(self, characteristic: str | None = None) -> "Conflict":
        """The next speaker makes a statement, with one of `choices`: by default the first."""
        self._expect("speak", "make a statement")
        words = [group.characteristic for group in self.choices]
        if characteristic is not None and characteristic not in words:
            speaker = self.order.statements[len(self.spoken)].speaker
            raise RuleError(
                f"{speaker} speaks next, with {listed(words, 'or')}, not {shown(characteristic)}."
            )
        spoken = (*self.spoken, characteristic or words[0])
        order = self.order
        after = replace(self, spoken=spoken, step="speak" if len(spoken) < len(order.statements) else "done")
        if spoken[-1] == words[0]:
            object.__setattr__(after, "order", order)  # unchanged, and slow to work out again
        return after

    def speak_the_rest(self) -> "Conflict":
        """Make every statement that is left, in the order shown."""
        self._expect("speak", "make a statement")
        spoken = tuple([statement.group.characteristic for statement in self.order.statements])
        return replace(self, spoken=spoken)._at_step_due()

    @cached_property
    def hands(self) -> tuple[Hand, ...]:
        """What each seat rolled. The hands are empty before the roll."""
        return tuple([seat.hand or Hand(seat.name) for seat in self.conflictees])

    @cached_property
    def placing(self) -> int | None:
        """The seat that places Ice next: the initiator's, then on clockwise. None if nobody has to."""
        hands = self.hands
        waiting = [seat for seat in clockwise(self.initiator, len(hands)) if hands[seat].must_place_ice]
        return waiting[0] if waiting else None

    @cached_property
    def order(self) -> SpeakingOrder:
        """The speaking order, with the groups chosen so far in their places."""
        if self.step not in ("speak", "done"):
            raise RuleError(f"There is no speaking order yet: {_WAITING_FOR[self.step]}.")
        order = _order_as_rolled(self.hands, self.initiator, self.options)
        turns = list(order.statements)
        for at, word in enumerate(self.spoken):
            due = turns[at]
            if due.group.characteristic != word:
                # She took this group early, so her others of its round each move down a turn.
                own = [later for later in range(at, len(turns)) if turns[later].seat == due.seat]
                chosen = [turns[later].group.characteristic for later in own].index(word)
                for later, turn in zip(own, [turns[later] for later in (own[chosen], *own[:chosen])]):
                    turns[later] = turn
        return SpeakingOrder(order.first, tuple(turns))

    @property
    def next_statement(self) -> Statement | None:
        """Whose turn it is, or None if no statement is due."""
        return self.order.statements[len(self.spoken)] if self.step == "speak" else None

    @property
    def choices(self) -> tuple[Group, ...]:
        """The groups that the next speaker may choose among: her unspoken ones of this round's number."""
        due = self.next_statement
        if due is None:
            return ()
        left = self.order.statements[len(self.spoken) :]
        return tuple(
            [turn.group for turn in left if turn.seat == due.seat and turn.group.number == due.group.number]
        )

    @property
    def ice_rolled(self) -> int:
        """How many Ice dice the whole table rolled."""
        return sum([hand.ice for hand in self.hands])

    @property
    def sense(self) -> SenseRange | None:
        """How far off this conflict is felt, or None if no Ice was rolled."""
        return sense_range(self.ice_rolled)

    @cached_property
    def sacks_after(self) -> tuple[Sack | None, ...]:
        """Each seat's sack once the conflict ends; None for a mook. Before the roll, a preview."""
        return tuple([seat.sack_after(self.options) for seat in self.conflictees])

    @cached_property
    def turning_to_stone(self) -> tuple[int, ...]:
        """The seats that this conflict turns to stone. Before the roll, a warning."""
        sacks = enumerate(self.sacks_after)
        return tuple([seat for seat, sack in sacks if sack is not None and sack.is_stone(self.options)])

    def _expect(self, step: Step, move: str) -> None:
        if self.step != step:
            raise RuleError(f"You cannot {move} now: {_WAITING_FOR[self.step]}.")

    def _at(self, seat: int) -> Conflictee:
        return self.conflictees[whole(seat, "The seat", 0, len(self.conflictees) - 1)]

    def _seating(self, seat: int, conflictee: Conflictee) -> "Conflict":
        return replace(
            self, conflictees=(*self.conflictees[:seat], conflictee, *self.conflictees[seat + 1 :])
        )

    def _at_step_due(self) -> "Conflict":
        """Move a rolled conflict on to whichever step is due."""
        if self.placing is not None:
            return replace(self, step="place-ice")
        unspoken = sum([len(hand.groups) for hand in self.hands]) - len(self.spoken)
        return replace(self, step="speak" if unspoken else "done")


def usual_size(conflictees: int) -> int:
    """How many dice are drawn unless the table agrees otherwise."""
    return STATIC_CHALLENGE_SIZE if conflictees == 1 else OPPOSED_SIZE
