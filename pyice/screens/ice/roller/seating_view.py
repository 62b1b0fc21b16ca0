"""The roller's screens before a conflict: its set-up, and a character who came by link."""

from functools import cache

from pyice import limits
from pyice.ice.cast import Character, Mook
from pyice.ice.notation.titles import TRUTHS
from pyice.ice.ready_made import READY_MADE, READY_MADE_MOOKS
from pyice.screens.ice.parts.colour_chooser import colour_chooser
from pyice.screens.ice.parts.dice import legend_of, name
from pyice.screens.ice.parts.emblems import emblem
from pyice.screens.ice.parts.sack_editor import sack_editor
from pyice.screens.ice.parts.sacks import sack_view
from pyice.screens.ice.parts.table_options import options_view
from pyice.screens.ice.roller.seating import Seating
from pyice.share.ice.links import character_link
from pyice.widgets import controls as ui
from pyice.widgets.html import Html, h, join, site_link


def seating_view(seating: Seating) -> Html:
    cast = seating.cast
    seats = [(str(seat), who.name) for seat, who in enumerate(cast)]
    cards = [_seat(seating, seat) for seat in range(len(cast))]
    size = ui.stepper("Dice to draw", seating.size, "size", 1, limits.DRAW)
    return join(
        h("ol.stack.tight", cards, aria_label="Seats, clockwise") if cast else ui.hint("Nobody is here yet."),
        ui.disclosure("Add someone", _newcomers(), open_=not cast),
        h(
            "div.beside",
            ui.select("Who started it", "initiator", seats, str(seating.initiator), data_action="initiator"),
            h("div.field", h("span.label", "Dice to draw"), size),
        ),
        ui.actions(ui.primary("Draw the dice", "draw"), ui.button("Roll and choose for us", "roll")),
        ui.disclosure("Table options", options_view(seating.options)),
        ui.disclosure(
            "Type in real dice", _typed("order-typed", "Ada: Sword 1 4 ice 2, Wit 3", "Show who speaks")
        ),
    )


def _seat(seating: Seating, seat: int) -> Html:
    who, is_open = seating.cast[seat], seating.editing == seat
    verb = "Close" if is_open else "Edit"
    toggle = ui.quiet(verb, "edit", seat, aria_expanded=is_open, aria_label=f"{verb} {who.name}")
    if is_open:
        body = _editor(who, seat)
    elif isinstance(who, Mook):
        body = ui.hint("Mook: ", ", ".join(who.characteristics))
    else:
        body = sack_view(who.sack, None, legend_of(who))
    return h("li.card.seat", ui.setting([emblem(who.name), name(who.name)], toggle), body)


def _editor(who: Character | Mook, seat: int) -> Html:
    words = ", ".join(who.characteristics) if isinstance(who, Mook) else ""
    return h(
        "div.stack",
        ui.name_field("Name", "name", who.name, data_action="rename", data_value=seat),
        bool(words) and ui.field("Characteristics", "words", words, data_action="reword", data_value=seat),
        isinstance(who, Character)
        and [sack_editor(who.sack, seat, legend_of(who)), colour_chooser(who.sack, who.colours, seat)],
        ui.actions(
            ui.button("Move up a seat", "move-up", seat) if seat else None,
            ui.button("Remove", "remove", seat, class_="danger"),
        ),
    )


# These are folded away, and never change.
@cache
def _newcomers() -> Html:
    first_mook = len(READY_MADE)
    return join(
        ui.chips("Ready-made", [ui.chip(who.name, "add", at) for at, who in enumerate(READY_MADE)]),
        ui.chips(
            "Mooks", [ui.chip(who.name, "add", first_mook + at) for at, who in enumerate(READY_MADE_MOOKS)]
        ),
        _typed("add-typed", "Ada: Sword 12, Wit 8\nThug (mook): Fists, Greed", "Add them"),
    )


@cache
def _typed(action: str, example: str, verb: str) -> Html:
    return ui.form(
        action,
        ui.text_area(
            "Type or paste, a line for each character", "text", placeholder=example, spellcheck="false"
        ),
        ui.actions(ui.submit(verb), h("a", "How to write it", href=site_link("python/notation/"))),
        class_="stack tight",
    )


def received_view(who: Character) -> Html:
    """Shown in place of the set-up until the reader decides what to do with her."""
    history = [h("p", line) for line in who.history.split("\n") if line]
    truths = bool(who.truths) and h("p", h("b", f"{TRUTHS}: "), who.truths)
    sack = sack_view(who.sack, None, legend_of(who))
    return join(
        h("div.card.stack", h("p.speaker", emblem(who.name), name(who.name)), history, truths, sack),
        ui.actions(
            h("a.button.primary", "Add to my Table", href=site_link(f"table/#{character_link(who)}")),
            ui.button("Try in a conflict", "seat-received"),
        ),
        ui.hint("Nothing has been saved. The Table keeps a character’s sack from week to week."),
    )
