"""Editing a sack a die at a time. `key` tells apart several sacks in one widget."""

from pyice import limits
from pyice.checks import whole
from pyice.errors import RuleError
from pyice.ice.kinds import clean_characteristic, kind_name
from pyice.ice.sack import Sack
from pyice.screens.ice.parts.dice import Legend, look
from pyice.text import counted
from pyice.widgets.controls import field, one_field_form, quiet, setting, stepper
from pyice.widgets.dice import die
from pyice.widgets.html import Html, h
from pyice.widgets.widget import Tap

# The first number of each one's value is the editor's key.
SACK_ACTIONS = ("sack-step", "sack-drop", "sack-add")


def sack_editor(sack: Sack, key: int = 0, legend: Legend = ()) -> Html:
    """A stepper for each kind of die, and a field for a new characteristic."""
    words = sack.words
    rows = []
    for at, (kind, count) in enumerate(sack.counts):
        label = kind_name(kind)
        drop = None
        if count == 0 and kind in words:
            drop = quiet("Remove", "sack-drop", f"{key}:{at}", aria_label=f"Remove {label}")
        control = stepper(label, count, "sack-step", 0, limits.SACK_DICE, f"{key}:{at}")
        rows.append(setting(h("span.kind", die(look(kind, legend or words)), " ", label), [drop, control]))
    word = field(
        "New characteristic", "word", placeholder="One word", autocapitalize="words", enterkeyhint="done"
    )
    return h("div.stack.tight.sack-editor", rows, one_field_form("sack-add", word, "Add", key))


def edit_sack(sack: Sack, tap: Tap) -> Sack:
    """Apply one of `SACK_ACTIONS`."""
    if tap.name == "sack-add":
        word = clean_characteristic(tap.field("word"))
        if sack.find(word):
            raise RuleError(f"{sack.find(word)} is in the sack already.")
        return sack.add(word)
    _, at, *change = tap.numbers
    kind, count = sack.counts[whole(at, "The row", 0, len(sack.counts) - 1)]
    return sack.with_count(kind, max(0, count + change[0])) if change else sack.without(kind)


def edit_sentence(sack: Sack, tap: Tap) -> str:
    """For a screen reader: what one of `SACK_ACTIONS` left in the sack."""
    total = f"{counted(sack.characteristic_dice, 'characteristic die', 'characteristic dice')} in all."
    if tap.name != "sack-step":
        return f"{'Added' if tap.name == 'sack-add' else 'Removed'}. {total}"
    kind, count = sack.counts[tap.numbers[1]]
    return f"{kind_name(kind)} {count}. {total}"
