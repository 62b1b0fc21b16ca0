"""The options that many commands share."""

from typing import Annotated, TypeAlias

import typer

from pyice.dice import Dice, SecureDice, SeededDice

JsonOption: TypeAlias = Annotated[bool, typer.Option("--json", help="Print the result as JSON.")]
SeedOption: TypeAlias = Annotated[
    int | None, typer.Option("--seed", metavar="N", help="Roll repeatably: one seed, the same dice.")
]


def dice_for(seed: int | None) -> Dice:
    """The dice that `--seed` asks for: secure ones if it was not given."""
    return SecureDice() if seed is None else SeededDice(seed)
