"""Clocks drawn as clocks, and the controls that tick them."""

from pyice.icon.clock import MOST_CLOCKS, SIZES, Clock
from pyice.icon.party import IconParty
from pyice.icon.party_moves import SetClocks
from pyice.screens.party.moves import take
from pyice.screens.party.state import PartyTable
from pyice.screens.sheets.parts import line_form, remove_button
from pyice.values import amended, put
from pyice.widgets.controls import actions, button, disclosure, form, name_field, select, stepper, submit
from pyice.widgets.html import Child, Html, h
from pyice.widgets.item_keys import item_keys, place_of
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


def keys_of(clocks: tuple[Clock, ...]) -> list[str]:
    return item_keys([f"{clock.segments} {clock.name}" for clock in clocks])


def place_in(clocks: tuple[Clock, ...], key: str) -> int:
    return place_of(keys_of(clocks), key)


def edited(clocks: tuple[Clock, ...], tap: Tap) -> tuple[Clock, ...]:
    """The clocks after one of the `ACTIONS`."""
    if tap.name == "add-clock":
        return (*clocks, Clock(tap.field("name"), read_number(tap.field("segments"), "A clock's size")))
    key, _, change = tap.value.partition(":")
    place = place_in(clocks, key)
    if tap.name == "tick":
        return put(clocks, place, clocks[place].tick(read_number(change, "That")))
    return amended(clocks, place, name=tap.field("line")) if tap.name == "clock-name" else put(clocks, place)


def on_shared_clock(table: PartyTable[IconParty], tap: Tap) -> PartyTable[IconParty]:
    clocks = edited(table.game.clocks, tap)
    return table if clocks == table.game.clocks else take(table, tap, SetClocks(clocks))


def view(clocks: tuple[Clock, ...], *more: Child) -> Child:
    """The clocks, then a fold for adding and naming them, with `more` at its foot."""
    sizes = [(str(size), str(size)) for size in SIZES]
    fields = [name_field("New clock", "name"), select("Size", "segments", sizes, "6")]
    adding = form("add-clock", fields, submit("Add"), class_="beside new-clock")
    keyed = list(zip(clocks, keys_of(clocks)))
    return [
        h("div.clocks", [_card(clock, key) for clock, key in keyed]),
        disclosure(
            "Add or change clocks",
            adding if len(clocks) < MOST_CLOCKS else None,
            [_naming(clock, key, f"Clock {place + 1}") for place, (clock, key) in enumerate(keyed)],
            more,
        ),
    ]


def fill_button(clock: Clock, segments: int, value: str) -> Html:
    return button([clock_face(clock), f"Fill {segments}: {clock.name or 'Clock'}"], "tick-roll", value)


def offers(clocks: tuple[Clock, ...], segments: int, *more: Child) -> Html:
    """What a roll can be used for: a button for each clock that it could tick, and `more`."""
    buttons = [
        fill_button(clock, segments, key)
        for clock, key in zip(clocks, keys_of(clocks))
        if segments and not clock.full
    ]
    return actions(buttons, more)


def _card(clock: Clock, key: str) -> Html:
    name = clock.name or "Clock"
    title = h("p", h("b", name), " (full)" if clock.full else None)
    return h(
        "div.card", clock_face(clock), title, stepper(name, clock.filled, "tick", 0, clock.segments, key)
    )


def _naming(clock: Clock, key: str, label: str) -> Html:
    name = line_form(label, "name", clock.name, "clock-name", key)
    return h("div.beside", name, remove_button(clock.name or label, "remove-clock", key))
