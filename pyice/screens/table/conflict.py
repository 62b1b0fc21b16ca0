"""A conflict under way at the Table, from the draw to the narration."""

from dataclasses import replace

from pyice.ice.table.conflicts import as_it_stands, facing_stone, hidden_seats, ice_can_move
from pyice.ice.table.fields import PROSE_LENGTH
from pyice.ice.table.flow_moves import Award
from pyice.ice.table.game import BY_POST, Game
from pyice.ice.table.views import players_view
from pyice.screens.ice.board.announce import move_sentences
from pyice.screens.ice.board.controller import CONFLICT_TAPS, move_for
from pyice.screens.ice.board.declaring import declaring_view
from pyice.screens.ice.board.typed_faces import TYPE_FACES, faces_form, roll_button, sorted_warning
from pyice.screens.ice.parts.aftermath import aftermath_view
from pyice.screens.ice.parts.dice import name
from pyice.screens.ice.parts.leaves import leaves_view
from pyice.screens.ice.parts.put_back import draw_view
from pyice.screens.table.moves import take
from pyice.screens.table.posting import other_roll_button, posting_dock, posting_view, rolling_dock
from pyice.screens.table.previously import previously_card
from pyice.screens.table.private import private_fold
from pyice.screens.table.state import Table
from pyice.screens.table.steps import placing_step, recap, speaking_step, stakes_view
from pyice.text import listed
from pyice.widgets import controls as ui
from pyice.widgets.html import Child, h
from pyice.widgets.shell.parts import dock, heading, lazy_fold
from pyice.widgets.widget import Tap

ON_DEMAND = True


def conflict_view(table: Table) -> Child:
    return [table.is_back and previously_card(table.game), stakes_view(table.game, True), _step(table)]


def _step(table: Table) -> Child:
    game = table.game
    conflict, key = game.under_way(), _key(table)
    if conflict.step == "put-back":
        standing, hidden = as_it_stands(game), hidden_seats(game)
        return [
            heading("Put back any dice?"),
            ui.hint(
                "Tap a die to save it for later. Rolled dice are spent, and rolled Ice brings a black die."
            ),
            [
                [
                    draw_view(standing, seat, seat in hidden),
                    BY_POST in game.aids and declaring_view(game, seat),
                ]
                for seat in range(len(conflict.conflictees))
            ],
            BY_POST in game.aids and other_roll_button(game),
            _folds(
                table,
                bool(hidden) and private_fold(table, key, "What the referee’s hands leave", _left),
                lazy_fold(table, "faces", TYPE_FACES, lambda: faces_form(conflict, key)),
            ),
            rolling_dock(game) if BY_POST in game.aids else dock(roll_button()),
        ]
    if conflict.step == "place-ice":
        return [placing_step(conflict), _folds(table), posting_dock(game)]
    if conflict.step == "speak":
        skip = ui.quiet("Skip to the end", "choose", f"skip={game.conflicts}")
        if table.chosen("skip") != str(game.conflicts):
            return [speaking_step(table, game, key, True, skip), _folds(table), posting_dock(game)]
    facing = listed([member.name for member in facing_stone(game)])
    outcome = f"{table.game_id}-{game.conflicts}"
    changed = ui.text_area("What changed? (optional)", "outcome", rows=2, data_limit=PROSE_LENGTH)
    afterwards = lazy_fold(
        table,
        "afterwards",
        "The sacks afterwards",
        lambda: aftermath_view(as_it_stands(game), hidden_seats(game)),
    )
    return [
        heading("The referee narrates"),
        ui.hint(
            "Weave these together: every statement stands, and nobody has won. Tap one to write it down."
        ),
        recap(game, True),
        ui.form("finish", changed, value=outcome, id="outcome"),
        bool(facing) and ui.warning(f"When the conflict ends, {facing} will turn to stone."),
        _folds(table, afterwards),
        dock(
            conflict.step == "speak" and ui.button("Back", "choose", f"skip={game.conflicts}"),
            ui.submit("End the conflict", class_="primary", form="outcome"),
        ),
    ]


def _left(game: Game) -> Child:
    conflict = as_it_stands(game)
    return [
        [h("p", name(conflict.conflictees[at].name)), leaves_view(conflict, at)] for at in hidden_seats(game)
    ]


def _key(table: Table) -> str:
    """Names the field for this statement, so that each begins empty."""
    game = table.game
    return f"words-{table.game_id}-{game.conflicts}-{len(game.said)}"


def _folds(table: Table, *own: Child) -> Child:
    """A step's `own` folds, then those that every step has."""
    posting = BY_POST in table.game.aids and lazy_fold(
        table, "post", "Play by post", lambda: posting_view(table.game)
    )
    overruling = lazy_fold(table, "overrule", "Award a die, or overrule", lambda: _overruling(table.game))
    return h("div.table-folds", own, posting, overruling)


def _overruling(game: Game) -> Child:
    conflict = game.under_way()
    awards = [ui.chip(one.name, "show", f"member:{one.name}") for one in game.characters]
    return [
        bool(awards) and ui.chips("Award a die to", awards),
        ui.actions(
            not game.stakes and ui.button("Say what is at stake", "reword", f"{game.conflicts}-stakes"),
            ice_can_move(conflict) and ui.button("Move Ice", "lift-ice"),
            conflict.step != "put-back" and not conflict.spoken and ui.button("Roll again", "reroll"),
            ui.button("Call it off", "call-off", class_="danger"),
        ),
        ui.hint("The chronicle marks a second roll, and a conflict that is called off."),
    ]


def on_award_speaker(table: Table, tap: Tap) -> Table:
    due = table.game.under_way().next_statement
    return take(table, tap, Award(due.speaker, tap.value, "evocative")) if due else table


def moved(table: Table, tap: Tap) -> Table:
    """Take a move in the conflict, and say what follows from it."""
    after = take(table, tap, move_for(table.game, tap), then="play")
    return told_of(after.doing(*sorted_warning(table.game.conflict, tap)), tap)


def told_of(after: Table, tap: Tap) -> Table:
    if after.game.conflict is None:
        return after
    game = players_view(after.game)
    # Once the dice are rolled, nothing is said of sacks.
    if game.under_way().step != "put-back":
        return replace(after, say=move_sentences(game.under_way(), tap))
    return replace(after, say=move_sentences(as_it_stands(game), tap, hidden_seats(game)))


TAPS = {"award-speaker": on_award_speaker, **dict.fromkeys(CONFLICT_TAPS, moved)}
