"""The options that Ice's commands share: a flag for each table option, and who the initiator is."""

from collections.abc import Sequence
from typing import Annotated, TypeAlias

import typer

from pyice.errors import RuleError
from pyice.ice.options import OPTION_LABELS
from pyice.text import fold, listed, tidy

_HELP = {name: f"{label} (a table option)." for name, label in OPTION_LABELS}

IceIsSpent: TypeAlias = Annotated[bool, typer.Option("--ice-is-spent", help=_HELP["ice_is_spent"])]
StoneIgnoresIce: TypeAlias = Annotated[
    bool, typer.Option("--stone-ignores-ice", help=_HELP["stone_ignores_ice"])
]
LoneIceSpeaks: TypeAlias = Annotated[bool, typer.Option("--lone-ice-speaks", help=_HELP["lone_ice_speaks"])]
RoundsFollowOn: TypeAlias = Annotated[
    bool, typer.Option("--rounds-follow-on", help=_HELP["rounds_follow_on"])
]
InitiatorOption: TypeAlias = Annotated[
    str | None,
    typer.Option(
        "--initiator",
        metavar="NAME",
        help="Who declared the action. Otherwise it is whoever is marked (initiator), or the first listed.",
    ),
]


def seat_of(name: str, names: Sequence[str]) -> int:
    """The seat of the character that `--initiator` names."""
    for seat, seated in enumerate(names):
        if fold(seated) == fold(tidy(name)):
            return seat
    raise RuleError(f"Nobody here is called {name}. The initiator can be {listed(names, 'or')}.")
