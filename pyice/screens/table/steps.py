"""The steps of a conflict that look the same at the Table and on a distant player's phone."""

from pyice.ice.conflict import Conflict
from pyice.ice.conflictee import Conflictee
from pyice.ice.kinds import ICE
from pyice.ice.table.fields import PROSE_LENGTH
from pyice.ice.table.game import BY_POST, Game
from pyice.screens.ice.parts.aftermath import sense_sentence
from pyice.screens.ice.parts.dice import conflict_legends, legend_of, name, named_die
from pyice.screens.ice.parts.hands import hand_view
from pyice.screens.ice.parts.ladder import ladder_view
from pyice.screens.ice.parts.place_ice import placing_view
from pyice.screens.ice.parts.queue import turn_view
from pyice.screens.ice.parts.statements import MAGIC, order_view, subject
from pyice.screens.table.parts import reword_button, write_it_down
from pyice.screens.table.state import Table
from pyice.widgets import controls as ui
from pyice.widgets.html import Child, Html, h, join
from pyice.widgets.shell.parts import lazy_fold, words


def drawn_dice(game: Game, seat: Conflictee, below: Child = None) -> Html:
    """Someone else's draw or, once she has chosen, the dice that she keeps."""
    decided = seat.name in game.has_chosen
    dice = [named_die(kind, legend_of(seat.who)) for kind in (seat.kept if decided else seat.drawn)]
    whose = h("p", name(seat.name), " will roll" if decided else " has")
    return h("div.stack.tight", whose, h("div.draw", dice), below)


def placing_step(conflict: Conflict) -> Child:
    seat, legends = conflict.placing or 0, conflict_legends(conflict)
    return [placing_view(conflict.hands[seat], legends[seat], seat), hands(conflict, seat)]


def hands(conflict: Conflict, but: int | None = None) -> Child:
    legends = conflict_legends(conflict)
    return [hand_view(hand, legends[at], at) for at, hand in enumerate(conflict.hands) if at != but]


def speaking_step(table: Table, game: Game, key: str, is_referees: bool = False, skip: Child = None) -> Child:
    """`key` names the field for the statement's words."""
    conflict = game.under_way()
    # In a game by post the words are the whole of a statement, so their field is not folded away.
    label = "Write it, or paste it from the thread" if is_referees else "Write it"
    field = ui.text_area(label, key, data_limit=PROSE_LENGTH)
    is_by_post = BY_POST in game.aids if is_referees else table.screen == "post"
    turn = turn_view(conflict, field if is_by_post else write_it_down("Write it down", key))
    card = h(
        "div.table-speaker",
        ui.form("speak", turn, value=key),
        is_referees and ui.actions(_awards(game), skip),
    )
    return [card, queue(table, game, is_referees)]


def _awards(game: Game) -> Child:
    """Outside the statement's form, so that words half typed there are kept."""
    conflict = game.under_way()
    due = conflict.next_statement
    if due is None or game.member(due.speaker).role != "player":
        return None
    kinds = [group.characteristic for group in conflict.choices if group.characteristic != ICE]
    return [ui.quiet(f"Award a die of {word}", "award-speaker", word) for word in kinds]


def queue(table: Table, game: Game, is_referees: bool = False) -> Child:
    conflict = game.under_way()
    order, first = conflict.order, conflict.order.first
    names = [seat.name for seat in conflict.conflictees]
    said = [_said(game, at, is_referees) for at in range(len(game.said))]
    return [
        h("div", order_view(order, conflict_legends(conflict), len(said), said), data_tumble=True),
        not conflict.spoken
        and first is not None
        and lazy_fold(table, "ladder", order.reason, lambda: ladder_view(first, names)),
    ]


def recap(game: Game, is_referees: bool = False) -> Html:
    """Every statement in order, with its words if they were typed, for the referee to narrate from."""
    conflict, rows = game.under_way(), []
    for at, one in enumerate(conflict.order.statements):
        scope = h("span.hint", f"may reach {one.group.scope.reach} ")
        line = h("p", name(one.speaker), f" · {subject(one.group)} ", scope, one.group.magical and MAGIC)
        rows.append(h("li", line, _said(game, at, is_referees)))
    told = h("ol.table-recap", rows) if rows else h("p", conflict.order.reason)
    return h("div.card.stack.tight", told, conflict.sense is not None and ui.hint(sense_sentence(conflict)))


def stakes_view(game: Game, is_referees: bool = False) -> Html | None:
    button = is_referees and reword_button(f"{game.conflicts}-stakes", "the stakes")
    return (
        h("p.table-stakes", h("span.label", "At stake "), h("bdi", game.stakes), button)
        if game.stakes
        else None
    )


def _said(game: Game, at: int, can_reword: bool) -> Html:
    button = can_reword and reword_button(f"{game.conflicts}-{at + 1}", f"statement {at + 1}")
    return join(at < len(game.said) and words(game.said[at]), button)
