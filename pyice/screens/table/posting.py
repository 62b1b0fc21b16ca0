"""The referee's controls for play by post. A game at one table shows none of them."""

from pyice.ice.table.chance import has_numbers_to_roll
from pyice.ice.table.conflicts import awaited, waiting_for
from pyice.ice.table.game import BY_POST, Game
from pyice.widgets import controls as ui
from pyice.widgets.html import Child, Html, h
from pyice.widgets.shell.game_list import link_form
from pyice.widgets.shell.parts import dock


def posting_view(game: Game) -> Child:
    """For a conflict under way."""
    waiting = ui.hint(f"Waiting for {waiting_for(game)}.")
    return [
        waiting,
        ui.button("Share with the players", "post-conflict"),
        link_form("Paste replies, or the thread"),
    ]


def ask_bot_button(game: Game, throw: str, form: str | None = None) -> Html | None:
    button = ui.button(f"Let a dice bot witness the {throw}", "ask-bot", form=form)
    return button if BY_POST in game.aids else None


def posting_dock(game: Game) -> Html | None:
    """While a player's move is due, the referee's next act is to post."""
    is_due = BY_POST in game.aids and awaited(game)
    return dock(ui.button(f"Post it for {waiting_for(game)}", "post-conflict")) if is_due else None


def rolling_dock(game: Game) -> Html:
    is_due = bool(awaited(game))
    look = ui.button if is_due else ui.primary
    roll = (
        look("Ask the dice bot", "ask-bot") if _needs_bot(game) else look("Roll", "roll", form="typed-faces")
    )
    return dock(roll, is_due and ui.primary("Post it", "post-conflict"))


def other_roll_button(game: Game) -> Html | None:
    """Whichever way of rolling is not in the dock."""
    if _needs_bot(game):
        return ui.button("Roll here, with no bot", "roll", form="typed-faces")
    return None if game.witness.draw else ask_bot_button(game, "roll")


def _needs_bot(game: Game) -> bool:
    return bool(game.witness.draw) and not has_numbers_to_roll(game)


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
