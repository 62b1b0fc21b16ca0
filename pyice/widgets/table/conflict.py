"""A conflict under way at the Table, from the draw to the narration."""

from dataclasses import replace

from pyice.ice.table.conflicts import as_it_stands, facing_stone, ice_can_move
from pyice.ice.table.game import Game
from pyice.share.table.post import post_of
from pyice.text import listed
from pyice.widgets import controls as ui
from pyice.widgets.conflict.announce import move_sentences
from pyice.widgets.conflict.controller import move_for
from pyice.widgets.conflict.typed_faces import TYPE_FACES, faces_form, roll_button
from pyice.widgets.html import Child, h
from pyice.widgets.ice.parts.aftermath import aftermath_view
from pyice.widgets.ice.parts.put_back import draw_view
from pyice.widgets.table.games_view import link_form
from pyice.widgets.table.moves import take
from pyice.widgets.table.parts import dock, heading, lazy_fold, write_it_down
from pyice.widgets.table.state import Table
from pyice.widgets.table.steps import placing_step, recap, speaking_step
from pyice.widgets.widget import Tap


def conflict_view(table: Table) -> Child:
    game = table.game
    conflict, standing, key = game.under_way(), as_it_stands(game), _key(table)
    if conflict.step == "put-back":
        return [
            heading("Put back any dice?"),
            ui.hint("Tap a die to save it for later. Everyone decides before anyone rolls."),
            [draw_view(standing, seat) for seat in range(len(conflict.conflictees))],
            _folds(table, lazy_fold(table, "faces", TYPE_FACES, lambda: faces_form(conflict, key))),
            dock(roll_button()),
        ]
    if conflict.step == "place-ice":
        return [placing_step(conflict), _folds(table)]
    if conflict.step == "speak":
        skip = ui.button("Skip to the end", "choose", "skip=on")
        if not table.chosen("skip"):
            return [speaking_step(table, conflict, key), _folds(table), dock(skip)]
    facing = listed([member.name for member in facing_stone(game)])
    outcome = f"{table.game_id}-{game.conflicts}"
    afterwards = lazy_fold(table, "afterwards", "The sacks afterwards", lambda: aftermath_view(standing))
    return [
        heading("The referee narrates"),
        ui.hint("Weave these together. Every statement stands, and nobody has won on the dice."),
        recap(conflict, game.said),
        ui.form("finish", write_it_down("Write down the outcome", "outcome"), value=outcome, id="outcome"),
        bool(facing) and ui.warning(f"When the conflict ends, {facing} will turn to stone."),
        _folds(table, afterwards),
        dock(
            conflict.step == "speak" and ui.button("Back", "choose", "skip=on"),
            ui.submit("End the conflict", class_="primary", form="outcome"),
        ),
    ]


def _key(table: Table) -> str:
    """Names the field for this statement, so that each begins empty."""
    game = table.game
    return f"words-{table.game_id}-{game.conflicts}-{len(game.said)}"


def _folds(table: Table, *own: Child) -> Child:
    """A step's `own` folds, then those that every step has."""
    posting = lazy_fold(table, "post", "Play by post", lambda: _posting(table))
    overruling = lazy_fold(table, "overrule", "Award a die, or overrule", lambda: _overruling(table.game))
    return h("div.table-folds", own, posting, overruling)


def _posting(table: Table) -> Child:
    waiting = ui.hint(f"Waiting for {post_of(table.game_id, table.open).waiting_for}.")
    return [waiting, ui.button("Share with the players", "share", "post"), link_form()]


def _overruling(game: Game) -> Child:
    conflict = game.under_way()
    awards = [ui.chip(one.name, "show", f"member:{one.name}") for one in game.characters]
    return [
        bool(awards) and ui.chips("Award a die to", awards),
        ui.actions(
            ice_can_move(conflict) and ui.button("Move Ice", "lift-ice"),
            conflict.step != "put-back" and not conflict.spoken and ui.button("Roll again", "reroll"),
            ui.button("Call it off", "call-off", class_="danger"),
        ),
        ui.hint("The chronicle marks a second roll, and a conflict that is called off."),
    ]


def moved(table: Table, tap: Tap) -> Table:
    """Take a move in the conflict, and say what follows from it."""
    after = take(table, move_for(table.game, tap), then="play")
    conflict = after.game.conflict
    return replace(after, say=move_sentences(conflict, tap)) if conflict and not after.question else after
