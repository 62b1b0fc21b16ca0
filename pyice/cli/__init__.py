"""The `pyice` command."""

import importlib
import io
import pkgutil
import sys
from collections.abc import Sequence
from importlib.metadata import version
from typing import Annotated

import typer

from pyice.cli import commands
from pyice.cli.output import complain, harmless, say
from pyice.errors import PyiceError

__all__ = ["main"]

BAD_INPUT = 2


def main(arguments: Sequence[str] | None = None) -> None:
    """Run the command line, then exit: with 0 for a result, or 2 for bad input."""
    for stream in (sys.stdout, sys.stderr):
        # Windows gives a pipe its local code page, which cannot hold every name.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    # Typer quotes a wrong argument back as it came, so escapes are taken out before it sees them.
    given = [harmless(argument) for argument in (sys.argv[1:] if arguments is None else arguments)]
    try:
        _build_app()(given or ["--help"], prog_name="pyice", windows_expand_args=False)
    except PyiceError as error:
        complain(str(error))
        sys.exit(BAD_INPUT)


def _build_app() -> typer.Typer:
    app = typer.Typer(
        add_completion=False,
        context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
    )
    app.callback()(_top_level)
    for module in pkgutil.iter_modules(commands.__path__):
        importlib.import_module(f"{commands.__name__}.{module.name}").register(app)
    return app


def _show_version(asked: bool) -> None:
    if asked:
        say(f"pyice {version('pyice-rpg')}")
        raise typer.Exit


def _top_level(
    _version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """Dice, speaking order and exact odds for the story game Ice, with Icy NSR and ICON.

    Add --help to any command for its options and examples.
    """
