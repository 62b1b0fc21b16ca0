"""What the commands that roll share: where the dice come from, and one set of terms for roll and odds."""

from collections.abc import Callable
from inspect import Signature, signature
from typing import Annotated, Any, TypeAlias

import typer

from pyice.codec.bot_text import read_roll
from pyice.dice import Dice, SecureDice, SeededDice, sides_thrown
from pyice.errors import RuleError

SeedOption: TypeAlias = Annotated[
    int | None, typer.Option("--seed", metavar="N", help="Roll repeatably: one seed, the same dice.")
]
FacesOption: TypeAlias = Annotated[
    str | None,
    typer.Option("--faces", metavar='"N N"', help="Read these faces, from real dice or a dice bot."),
]


def dice_for(seed: int | None) -> Dice:
    """The dice that `--seed` asks for: secure ones if it was not given."""
    return SecureDice() if seed is None else SeededDice(seed)


def typed_faces(text: str, seed: int | None, roll: Callable[[Dice], object]) -> tuple[int, ...]:
    """The faces that `--faces` gives, typed or from a dice bot, for the dice that `roll` would throw."""
    if seed is not None:
        raise RuleError("Give --faces or --seed, not both.")
    return read_roll(text, sides_thrown(roll))


def command_of(make_terms: Callable[..., object], answer: Callable[..., None]) -> Callable[..., None]:
    """A command with the options of both functions. It hands the terms to `answer` as its first argument."""
    own = signature(make_terms).parameters
    _, *others = signature(answer).parameters.values()

    def command(**given: Any) -> None:
        terms = make_terms(**{name: given.pop(name) for name in own})
        answer(terms, **given)

    command.__signature__ = Signature([*own.values(), *others])  # type: ignore[attr-defined]
    return command
