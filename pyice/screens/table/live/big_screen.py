"""The players' view, large enough for a room: the scene, the dice, who speaks, how far, and what was said."""

from pyice.ice.table.game import Game
from pyice.ice.table.scenes import scene_title
from pyice.screens.ice.board.board import large_view
from pyice.screens.ice.board.sights import stakes_view
from pyice.screens.ice.parts.dice import legend_of, name
from pyice.screens.ice.parts.sacks import sack_view
from pyice.screens.table.previously import previously_card
from pyice.widgets import controls as ui
from pyice.widgets.html import Child, Html, h
from pyice.widgets.shell.parts import words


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
        large_view(game) if game.conflict else _scene(game),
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
    for member in [member for member in game.cast if member.role == "player" and member.key != but]:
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
