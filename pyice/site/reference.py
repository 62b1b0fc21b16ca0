"""Tidies the API reference. An extension of Griffe, which reads the source for mkdocstrings."""

import re
from typing import Any

import griffe

# A member that other modules need, but that is no part of the public API, says so in its docstring.
INTERNAL = "Internal:"

STYLES = "assets/_mkdocstrings.css"


class PublicOnly(griffe.Extension):
    def on_class_members(self, *, cls: griffe.Class, **kwargs: Any) -> None:
        for name, member in list(cls.members.items()):
            if not member.is_alias and member.docstring and member.docstring.value.startswith(INTERNAL):
                cls.del_member(name)

    def on_package(self, *, pkg: griffe.Module, **kwargs: Any) -> None:
        _spell_out(pkg)


def _spell_out(holder: griffe.Object) -> None:
    """An alias such as `Habit` is not public, so a reader is shown the choices that it stands for."""
    for member in holder.members.values():
        if isinstance(member, griffe.Function):
            for parameter in member.parameters:
                parameter.annotation = _meaning(parameter.annotation, holder)
            member.returns = _meaning(member.returns, holder)
        elif isinstance(member, griffe.Attribute):
            member.annotation = _meaning(member.annotation, holder)
        elif isinstance(member, griffe.Object):
            _spell_out(member)


def _meaning(annotation: str | griffe.Expr | None, holder: griffe.Object) -> str | griffe.Expr | None:
    if isinstance(annotation, griffe.ExprName) and annotation.canonical_path.startswith("pyice."):
        named = holder.modules_collection[annotation.canonical_path]
        if named.is_attribute and str(named.value).startswith("Literal["):
            return str(named.value)
    return annotation


def without_styles(html: str) -> str:
    """mkdocstrings links its style sheet from every page. The few rules that we need are in our own."""
    return re.sub(rf'<link rel="stylesheet" href="[^"]*{re.escape(STYLES)}">', "", html)
