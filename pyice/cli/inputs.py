"""What a command is given: a file or standard input, dice or their faces, and the terms of a roll."""

import sys
from collections.abc import Callable
from inspect import Signature, signature
from typing import Annotated, Any, TypeAlias

import typer

from pyice import limits
from pyice.codec.bot_text import read_roll
from pyice.dice import Dice, SecureDice, SeededDice, sides_thrown
from pyice.errors import LimitError, PyiceError, RuleError

FileArgument: TypeAlias = Annotated[
    str | None,
    typer.Argument(metavar="FILE", help="The file to read. Without it, or with -, standard input."),
]

_WIDEST_ENCODING = 4  # bytes to a plain letter, in UTF-32

SeedOption: TypeAlias = Annotated[
    int | None, typer.Option("--seed", metavar="N", help="Roll repeatably: one seed, the same dice.")
]
FacesOption: TypeAlias = Annotated[
    str | None,
    typer.Option("--faces", metavar='"N N"', help="Read these faces, from real dice or a dice bot."),
]


def read_text(file: str | None, limit: int = limits.TEXT_BYTES) -> str:
    """The text of a file in any usual encoding, or of standard input for None or "-".

    `limit` is the most bytes it may come to in UTF-8, so that how it was saved makes no difference.
    """
    # Its libraries are slow to load, and most commands read no file.
    from pyice.encodings import decode

    most = _WIDEST_ENCODING * (limit + 1)
    data = _read(file, most + 1)
    if len(data) <= most:
        text = decode(data)
        if len(text.encode()) <= limit:
            return text
    raise LimitError(f"That is too much to read: the limit is {limit:,} bytes.")


def _read(file: str | None, size: int) -> bytes:
    path = None if file == "-" else file
    try:
        if path is not None:
            with open(path, "rb") as stream:
                return stream.read(size)
        if sys.stdin is None:
            raise PyiceError("There is nothing to read. Name a file.")
        if sys.stdin.isatty():
            keys = "Ctrl+Z and Enter" if sys.platform == "win32" else "Ctrl+D"
            print(f"Type or paste it here, then press {keys} on a new line.", file=sys.stderr)
        return sys.stdin.buffer.read(size)
    except OSError as error:
        source = "standard input" if path is None else path
        raise PyiceError(f"Cannot read {source}: {error.strerror}.") from None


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
