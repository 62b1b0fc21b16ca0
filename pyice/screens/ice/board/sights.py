"""The parts of the board that everyone sees alike: dice, hands, the speaker and the statements."""

from collections.abc import Callable
from dataclasses import replace
from typing import TypeAlias

from pyice.ice.conflict import Conflict
from pyice.ice.conflictee import Conflictee
from pyice.ice.groups import Group
from pyice.ice.table.game import Game
from pyice.screens.ice.parts.aftermath import sense_sentence
from pyice.screens.ice.parts.dice import Legend, conflict_legends, group_dice, legend_of, name, named_die
from pyice.screens.ice.parts.hands import choice_button, hand_view
from pyice.screens.ice.parts.statements import MAGIC, order_view, subject
from pyice.widgets import controls as ui
from pyice.widgets.html import Child, Html, h, join

Reword: TypeAlias = "Callable[[str, str], Html] | None"


def stakes_view(game: Game, reword: Reword = None) -> Html | None:
    if not game.stakes:
        return None
    button = reword and reword(f"{game.conflicts}-stakes", "the stakes")
    return h("p.table-stakes", h("span.label", "At stake "), h("bdi", game.stakes), button)


def drawn_dice(game: Game, seat: Conflictee, below: Child = None) -> Html:
    """Someone else's draw or, once she has chosen, the dice that she keeps."""
    has_chosen = seat.name in game.has_chosen
    dice = [named_die(kind, legend_of(seat.who)) for kind in (seat.kept if has_chosen else seat.drawn)]
    whose = h("p", name(seat.name), " will roll" if has_chosen else " has")
    return h("div.stack.tight", whose, h("div.draw", dice), below)


def hands(conflict: Conflict, but: int | None = None) -> Child:
    legends = conflict_legends(conflict)
    return [hand_view(hand, legends[at], at) for at, hand in enumerate(conflict.hands) if at != but]


def speaker_card(game: Game, can_speak: bool = False, box: Child = None) -> Html:
    """The statement that is due, with a `box` above its buttons. They send "speak" with the group's word."""
    conflict = game.under_way()
    due, choices = conflict.order.statements[len(conflict.spoken)], conflict.choices
    terms = [_terms(group, legend_of(conflict.conflictees[due.seat].who)) for group in choices]
    body: Child = [h("div.choice", each) for each in terms]
    if can_speak and len(choices) == 1:
        body = [body, box, ui.actions(ui.primary("Said it", "speak", due.group.characteristic))]
    elif can_speak:
        advice = ui.hint("Make one of these statements now, then tap it. The rest come later this round.")
        buttons = [choice_button("speak", group.characteristic, each) for group, each in zip(choices, terms)]
        body = [advice, box, buttons]
    place = f"Statement {len(conflict.spoken) + 1} of {len(conflict.order.statements)}"
    top = h(
        "div", ui.hint(f"{place}, round {due.group.number}"), h("p.speaker", name(due.speaker), " speaks")
    )
    return h("div.turn.stack.tight", top, body, data_focus=can_speak and len(choices) > 1)


def _terms(group: Group, legend: Legend) -> Html:
    reach = h("span", f"May reach {group.scope.reach}.", [" ", MAGIC] if group.magical else None)
    return join(h("b", subject(group)), group_dice(group, legend), reach)


def queue(game: Game, reword: Reword = None, start: int = 0, stop: int | None = None) -> Html:
    """The speaking order, or its statements from `start` to `stop`, with what has been said."""
    conflict = game.under_way()
    order = replace(conflict.order, statements=conflict.order.statements[start:stop])
    said = [_said(game, at, reword) for at in range(start, len(game.said))]
    spoken = len(said) if conflict.step == "speak" else None
    return h("div", order_view(order, conflict_legends(conflict), spoken, said), data_tumble=True)


def recap(game: Game, reword: Reword = None) -> Html:
    """Every statement in order, with its words if they were typed, for the referee to narrate from."""
    conflict, rows = game.under_way(), []
    for at, turn in enumerate(conflict.order.statements):
        scope = h("span.hint", f"may reach {turn.group.scope.reach} ")
        line = h("p", name(turn.speaker), f" · {subject(turn.group)} ", scope, turn.group.magical and MAGIC)
        rows.append(h("li", line, _said(game, at, reword)))
    told = h("ol.table-recap", rows) if rows else h("p", conflict.order.reason)
    return h("div.card.stack.tight", told, conflict.sense is not None and ui.hint(sense_sentence(conflict)))


def _said(game: Game, at: int, reword: Reword) -> Html:
    text = "".join(game.said[at : at + 1])
    button = reword and reword(f"{game.conflicts}-{at + 1}", f"statement {at + 1}")
    return join(bool(text) and h("p.table-words", text, dir="auto"), button)
