"""Every name and signature in the reference. A program that follows a release's docs must keep working.

So a released line is taken back only where users gain, with the upgrade step in CHANGELOG.md. Names that the
docs do not show change freely, and no code is kept only for old programs. What users stored must always open:
`tests/released` holds that promise.

After changing the API, run `python -m tests.public_api` to write the list again.
"""

import dataclasses
import importlib
import inspect
import re
from pathlib import Path

from pyice.site.reference import INTERNAL

LIST = Path(__file__).with_suffix(".txt")
PACKAGES = ("pyice", "pyice.ice", "pyice.ice.odds", "pyice.share", "pyice.nsr", "pyice.icon")


def public():
    """Each public name, with the object itself. A class is followed by its members."""
    for package in map(importlib.import_module, PACKAGES):
        for name in sorted(package.__all__):
            thing = getattr(package, name)
            yield f"{package.__name__}.{name}", thing
            if inspect.isclass(thing):
                yield from ((f"{package.__name__}.{name}.{key}", value) for key, value in _members(thing))


def _members(cls):
    fields = getattr(cls, "__dataclass_fields__", ())
    for name, member in sorted(vars(cls).items()):
        if not (name.startswith("_") or name in fields or (member.__doc__ or "").startswith(INTERNAL)):
            yield name, getattr(cls, name)


def lines():
    return [name + _shape(thing) for name, thing in public()]


def _shape(thing):
    if inspect.isclass(thing):
        bases = "".join(f" is a {base.__name__}" for base in thing.__bases__ if base is not object)
        return (_signature(thing).removesuffix(" -> None") if "__init__" in vars(thing) else "") + bases
    if getter := getattr(thing, "fget", None) or getattr(thing, "func", None):
        return ":" + _signature(getter).partition("->")[2]
    return _signature(thing) if callable(thing) else f": {type(thing).__name__}"


def _signature(function):
    signature = inspect.signature(function)
    parameters = [_brief(one) for one in signature.parameters.values() if one.name != "self"]
    text = str(signature.replace(parameters=parameters))
    # Where a class is defined is no part of the API, and versions of Python spell unions differently.
    text = re.sub(r"\b(pyice|collections|fractions|typing)(\.[a-z_]+)*\.", "", text)
    text = re.sub(r"(?<=[:>] |.\[)'([A-Z]\w+)'", r"\1", text)
    return re.sub(r"Optional\[(.*?\]|\w+)\]", r"\1 | None", text)


class _Record:
    def __repr__(self):
        return "..."


def _brief(parameter):
    """A default that is itself a record would repeat that record's own line."""
    default = parameter.default
    first = default[0] if isinstance(default, tuple) and default else default
    return parameter.replace(default=_Record()) if dataclasses.is_dataclass(first) else parameter


if __name__ == "__main__":
    LIST.write_text("\n".join(lines()) + "\n", encoding="utf-8")
