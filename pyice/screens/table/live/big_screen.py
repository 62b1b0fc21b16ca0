"""The players' view, large enough for a room: the scene, the dice, who speaks, how far, and what was said."""

from dataclasses import replace

from pyice.ice.table.game import Game
from pyice.ice.table.scenes import scene_title
from pyice.screens.ice.parts.dice import conflict_legends, group_dice, legend_of, name
from pyice.screens.ice.parts.sacks import sack_view
from pyice.screens.ice.parts.statements import MAGIC, order_view, subject
from pyice.screens.table.previously import previously_card
from pyice.screens.table.steps import drawn_dice, hands, stakes_view
from pyice.widgets import controls as ui
from pyice.widgets.html import Child, Html, h, join
from pyice.widgets.shell.parts import words

# So many statements fit on either side of the one that is due.
_BEFORE, _AFTER = 3, 5


def big_screen(game: Game, *notices: Child, leave: Child = None) -> Html:
    """`game` is an onlooker's view."""
    scene = game.this_scene
    place = ui.hint(" · ".join([text for text in (game.name, scene.place) if text]))
    top = h("div.table-row", h("div", h("h2", scene_title(game.scene, scene)), place), leave)
    return h(
        "div.live-big.stack",
        top,
        notices,
        stakes_view(game),
        _conflict(game) if game.conflict else _scene(game),
        tabindex=0,
    )


def _scene(game: Game) -> Child:
    scene = game.this_scene
    told: Child = [words(scene.opening), [words(outcome.text) for outcome in scene.outcomes[-1:]]]
    return h(
        "div.live-halves",
        h("div.stack", told if game.scene_has_begun else previously_card(game)),
        sacks_view(game),
    )


def sacks_view(game: Game, but: str = "") -> Html:
    cards = []
    for member in [one for one in game.cast if one.role == "player" and one.key != but]:
        who = member.character
        sack = ui.hint("Turned to stone") if member.stone else sack_view(who.sack, None, legend_of(who))
        cards.append(
            h(
                "li.card.stack.tight",
                h("p", name(who.name)),
                sack,
                who.truths and h("p.table-truths", who.truths, dir="auto"),
            )
        )
    return h("ul.stack.tight", cards)


def draws_view(game: Game, but: str = "") -> Child:
    return [drawn_dice(game, seat) for seat in game.under_way().conflictees if seat.name != but]


def _conflict(game: Game) -> Child:
    conflict = game.under_way()
    if conflict.step == "put-back":
        return [h("p.speaker", "Put back any dice?"), h("div.live-halves", draws_view(game))]
    if conflict.placing is not None:
        return [
            h("p.speaker", name(conflict.hands[conflict.placing].name), " places Ice"),
            h("div.live-halves", hands(conflict)),
        ]
    due, legends, spoken = conflict.next_statement, conflict_legends(conflict), len(game.said)
    turn: Child = h("p.speaker", "The referee narrates")
    if due:
        choices = [
            h(
                "div.choice",
                h("b", subject(group)),
                group_dice(group, legends[due.seat]),
                h("span", f"May reach {group.scope.reach}. ", group.magical and MAGIC),
            )
            for group in conflict.choices
        ]
        turn = [h("p.speaker", name(due.speaker), " speaks"), choices]
    first = max(0, spoken - _BEFORE) if due else 0
    order = replace(conflict.order, statements=conflict.order.statements[first : spoken + _AFTER])
    said = [join(words(text)) for text in game.said[first:]]
    return h("div.live-halves", h("div.turn.stack", turn), order_view(order, legends, spoken - first, said))
