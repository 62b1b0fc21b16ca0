"""The parts of a roller or a sheet: dials, dice of any shape, odds and boxes."""

from collections.abc import Sequence
from fractions import Fraction

from pyice import limits
from pyice.chances import percent, ratio
from pyice.text import capital
from pyice.values import NOTE_LENGTH
from pyice.widgets.controls import actions, chip, disclosure, field, one_field_form, quiet, stepper, text_area
from pyice.widgets.dice import die
from pyice.widgets.html import Child, Html, h
from pyice.widgets.widget import read_number

_BAR = 1000
# Said of a roll that is read on terms that were changed after it.
REREAD = "Same dice, new terms."


def dial(
    label: str, action: str, choices: Sequence[tuple[str, Child]], chosen: str, shown: bool = True
) -> Html:
    """One row of (value, label) from which exactly one is chosen."""
    row = h("div.dial", [chip(text, action, value, value == chosen) for value, text in choices])
    name = h("span.label", label, aria_hidden=True) if shown else None
    return h("div.field", name, row, role="group", aria_label=label)


def worded(words: Sequence[str]) -> list[tuple[str, str]]:
    """Choices for a dial or a menu, each named by its own word."""
    return [(word, capital(word)) for word in words]


def noted(text: str, note: str) -> Child:
    """A label with small print under it."""
    return [h("span", text), " ", h("small", note)]


def counter(label: str, count: int, action: str, lowest: int, highest: int, key: str | None = None) -> Html:
    """A stepper under its label, narrow enough to stand beside another in a `pair`."""
    name = h("span.label", label, aria_hidden=True)
    return h("div.field.counter", name, stepper(label, count, action, lowest, highest, key))


def line_field(
    label: Child,
    name: str,
    text: str,
    action: str,
    key: str | int | None = None,
    longest: int = limits.NAME_LENGTH,
) -> Html:
    """A line of the editor, which sends `action` with `key` as it is typed."""
    return field(label, name, text, data_action=action, data_value=key, data_limit=longest)


def line_form(
    label: Child,
    name: str,
    text: str,
    action: str,
    key: str | int | None = None,
    longest: int = limits.NAME_LENGTH,
) -> Html:
    """The same where each change is a move, so it is sent once, by a button. Its field is "line"."""
    return one_field_form(action, field(label, "line", text, data_limit=longest), "Save", key)


def note_field(label: Child, name: str, text: str, action: str, key: str | int | None = None) -> Html:
    """The same for free text."""
    return text_area(label, name, text, data_action=action, data_value=key, data_limit=NOTE_LENGTH)


def pair(*children: Child) -> Html:
    """Two columns."""
    return h("div.two-up", children)


def section(title: str, *children: Child) -> Html:
    """A titled part of a sheet."""
    return h("div.stack.tight.sheet-part", h("p.part-title", title), children, role="group", aria_label=title)


def sided_die(sides: int, face: int = 0, counts: bool = True, look: str = "c5") -> Html:
    """A die of any shape, blank until it has a face. One that does not count is drawn plain."""
    look = look if counts else "plain passed-over"
    label = f"d{sides}: {face}" + ("" if counts else ", not counted") if face else ""
    if sides == 6:
        return die(look, face, label)
    return h(
        "span.die.sided",
        face or None,
        class_=f"d{sides} {look}",
        data_face="number" if face else None,
        role="img" if face else None,
        aria_label=label or None,
    )


def tray(dice: Child, verdict: str = "", tone: str = "", *lines: str) -> Html:
    """Where the dice land. It is there before the roll too, so that the button under it stays put."""
    words = h("p.verdict", verdict, class_=tone) if verdict else h("p.hint", "Not rolled yet.")
    said = h("p", " ".join([line for line in lines if line])) if any(lines) else None
    return h("div.card.landing", h("div.dice", dice), words, said, data_tumble=True)


def odds_bar(terms: str, odds: Sequence[tuple[str, str, Fraction]], reasons: Sequence[str] = ()) -> Html:
    """What will be rolled, and each outcome's (name, tone, chance) as a bar and in figures."""
    bars, figures, start = [], [], 0
    for name, tone, chance in odds:
        width = _BAR * chance.numerator // chance.denominator
        bars.append(h("rect", class_=tone, x=start, width=width + 1 if chance else 0, height=1))
        figures.append(h("li", name, " ", h("b", percent(chance)), class_=tone))
        start += width
    fractions = [f"{name} {ratio(chance)}" for name, _, chance in odds]
    return h(
        "div.stack.tight.chances",
        h("p.lead", terms),
        h("svg", bars, viewBox=f"0 0 {_BAR} 1", preserveAspectRatio="none", aria_hidden=True),
        h("ul.outcomes", figures, aria_label="Odds"),
        h("p.hint", " ".join(reasons)) if reasons else None,
        disclosure("Exact odds", h("p", ", ".join(fractions), ".")),
    )


def roll_panel(*children: Child) -> Html:
    """What a sheet needs for a roll, drawn small enough for a phone's first screen."""
    return h("div.stack.roll-panel", children)


def boxes(ticked: int, count: int, look: str = "box") -> Html:
    """A row of boxes or tokens, for the eye alone: put the number beside it."""
    return h("span.marks", [h("i", class_=f"{look} on" if at < ticked else look) for at in range(count)])


def past_rolls(lines: Sequence[str]) -> Html | None:
    """The latest rolls, folded away."""
    rolls = [h("li", line) for line in lines]
    return disclosure("Latest rolls", h("ol.stack.tight", rolls)) if rolls else None


def read_faces(text: str) -> tuple[int, ...]:
    """The faces of a directive's `faces` option."""
    return tuple([read_number(word, "A face") for word in text.split(" ") if word])


def add_button(what: str, action: str, has_room: bool) -> Html | None:
    return actions(quiet(f"Add {what}", action)) if has_room else None


def remove_button(what: str, action: str, value: str | int) -> Html:
    return quiet("×", action, value, aria_label=f"Remove {what}")


def share_roll(rolled: bool) -> Html | None:
    """Share the roll on the table, where the button at the widget's foot shares the sheet."""
    return quiet("Share this roll", "share", "roll") if rolled else None
