"""Clocks drawn as clocks, and the controls that tick them."""

from collections.abc import Callable

from pyice.icon.clock import MOST_CLOCKS, SIZES, Clock
from pyice.icon.wording import clock_line
from pyice.screens.sheets.parts import line_field, remove_button
from pyice.values import amended, entry, put
from pyice.widgets.controls import actions, button, disclosure, form, name_field, select, stepper, submit
from pyice.widgets.html import Child, Html, h
from pyice.widgets.widget import Tap, read_number

ACTIONS = ("tick", "add-clock", "remove-clock", "clock-name")


def clock_face(clock: Clock) -> Html:
    """A circle cut into segments, filled clockwise from the top."""
    # The filling is a dashed stroke as wide as the radius, which needs no trigonometry.
    dashes = f"{clock.filled} {clock.segments}"
    filling = h("circle.filling", r=10, pathLength=clock.segments, stroke_dasharray=dashes)
    turns = [f"rotate({360 * at // clock.segments})" for at in range(clock.segments)]
    return h(
        "svg.clock",
        h("circle.face", r=20),
        filling if clock.filled else None,
        [h("path", d="M0 0V-20", transform=turn) for turn in turns],
        h("circle.rim", r=20),
        class_="full" if clock.full else None,
        viewBox="-22 -22 44 44",
        role="img",
        aria_label=f"{clock.filled} of {clock.segments} segments filled",
    )


def ticked(clocks: tuple[Clock, ...], place: int, segments: int) -> tuple[tuple[Clock, ...], str]:
    clock = entry(clocks, place).tick(segments)
    return put(clocks, place, clock), clock_line(clock) + "."


def edited(clocks: tuple[Clock, ...], tap: Tap) -> tuple[tuple[Clock, ...], str]:
    """The clocks after one of the `ACTIONS`, and what happened."""
    if tap.name == "tick":
        return ticked(clocks, *tap.numbers)
    if tap.name == "add-clock":
        clock = Clock(tap.field("name"), read_number(tap.field("segments"), "A clock's size"))
        return (*clocks, clock), clock_line(clock) + "."
    if tap.name == "clock-name":
        return amended(clocks, tap.number, name=tap.text), ""
    return put(clocks, tap.number), "Clock removed."


def view(clocks: tuple[Clock, ...], *more: Child, line: Callable[..., Html] = line_field) -> Child:
    """The clocks, then a fold for adding and naming them, with `more` at its foot."""
    sizes = [(str(size), str(size)) for size in SIZES]
    fields = [name_field("New clock", "name"), select("Size", "segments", sizes, "6")]
    adding = form("add-clock", fields, submit("Add"), class_="beside new-clock")
    return [
        h("div.clocks", [_card(clock, at) for at, clock in enumerate(clocks)]),
        disclosure(
            "Add or change clocks",
            adding if len(clocks) < MOST_CLOCKS else None,
            [_naming(clock, at, line) for at, clock in enumerate(clocks)],
            more,
        ),
    ]


def offers(clocks: tuple[Clock, ...], segments: int, *more: Child) -> Html:
    """What a roll can be used for: a button for each clock that it could tick, and `more`."""
    buttons = [
        button([clock_face(clock), f"Fill {segments}: {clock.name or 'Clock'}"], "tick-roll", at)
        for at, clock in enumerate(clocks)
        if segments and not clock.full
    ]
    return actions(buttons, more)


def _card(clock: Clock, at: int) -> Html:
    name = clock.name or "Clock"
    title = h("p", h("b", name), " (full)" if clock.full else None)
    return h("div.card", clock_face(clock), title, stepper(name, clock.filled, "tick", 0, clock.segments, at))


def _naming(clock: Clock, at: int, line: Callable[..., Html]) -> Html:
    label = f"Clock {at + 1}"
    name = line(label, "name", clock.name, "clock-name", at)
    return h("div.beside", name, remove_button(clock.name or label, "remove-clock", at))
