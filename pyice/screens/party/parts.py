"""Pieces of view that both games' party pages share."""

from collections.abc import Callable, Sequence
from typing import Any

from pyice.errors import PyiceError
from pyice.play.log import Entry
from pyice.play.move import REFEREE
from pyice.play.party import Rolled
from pyice.play.party_moves import AnyMember, AnyParty, Line
from pyice.play.seat import LOCAL, Seat
from pyice.screens.party.moves import news_of
from pyice.screens.party.state import Table
from pyice.text import capital
from pyice.widgets import controls as ui
from pyice.widgets.html import Attribute, Child, Html, h
from pyice.widgets.shell.parts import words
from pyice.widgets.typed_faces import FACES

# The log has the news already, and the editor's dock has the foot of the screen.
WITHOUT_FOOT = ("log", "chronicle", "editor", "invite")
_FACES_FORM = "party-faces"


def back(table: Table, place: str) -> Html:
    return ui.button("‹ Back", *table.way_to(place), class_="quiet table-back", aria_label="Back")


def rolling(*children: Child) -> Html:
    """Holds the terms, the `next_roll` and each `roll_button`."""
    return h("div.stack.party-rolling", children)


def roll_button(label: Child, action: str, value: str, **attributes: Attribute) -> Html:
    """It sends any faces that have been typed, and nothing else uses them up."""
    return ui.button(label, action, value, form=_FACES_FORM, **attributes)


def toggle(table: Table, label: Child, pick: str) -> Html:
    return ui.chip(label, "choose", f"{pick}=on", bool(table.chosen(pick)))


def set_by_gm(terms: str) -> Html:
    """What a player has in place of the GM's dials."""
    return h("p.party-chosen", "Terms: ", h("b", terms), aria_live="polite")


def faces_form(roller: Any = None) -> Html:
    """The faces for the next roll. Those that are typed for one `roller` are never another's."""
    # Enter rolls nothing, as it cannot say which roll.
    default = h("input", type="submit", disabled=True, hidden=True)
    label = f"Real dice: what {roller.name} rolled" if roller else "Real dice: what they showed"
    field = ui.field(label, FACES, inputmode="numeric")
    hint = ui.hint("Type each face, or paste a dice bot’s answer. Then tap the roll.")
    whose = roller.key if roller else None
    return h("form.stack.tight", default, field, hint, method="dialog", id=_FACES_FORM, data_value=whose)


def next_roll(table: Table, chosen: Sequence[str], *controls: Child, roller: Any = None) -> Html:
    """What holds for one roll only, folded away under a line that says what is `chosen`."""
    summary: Child = ["Next roll: ", h("b", ", ".join(chosen))] if chosen else "More for the next roll"
    faces = table.seat.carrier == LOCAL and faces_form(roller)
    return ui.disclosure(h("span.party-chosen", summary), controls, faces, data_key="next-roll")


def members_view(table: Table, card_of: Callable[[Any], Html]) -> Child:
    """A card for each member, a player's own first."""
    members = sorted(table.game.players, key=lambda member: member.key != table.own_key)
    return (
        h("div.party-cards", [card_of(member) for member in members])
        if members
        else h("p", "Nobody is here yet.")
    )


def add_button(table: Table) -> Child:
    look = ui.button if table.game.players else ui.primary
    return not table.visit and look("Add a character", "show", "add")


def card(name: str, *children: Child) -> Html:
    return h("div.card.party-card", children, role="group", aria_label=name)


def name_view(table: Table, member: AnyMember, under: Child) -> Html:
    """Her name, which opens her sheet for those who may read it."""
    label: Child = [h("b", h("bdi", member.name)), " ", h("small", under)]
    if member.key not in table.editable:
        return h("p.party-name", label)
    return ui.control("party-name", *table.way_to("member", member.key), label)


def result_view(rolled: Rolled, dice: Child, verdict: str, tone: str, *lines: str) -> Html:
    title = h("p", h("b.verdict", verdict, class_=tone), " · ", rolled.heading())
    said = h("p", " ".join([line for line in lines if line]))
    return h("div.party-result", h("div.dice", dice), h("div", title, said), data_tumble=True)


def _rolls_here(table: Table) -> list[Rolled]:
    """The rolls that this seat sees on this tab, newest first. A player sees her own."""
    rolls = [rolled for rolled in table.game.rolls if table.seat.actor in (REFEREE, rolled.who)]
    return [rolled for rolled in rolls if table.screen == table.tab_of(rolled)]


def _in_tray(table: Table, rolls: list[Rolled]) -> list[Rolled]:
    """The latest roll, and those from which she has something still to do."""
    put_away = table.chosen("put-away").split(" ")
    unfinished = {move.who for kind in table.follow_ups for move in table.seat.may(kind)}

    def stays(rolled: Rolled) -> bool:
        # A roll from another device does not sweep away the one that she is dealing with.
        is_in_hand = str(rolled.step) == table.chosen("rolled-here") and rolled.who in unfinished
        return (rolled is rolls[0] or is_in_hand) and str(rolled.step) not in put_away

    return [rolled for rolled in rolls if table.is_due(rolled) or stays(rolled)]


def _tray_roll(table: Table, rolled: Rolled) -> Html:
    away = ui.button("×", "put-away", rolled.step, class_="quiet party-close", aria_label="Put the dice away")
    return h("div.party-roll", not table.is_due(rolled) and away, table.rolled_view(rolled))


def _pending(seat: Seat[Any]) -> list[Html]:
    """What her moves will have done once the GM's device has taken them."""
    party, lines = seat.view, []
    for move in seat.sent:
        try:
            entry = Entry(party, move, move.apply(party))
        except PyiceError:
            told = f"{capital(move.called)}."  # it waits for its dice
        else:
            party, told = entry.after, " ".join(news_of(entry))
        lines.append(h("p.party-pending", h("b", "Pending: "), told))
    return lines


def foot(table: Table, news: Sequence[str]) -> Child:
    """The rolls on the table and the latest news. They stay in sight, and move no button."""
    rolls = _rolls_here(table)
    told = [rolled.sentence() for rolled in rolls]
    # A long line of news ends in an ellipsis.
    others = [h("p", line) for line in news if not any(text.startswith(line[:-1]) for text in told)]
    lines, shown = (
        _pending(table.seat) or others,
        [_tray_roll(table, rolled) for rolled in _in_tray(table, rolls)],
    )
    # The tray grows upwards, so what comes later goes above the buttons that she may be reaching for.
    return bool(shown or lines) and h("div.party-tray", bool(lines) and h("div.party-news", lines), shown)


def glance_view(party: AnyParty) -> Child:
    """The whole party, for someone who only looks."""
    cards = [
        card(member.name, h("p", h("b", h("bdi", member.name))), h("p", member.standing()))
        for member in party.players
    ]
    latest = [h("p.table-news", rolled.sentence()) for rolled in party.rolls[:1]]
    return [h("div.party-cards", cards), [h("p", line) for line in party.standing()], latest]


def lines_view(lines: Sequence[Line]) -> Html:
    items = [h("li", h("p", text), words(said)) for text, said in reversed(lines)]
    return h("ol.party-log", items, aria_label="What has happened, newest first")
