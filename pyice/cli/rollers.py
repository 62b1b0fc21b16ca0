"""What the commands of Icy NSR and ICON share: one function serves both `roll` and `odds`."""

import re
from collections.abc import Mapping
from typing import Annotated, Any, TypeAlias

import typer
from typer.core import TyperCommand

from pyice.cli.output import say_json
from pyice.cli.reports import say_report
from pyice.errors import NotationError, RuleError
from pyice.share.report import Report

FacesOption: TypeAlias = Annotated[
    str | None, typer.Option("--faces", metavar='"N N"', help="Read these faces, from real dice.")
]


class OddsCommand(TyperCommand):
    """A rolling command without the options that say where its dice come from."""

    def __init__(self, *arguments: Any, **settings: Any) -> None:
        super().__init__(*arguments, **settings)
        self.params = [option for option in self.params if option.name not in ("faces", "seed")]


def asks_odds(context: typer.Context) -> bool:
    return isinstance(context.command, OddsCommand)


def typed_faces(text: str, seed: int | None) -> tuple[int, ...]:
    """The faces that `--faces` lists, with spaces or commas between them."""
    if seed is not None:
        raise RuleError("Give --faces or --seed, not both.")
    words = re.findall(r"[^\s,]+", text)
    for word in words:
        if not re.fullmatch("[0-9]{1,3}", word):
            raise NotationError(f"“{word[:20]}” is not the face of a die.")
    return tuple(int(word) for word in words)


def answer(result: Mapping[str, object], report: Report, as_json: bool, form: str) -> None:
    if as_json:
        say_json(result)
    else:
        say_report(report, form)
