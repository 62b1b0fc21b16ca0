"""The referee's controls for play by post. A game at one table shows none of them."""

from pyice.ice.table.conflicts import waiting_for
from pyice.ice.table.game import BY_POST, Game
from pyice.widgets import controls as ui
from pyice.widgets.html import Child, Html, h
from pyice.widgets.table.games_view import link_form


def posting_view(game: Game) -> Child:
    """For a conflict under way."""
    waiting = ui.hint(f"Waiting for {waiting_for(game)}.")
    return [
        waiting,
        ui.button("Share with the players", "share", "post"),
        link_form("Paste the replies, or the whole thread"),
    ]


def ask_bot_button(game: Game, throw: str, form: str | None = None) -> Html | None:
    button = ui.button(f"Let a dice bot witness the {throw}", "ask-bot", form=form)
    return button if BY_POST in game.aids else None


def closing_view(game: Game) -> Html | None:
    """The post for whatever has just ended: a conflict, or a scene."""
    outcomes = game.this_scene.outcomes
    if BY_POST not in game.aids:
        return None
    if outcomes and outcomes[-1].number == game.conflicts:
        return h("div.actions", ui.button("Post the outcome", "share", "outcome"))
    if game.recent and not game.active:
        return h(
            "div.actions", ui.button(f"Post the end of scene {game.recent[-1].number}", "share", "scene")
        )
    return None
