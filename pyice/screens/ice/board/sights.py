"""The parts of the board that everyone sees alike: dice, hands, the speaker and the statements."""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache
from typing import TypeAlias

from pyice.ice.conflict import Conflict
from pyice.ice.conflictee import Conflictee
from pyice.ice.groups import Group
from pyice.ice.table.game import Game, Member
from pyice.screens.ice.parts.aftermath import sense_sentence
from pyice.screens.ice.parts.cards import portrait
from pyice.screens.ice.parts.dice import Legend, conflict_legends, group_dice, legend_of, name, named_die
from pyice.screens.ice.parts.emblems import emblem
from pyice.screens.ice.parts.hands import choice_button, hand_view
from pyice.screens.ice.parts.statements import MAGIC, MAGIC_MARK, order_view, subject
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
    has_chosen, member = seat.name in game.has_chosen, game.member(seat.name)
    dice = [named_die(kind, legend_of(seat.who)) for kind in (seat.kept if has_chosen else seat.drawn)]
    is_choosing = member.role == "player" and not has_chosen
    state = " is choosing" if is_choosing else " will roll" if has_chosen else " has"
    whose = h("p.whose", _face(member), h("span", name(seat.name), state))
    return h("div.stack.tight", whose, h("div.draw", dice), below, class_="choosing" if is_choosing else None)


def _face(member: Member) -> Html:
    """A sack of the referee's is hidden, and so is its frost."""
    return portrait(member.who) if member.role == "player" else h("span.portrait", emblem(member.name))


def hands(conflict: Conflict, but: int | None = None) -> Child:
    legends = conflict_legends(conflict)
    return [hand_view(hand, legends[at], at) for at, hand in enumerate(conflict.hands) if at != but]


def speaker_card(game: Game, can_speak: bool = False, box: Child = None, is_hers: bool = False) -> Html:
    """The statement that is due, with a `box`. Among several, a tap sends "speak" with the group's word."""
    conflict = game.under_way()
    due, choices = conflict.order.statements[len(conflict.spoken)], conflict.choices
    terms = [_terms(group, legend_of(conflict.conflictees[due.seat].who), is_hers) for group in choices]
    body: Child = [[h("div.choice", each) for each in terms], box]
    if can_speak and len(choices) > 1:
        advice = ui.hint("Make one of these statements now, then tap it. The rest come later this round.")
        buttons = [choice_button("speak", group.characteristic, each) for group, each in zip(choices, terms)]
        body = [box, advice, buttons]
    place = ui.hint(
        f"Statement {len(conflict.spoken) + 1} of {len(conflict.order.statements)}, round {due.group.number}"
    )
    top = h(
        "div.whose",
        _face(game.member(due.speaker)),
        h("div", place, h("p.speaker", name(due.speaker), ", what do you do?" if is_hers else " speaks")),
    )
    return h("div.turn.stack.tight", top, body, data_focus=can_speak and len(choices) > 1)


def _terms(group: Group, legend: Legend, is_hers: bool) -> Html:
    scope = f"{'Your words can' if is_hers else 'May'} reach {group.scope.reach}."
    reach = h("span.hint" if is_hers else "span", scope, group.magical and [" ", MAGIC])
    return join(h("b", subject(group)), group_dice(group, legend), reach)


def queue(game: Game, start: int = 0, stop: int | None = None, hers: int | None = None) -> Html:
    """The speaking order from `start` to `stop`, with the turns of the seat that is `hers` marked."""
    conflict = game.under_way()
    order = replace(conflict.order, statements=conflict.order.statements[start:stop])
    spoken = len(game.said) - start if conflict.step == "speak" else None
    listing = order_view(order, conflict_legends(conflict), spoken, is_brief=True, hers=hers)
    return h("div", listing, data_tumble=True)


def recap(
    game: Game, reword: Reword = None, start: int = 0, stop: int | None = None, has_dice: bool = False
) -> Html:
    """The statements from `start` to `stop`, as a story. The whole of it ends with what the Sense felt."""
    conflict = game.under_way()
    rows = [
        _statement(game, at, reword, has_dice) for at in range(len(conflict.order.statements))[start:stop]
    ]
    told = h("ol.table-recap", rows) if rows else h("p", conflict.order.reason)
    return join(told, stop is None and conflict.sense is not None and ui.hint(sense_sentence(conflict)))


def newest_statement(game: Game, reword: Reword = None) -> Html:
    """The one that the speaker must answer."""
    return h("ol.table-recap.newest", _statement(game, len(game.said) - 1, reword))


def _statement(game: Game, at: int, reword: Reword, has_dice: bool = False) -> Html:
    turn, text = game.under_way().order.statements[at], "".join(game.said[at : at + 1])
    button = reword(f"{game.conflicts}-{at + 1}", f"statement {at + 1}").markup if reword else ""
    who = game.under_way().conflictees[turn.seat].who
    dice = group_dice(turn.group, legend_of(who)).markup if has_dice else ""
    return _said(turn.speaker, subject(turn.group), turn.group.magical, text, dice + button)


# A tap adds one, and the rest are as they were.
@lru_cache(maxsize=64)
def _said(speaker: str, about: str, is_magical: bool, text: str, beside: str) -> Html:
    who = h("p.said-by", name(speaker), f" · {about} ", is_magical and MAGIC_MARK)
    words = bool(text) and h("p.table-words", text, dir="auto")
    return h("li", emblem(speaker), who, words, Html(beside))
