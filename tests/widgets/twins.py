"""Plays two games that differ only in what is private, and compares all that the players can see of them.

An output is a function from one of the two tables to its text. The referee's own screens are no output.
"""

import difflib
import random
import re

from tests.widgets.loader import Refused

# What a move is asked at: the number of moves so far, private ones too, and a little of their hash.
_REVISION = re.compile(r'"\d+-[0-9a-f]{6}\\?"')
_TEXTS = ("Rain", "Fear", "2", "")


class Leak(AssertionError):
    """The two games can be told apart."""


def without_revisions(text):
    return _REVISION.sub('"a revision"', text)


def compare(twins, outputs):
    for output in outputs:
        first, second = [str(output(twin)) for twin in twins]
        if first != second:
            lines = difflib.unified_diff(*[re.split(r"(?=<)|,", text) for text in (first, second)], n=2)
            raise Leak(f"{output.__name__} differs:\n" + "\n".join(list(lines)[2:40]))


def play(twins, step, seed):
    """Take the same step at both tables, with the same chance. A refusal must be the same too."""

    def refusal(twin):
        try:
            step(twin, random.Random(seed))
        except Refused as refused:
            return str(refused)
        finally:
            twin.wire.settle()
        return ""

    compare(twins, [refusal])


def use_any(tab, chance, is_allowed):
    """Use a control at random, as a rule the one that leads on, with something typed in its form."""
    controls = [control for control in tab.page.controls if control.kind != "file" and is_allowed(control)]
    leading = [control for control in controls if "primary" in control.attributes.get("class", "")]
    if not controls:
        return

    def any_text(field):
        return chance.choice(field.options or (("on", "") if field.kind == "checkbox" else _TEXTS))

    control = chance.choice(leading if leading and chance.random() < 0.6 else controls)
    fields = {field.name: any_text(field) for field in tab.page.sent_with(control) if chance.random() < 0.5}
    tab.use(control, any_text(control) if control.is_field else "", fields)


def shown(tab):
    """All that a tab shows and says, and its address."""
    return [tab.html, tab.said, tab.fragment]
