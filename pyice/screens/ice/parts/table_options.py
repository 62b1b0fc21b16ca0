"""Tick boxes for the table options."""

from dataclasses import replace
from functools import cache

from pyice.ice.options import OPTION_LABELS, TableOptions
from pyice.widgets.controls import hint, tick_box
from pyice.widgets.html import Html, h, site_link
from pyice.widgets.widget import Tap


def option_box(options: TableOptions, option: str) -> Html:
    """One option's box. It sends "option"."""
    return tick_box(dict(OPTION_LABELS)[option], "option", option, getattr(options, option))


@cache
def options_view(options: TableOptions) -> Html:
    rulings = h("a", "the rulings", href=site_link("ice/rulings/#options"))
    boxes = [option_box(options, option) for option, _ in OPTION_LABELS]
    return h("div.stack.tight", boxes, hint("Each is a rival reading of a rule: see ", rulings, "."))


def set_option(options: TableOptions, tap: Tap) -> TableOptions:
    if tap.value not in dict(OPTION_LABELS):
        raise tap.unknown()
    return replace(options, **{tap.value: bool(tap.text)})
