"""What the commands that roll share: where the dice come from, and one set of terms for roll and odds."""

import re
from collections.abc import Callable
from inspect import Signature, signature
from typing import Annotated, Any, TypeAlias

import typer

from pyice.dice import Dice, SecureDice, SeededDice
from pyice.errors import NotationError, RuleError

SeedOption: TypeAlias = Annotated[
    int | None, typer.Option("--seed", metavar="N", help="Roll repeatably: one seed, the same dice.")
]
FacesOption: TypeAlias = Annotated[
    str | None, typer.Option("--faces", metavar='"N N"', help="Read these faces, from real dice.")
]


def dice_for(seed: int | None) -> Dice:
    """The dice that `--seed` asks for: secure ones if it was not given."""
    return SecureDice() if seed is None else SeededDice(seed)


def typed_faces(text: str, seed: int | None) -> tuple[int, ...]:
    """The faces that `--faces` lists, with spaces or commas between them."""
    if seed is not None:
        raise RuleError("Give --faces or --seed, not both.")
    words = re.findall(r"[^\s,]+", text)
    for word in words:
        if not re.fullmatch("[0-9]{1,3}", word):
            raise NotationError(f"“{word[:20]}” is not the face of a die.")
    return tuple(int(word) for word in words)


def command_of(make_terms: Callable[..., object], answer: Callable[..., None]) -> Callable[..., None]:
    """A command with the options of both functions. It hands the terms to `answer` as its first argument."""
    own = signature(make_terms).parameters
    _, *others = signature(answer).parameters.values()

    def command(**given: Any) -> None:
        terms = make_terms(**{name: given.pop(name) for name in own})
        answer(terms, **given)

    command.__signature__ = Signature([*own.values(), *others])  # type: ignore[attr-defined]
    return command
