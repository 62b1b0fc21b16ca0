"""An HTML builder that escapes by default: a string is text, and only `Html` is markup."""

from collections.abc import Sequence
from typing import TypeAlias

# Stands for the site's root in an address, until the build or the loader knows where that is.
SITE_ROOT = "/~/"

_VOID = ("br", "col", "hr", "img", "input", "wbr")
_tags: dict[str, tuple[str, str, str]] = {}


class Html:
    """Markup that is safe to put on a page. Never make one from a user's text."""

    def __init__(self, markup: str) -> None:
        self.markup = markup

    def __str__(self) -> str:
        return self.markup


Child: TypeAlias = "Html | str | int | Sequence[Child] | None"
Attribute: TypeAlias = "str | int | None"


def escape(text: str) -> str:
    return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;").replace('"', "&quot;")


def h(selector: str, *children: Child, **attributes: Attribute) -> Html:
    """One element: `h("p.note", "Text", h("b", name), data_key=3)`.

    A child that is None or a bool is left out, and so is an attribute that is None or False. `class_`
    adds to the selector's classes. In `aria_` attributes a bool is written out as "true" or "false".
    """
    tag, classes, end = _tags.get(selector) or _parse(selector)
    more = attributes.pop("class_", None) if attributes else None
    if more:
        classes = f"{classes} {escape(str(more))}" if classes else escape(str(more))
    out = ["<", tag, ' class="', classes, '"'] if classes else ["<", tag]
    if attributes:
        # Sorted, because MicroPython does not keep the order of keywords.
        for name in sorted(attributes):
            _write_attribute(out, name, attributes[name])
    out.append(">")
    _write(out, children)
    out.append(end)
    return Html("".join(out))


def join(*children: Child) -> Html:
    """Several children with no element around them."""
    out: list[str] = []
    _write(out, children)
    return Html("".join(out))


def site_link(path: str) -> str:
    """The `href` of one of the site's pages, such as `site_link("ice/conflict/#draw")`."""
    return SITE_ROOT + path


def _parse(selector: str) -> tuple[str, str, str]:
    tag, *classes = selector.split(".")
    _tags[selector] = (tag, " ".join(classes), "" if tag in _VOID else f"</{tag}>")
    return _tags[selector]


def _write_attribute(out: list[str], name: str, value: Attribute) -> None:
    if value is None:
        return
    name = name.rstrip("_").replace("_", "-")
    if value is not True and value is not False:
        out += (" ", name, '="', escape(value) if isinstance(value, str) else str(value), '"')
    elif name.startswith("aria-"):
        out += (" ", name, '="true"' if value else '="false"')
    elif value:
        out += (" ", name)


def _write(out: list[str], children: Sequence[Child]) -> None:
    for child in children:
        if isinstance(child, Html):
            out.append(child.markup)
        elif isinstance(child, str):
            out.append(escape(child))
        elif child is None or child is True or child is False:
            continue
        elif isinstance(child, int):
            out.append(str(child))
        else:
            _write(out, child)
