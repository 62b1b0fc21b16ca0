"""Naming the builds whose odds are asked for."""

from collections.abc import Sequence
from dataclasses import replace

from pyice import limits
from pyice.ice.cast import Character
from pyice.text import fold


def told_apart(builds: Sequence[Character]) -> tuple[Character, ...]:
    """One build or two. If two have the same name, the second is given a number."""
    if len(builds) == 1 or fold(builds[0].name) != fold(builds[1].name):
        return tuple(builds)
    name = builds[1].name
    numbered = name[: limits.NAME_LENGTH - 2] + (" 3" if name.endswith(" 2") else " 2")
    return builds[0], replace(builds[1], name=numbered)
