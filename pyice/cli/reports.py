"""Printing a result: as a report for the terminal, for a forum with `--format`, or as JSON."""

from collections.abc import Callable
from typing import Annotated, TypeAlias

import typer
from rich.text import Text

from pyice.cli.output import say, say_json
from pyice.share.formats import FORMATS, Format, messages
from pyice.share.report import Heading, Report
from pyice.text import listed

PLAIN = "plain"

_FORMS: dict[str, Format] = {PLAIN if form == "text" else form: form for form, _ in FORMATS}
_OFFERED = listed(list(_FORMS), "or")
_BETWEEN_MESSAGES = "\n-------- Discord needs a new message here --------\n"

# Colours one line of plain text, given the heading that it stands under.
Painter: TypeAlias = Callable[[Text, str], None]


def _known_format(name: str) -> str:
    if name.lower() not in _FORMS:
        raise typer.BadParameter(f"try {_OFFERED}.")
    return name.lower()


JsonOption: TypeAlias = Annotated[bool, typer.Option("--json", help="Print the result as JSON.")]
FormatOption: TypeAlias = Annotated[
    str, typer.Option("--format", metavar="FORMAT", callback=_known_format, help=f"Write it as {_OFFERED}.")
]


def say_result(
    fields: object, report: Report, as_json: bool, form: str, paint: Painter | None = None
) -> None:
    """Print the fields or the report. Plain text gains colour on a terminal, and is otherwise the same."""
    if as_json:
        say_json(fields)
        return
    text = f"\n{_BETWEEN_MESSAGES}\n".join(messages(report, _FORMS[form]))
    if form != PLAIN:
        say(text)
        return
    headings = [report.title, *[block.text for block in report.blocks if isinstance(block, Heading)]]
    lines = [Text(line) for line in text.split("\n")]
    heading = ""
    for line in lines:
        if line.plain in headings or not line.plain:
            heading = line.plain
            line.stylize("bold")
        elif paint:
            paint(line, heading)
    say(*lines)
