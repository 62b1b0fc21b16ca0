"""All that the commands print: in colour on a terminal, plain in a pipe, and never read as markup.

A result is a report for the terminal, text for a forum with `--format`, or JSON.
"""

import json
from collections.abc import Callable, Iterable, Sequence
from typing import Annotated, TypeAlias

import typer
from rich.console import Console
from rich.table import Table
from rich.text import Text

from pyice.codec.direction import in_order
from pyice.share.formats import FORMATS, Format, messages
from pyice.share.report import Heading, Report
from pyice.text import listed

_CONTROLS = {code: " " for code in (*range(0x20), *range(0x7F, 0xA0)) if chr(code) not in "\t\n\r"}

PLAIN = "plain"

_FORMS: dict[str, Format] = {PLAIN if form == "text" else form: form for form, _ in FORMATS}
_OFFERED = listed(list(_FORMS), "or")
_BETWEEN_MESSAGES = "\n-------- Discord needs a new message here --------\n"

# Colours one line of plain text, given the heading that it stands under.
Painter: TypeAlias = Callable[[Text, str], None]


def harmless(text: str) -> str:
    """The text with a space for each control character that a terminal might obey."""
    return text.translate(_CONTROLS)


def say(*lines: str | Text) -> None:
    """Print lines, unwrapped. A `str` is printed as it is; for colour, pass a Rich `Text`."""
    console = _console()
    for line in lines:
        console.print(_text(line), soft_wrap=True)


def say_table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    """Print aligned columns."""
    table = Table(box=None, pad_edge=False, header_style="bold")
    for heading in headings:
        table.add_column(_text(heading), overflow="fold")
    for row in rows:
        table.add_row(*[_text(cell) for cell in row])
    console = _console()
    if not console.is_terminal:
        console.width = 10_000  # a pipe has no edge to wrap at
    console.print(table)


def say_json(result: object) -> None:
    """Print a result as JSON, all in ASCII, so that no terminal or code page can alter it."""
    print(json.dumps(result, indent=2))


def complain(message: str) -> None:
    """Say on standard error what was wrong."""
    line = Text.assemble(("Error: ", "bold red"), _text(message))
    _console(stderr=True).print(line, soft_wrap=True)


def _console(stderr: bool = False) -> Console:
    return Console(stderr=stderr, markup=False, emoji=False, highlight=False)


def _text(line: str | Text) -> Text:
    text = Text("\n".join(map(in_order, line.split("\n")))) if isinstance(line, str) else line.copy()
    text.plain = harmless(text.plain)
    return text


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
