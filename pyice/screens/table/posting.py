"""The referee's controls for play by post. A game at one table shows none of them."""

from pyice.ice.table.chance import has_numbers_to_roll
from pyice.ice.table.conflicts import awaited, waiting_for
from pyice.ice.table.game import BY_POST, Game
from pyice.widgets import controls as ui
from pyice.widgets.html import Child, Html
from pyice.widgets.shell.game_list import link_form
from pyice.widgets.shell.parts import dock


def post_button(label: str, game: Game, what: str = "post", is_next: bool = False) -> Html:
    """It belongs to the statement's form, so that it never passes over words that have just been typed."""
    form = "statement" if game.under_way().step == "speak" else None
    return (ui.primary if is_next else ui.button)(label, "post-conflict", what, form=form)


def posting_view(game: Game) -> Child:
    """For a conflict under way."""
    waiting = ui.hint(f"Waiting for {waiting_for(game)}.")
    return [
        waiting,
        post_button("Share with the players", game),
        link_form("Paste replies, or the thread"),
    ]


def ask_bot_button(game: Game, throw: str, form: str | None = None) -> Html | None:
    button = ui.button(f"Let a dice bot witness the {throw}", "ask-bot", form=form)
    return button if BY_POST in game.aids else None


def posting_dock(game: Game) -> Html | None:
    """While a player's move is due, the referee's next act is to post."""
    is_due = BY_POST in game.aids and awaited(game)
    return dock(post_button(f"Post it for {waiting_for(game)}", game)) if is_due else None


def rolling_dock(game: Game) -> Html:
    is_due = bool(awaited(game))
    look = ui.button if is_due else ui.primary
    roll = (
        look("Ask the dice bot", "ask-bot") if _needs_bot(game) else look("Roll", "roll", form="typed-faces")
    )
    return dock(roll, is_due and post_button("Post it", game, is_next=True))


def other_roll_button(game: Game) -> Html | None:
    """Whichever way of rolling is not in the dock."""
    if _needs_bot(game):
        return ui.button("Roll here, with no bot", "roll", form="typed-faces")
    return None if game.witness.draw else ask_bot_button(game, "roll")


def _needs_bot(game: Game) -> bool:
    return bool(game.witness.draw) and not has_numbers_to_roll(game)


def closing_view(game: Game) -> Html | None:
    """The post for whatever has just ended: a conflict, or a scene."""
    if BY_POST not in game.aids:
        return None
    outcomes = [outcome for scene in (*game.recent, game.this_scene) for outcome in scene.outcomes]
    has_outcome = bool(outcomes) and outcomes[-1].number == game.conflicts
    if has_outcome and game.this_scene.outcomes:
        return ui.actions(ui.button("Post the outcome", "share", "outcome"))
    if game.recent and not game.active:
        return ui.actions(ui.button(f"Post the end of scene {game.recent[-1].number}", "share", "scene"))
    if game.conflicts and game.active and not has_outcome:
        return ui.actions(ui.button("Post that the conflict is called off", "share", "outcome"))
    return None
