"""Naming the builds whose odds are asked for."""

from collections.abc import Sequence
from dataclasses import replace

from pyice import limits
from pyice.errors import NotationError
from pyice.ice.cast import Character
from pyice.ice.notation.read_sack import parse_character, parse_sack
from pyice.text import fold


def read_build(text: str, usual_name: str) -> Character:
    """A sack as typed, with or without its owner's name."""
    sack = parse_sack(text)
    try:
        return Character(parse_character(text).name, sack)
    except NotationError:  # the sack has been read, so only the name can be missing
        return Character(usual_name, sack)


def told_apart(builds: Sequence[Character]) -> tuple[Character, ...]:
    """One build or two. If two have the same name, the second is given a number."""
    if len(builds) == 1 or fold(builds[0].name) != fold(builds[1].name):
        return tuple(builds)
    name = builds[1].name
    numbered = name[: limits.NAME_LENGTH - 2] + (" 3" if name.endswith(" 2") else " 2")
    return builds[0], replace(builds[1], name=numbered)
