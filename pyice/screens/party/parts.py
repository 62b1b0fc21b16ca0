"""Pieces of view that both games' party pages share."""

from collections.abc import Sequence

from pyice.play.party import Rolled
from pyice.play.party_moves import AnyMember, AnyParty, Line
from pyice.screens.party.state import Table
from pyice.widgets import controls as ui
from pyice.widgets.html import Attribute, Child, Html, h
from pyice.widgets.shell.parts import words
from pyice.widgets.typed_faces import FACES

# The log has the news already, and the editor's dock has the foot of the screen.
WITHOUT_FOOT = ("log", "chronicle", "editor", "invite")
_ROLLING = "party-rolling"


def back(table: Table, place: str) -> Html:
    return ui.button("‹ Back", *table.way_to(place), class_="quiet table-back", aria_label="Back")


def rolling(*children: Child) -> Html:
    """Holds the `next_roll` and each `roll_button`. Enter rolls for nobody, as it cannot say for whom."""
    default = h("input", type="submit", disabled=True, hidden=True)
    return h("form.stack.party-rolling", default, children, method="dialog", id=_ROLLING)


def roll_button(label: Child, action: str, value: str, **attributes: Attribute) -> Html:
    sends: dict[str, Attribute] = {"data_action": action, "data_value": value, "form": _ROLLING}
    return h("button.button", label, type="submit", **sends, **attributes)


def next_roll(table: Table, chosen: Sequence[str], *controls: Child) -> Html:
    """What holds for one roll only, folded away under a line that says what is `chosen`."""
    faces = not table.visit and [
        ui.field("Real dice: what they showed", FACES, inputmode="numeric"),
        ui.hint("Type each face, or paste a dice bot’s answer. Then tap the roll."),
    ]
    summary = h("span", "Next roll: ", h("b", ", ".join(chosen))) if chosen else "More for the next roll"
    return ui.disclosure(summary, controls, faces, data_key="next-roll")


def members_view(table: Table, cards: Sequence[Html]) -> Child:
    """A card for each member, a player's own first."""
    keys = [one.key for one in table.game.players]
    ordered = [
        card
        for is_hers in (True, False)
        for key, card in zip(keys, cards)
        if (key == table.own_key) == is_hers
    ]
    return h("div.party-cards", ordered) if cards else h("p", "Nobody is here yet.")


def add_button(table: Table) -> Child:
    look = ui.button if table.game.players else ui.primary
    return not table.visit and look("Add a character", "show", "add")


def card(name: str, *children: Child) -> Html:
    return h("div.card.party-card", children, role="group", aria_label=name)


def name_view(table: Table, member: AnyMember, under: Child) -> Html:
    """Her name, which opens her sheet for those who may read it."""
    label: Child = [h("b", h("bdi", member.name)), " ", h("small", under)]
    if not table.moves_for(member.key):
        return h("p.party-name", label)
    return ui.control("party-name", *table.way_to("member", member.key), label)


def result_view(rolled: Rolled, dice: Child, verdict: str, tone: str, *lines: str) -> Html:
    title = h("p", h("b.verdict", verdict, class_=tone), " · ", rolled.heading())
    said = h("p", " ".join([line for line in lines if line]))
    return h("div.party-result", h("div.dice", dice), h("div", title, said), data_tumble=True)


def on_table(table: Table) -> Rolled | None:
    """A player's own latest roll. The GM has the latest of all."""
    party: AnyParty = table.game
    return party.roll_of(table.own_key) if table.visit else party.rolls[0] if party.rolls else None


def foot(table: Table, news: Sequence[str]) -> Child:
    """The roll on the table and the latest news. They stay in sight, and move no button."""
    latest = on_table(table)
    is_shown = latest is not None and table.screen == table.tab_of(latest)
    rolled = latest if is_shown and latest and table.chosen("put-away") != str(latest.step) else None
    lines = [
        h("p", one)
        for one in news
        if not (latest and is_shown and latest.sentence().startswith(one.rstrip("…")))
    ]
    tray = rolled is not None and [
        ui.button("×", "put-away", rolled.step, class_="quiet party-close", aria_label="Put the dice away"),
        table.rolled_view(rolled),
    ]
    return bool(rolled or lines) and h("div.party-tray", tray, bool(lines) and h("div.party-news", lines))


def glance_view(party: AnyParty) -> Child:
    """The whole party, for someone who only looks."""
    cards = [
        card(one.name, h("p", h("b", h("bdi", one.name))), h("p", one.standing())) for one in party.players
    ]
    rolled = [h("p.table-news", one.sentence()) for one in party.rolls[:1]]
    return [h("div.party-cards", cards), [h("p", line) for line in party.standing()], rolled]


def lines_view(lines: Sequence[Line]) -> Html:
    items = [h("li", h("p", text), words(said)) for text, said in reversed(lines)]
    return h("ol.party-log", items, aria_label="What has happened, newest first")
