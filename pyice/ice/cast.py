"""Who can take part in a conflict: characters, who have sacks, and mooks, who do not."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from pyice import limits
from pyice.checks import expect, several, whole
from pyice.errors import LimitError, RuleError
from pyice.ice.colours import clean_colours
from pyice.ice.kinds import clean_characteristic, reserved_kind
from pyice.ice.sack import Sack, check_sack, creation_faults
from pyice.text import clean_name, repeated


@dataclass(frozen=True)
class Character:
    """A player's character, or one of the referee's recurring ones.

    Attributes:
        name: What she is called.
        sack: Her dice.
        history: Where she comes from.
        truths: Her injuries, and whatever else the story has made true of her.
        colours: (characteristic, colour) for each one whose colour her player has chosen: red, yellow,
            green, purple, pink, blue, lime, brown, orange, magenta, white or grey. A choice for a word
            that is not in the sack is dropped.
    """

    name: str
    sack: Sack
    history: str = ""
    truths: str = ""
    colours: tuple[tuple[str, str], ...] = ()

    def __post_init__(self) -> None:
        object.__setattr__(self, "name", clean_name(self.name))
        check_sack(self.sack)
        expect(self.history, str, "text for a history")
        expect(self.truths, str, "text for what is true of a character")
        if self.colours != ():
            object.__setattr__(self, "colours", clean_colours(self.colours, self.sack))


@dataclass(frozen=True)
class Mook:
    """A minor character of the referee's, with a list of characteristics to pick dice from."""

    name: str
    characteristics: tuple[str, ...]

    def __post_init__(self) -> None:
        object.__setattr__(self, "name", clean_name(self.name))
        words = [clean_characteristic(word) for word in several(self.characteristics, "characteristics")]
        if not words:
            raise RuleError(f"{self.name} needs at least one characteristic.")
        if len(words) > limits.CHARACTERISTICS:
            raise LimitError(f"A mook can have {limits.CHARACTERISTICS} characteristics at most.")
        twice = repeated(words)
        if twice:
            raise RuleError(f"{self.name} has {twice} twice. List each characteristic once.")
        object.__setattr__(self, "characteristics", tuple(words))

    def picking(self, words: Iterable[str]) -> tuple["Mook", tuple[str, ...]]:
        """Internal: the words as this mook's list spells them, and the mook with any new ones added to it."""
        words = several(words, "characteristics")
        if all(word in self.characteristics for word in words):
            return self, words
        legend = Sack(tuple([(word, 0) for word in self.characteristics]))
        picked = []
        for word in words:
            if reserved_kind(word):
                raise RuleError(f"{self.name} is a mook, so has neither Ice nor black dice.")
            legend = legend.with_count(word, 0)
            picked.append(legend.find(word) or legend.words[-1])
        mook = self if legend.words == self.characteristics else Mook(self.name, legend.words)
        return mook, tuple(picked)


def new_character(
    name: str, characteristics: Mapping[str, int] | Iterable[tuple[str, int]], history: str = ""
) -> Character:
    """Make a player character by the rules: twenty characteristic dice, one Ice and one black."""
    sack = Sack.of(characteristics)
    faults = creation_faults(sack)
    if faults:
        raise RuleError(" ".join(faults))
    return Character(name, sack, history)


def check_seats(names: Sequence[str], initiator: int) -> None:
    """Refuse a table that is empty or too full, has two of one name, or lacks its initiator."""
    if not names:
        raise RuleError("A conflict needs at least one character.")
    if len(names) > limits.CONFLICTEES:
        raise LimitError(f"A conflict can have {limits.CONFLICTEES} characters at most, not {len(names)}.")
    twice = repeated(names)
    if twice:
        raise RuleError(f"Two characters are called {twice}. Give each a name of their own.")
    whole(initiator, "The initiator’s seat", 0, len(names) - 1)


def clockwise(start: int, seats: int) -> list[int]:
    """Every seat once, beginning with `start`."""
    return [(start + step) % seats for step in range(seats)]
