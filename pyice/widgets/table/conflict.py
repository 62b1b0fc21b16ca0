"""A conflict under way at the Table, from the draw to the narration."""

from dataclasses import replace

from pyice.checks import whole
from pyice.dice import Dice
from pyice.ice.conflict import Conflict
from pyice.ice.table.actions import Action as Move
from pyice.ice.table.conflict_moves import as_it_stands, facing_stone, ice_can_move
from pyice.ice.table.game import Game
from pyice.share.table.post import post_of
from pyice.text import listed
from pyice.widgets import controls as ui
from pyice.widgets.html import Child, h
from pyice.widgets.ice.parts.aftermath import aftermath_view
from pyice.widgets.ice.parts.moves import move_sentences
from pyice.widgets.ice.parts.put_back import draw_view, toggled
from pyice.widgets.ice.parts.typed_faces import TYPE_FACES, faces_form, read_typed
from pyice.widgets.table.games_view import link_form
from pyice.widgets.table.moves import take
from pyice.widgets.table.parts import dock, heading, lazy_fold, write_it_down
from pyice.widgets.table.state import Handler, Table
from pyice.widgets.table.steps import placing_step, recap, speaking_step
from pyice.widgets.widget import Tap


def conflict_screen(table: Table) -> Child:
    game = table.game
    conflict = game.under_way()
    if conflict.step == "put-back":
        standing = as_it_stands(game)
        return [
            heading("Put back any dice?"),
            ui.hint("Tap a die to save it for later. Everyone decides before anyone rolls."),
            [draw_view(standing, seat) for seat in range(len(conflict.conflictees))],
            _folds(table, lazy_fold(table, "faces", TYPE_FACES, lambda: faces_form(conflict))),
            dock(ui.primary("Roll", "roll")),
        ]
    if conflict.step == "place-ice":
        return [placing_step(conflict), _folds(table)]
    key = _key(table)
    if conflict.step == "speak":
        skip = ui.button("Skip to the end", "choose", "skip=on")
        if not table.chosen("skip"):
            return [speaking_step(table, conflict, key), _folds(table), dock(skip)]
    doomed = listed([member.name for member in facing_stone(game)])
    afterwards = lazy_fold(
        table, "afterwards", "The sacks afterwards", lambda: aftermath_view(as_it_stands(game))
    )
    return [
        heading("The referee narrates"),
        ui.hint("Weave these together. Every statement stands, and nobody has won on the dice."),
        recap(conflict, game.said),
        ui.form("finish", write_it_down("Write down the outcome", key), value=key, id=key),
        bool(doomed) and ui.warning(f"When the conflict ends, {doomed} will turn to stone."),
        _folds(table, afterwards),
        dock(
            conflict.step == "speak" and ui.button("Back", "choose", "skip=on"),
            ui.submit("End the conflict", class_="primary", form=key),
        ),
    ]


def _key(table: Table) -> str:
    """Names the field for this statement, so that each begins empty."""
    game = table.game
    return f"words-{table.stored.game_id}-{game.conflicts}-{len(game.said)}{table.chosen('skip')}"


def _folds(table: Table, *own: Child) -> Child:
    """A step's `own` folds, then those that every step has."""
    return h(
        "div.table-folds",
        own,
        lazy_fold(table, "post", "Play by post", lambda: _posting(table)),
        lazy_fold(table, "overrule", "Award a die, or overrule", lambda: _overruling(table.game)),
    )


def _posting(table: Table) -> Child:
    waiting = ui.hint(f"Waiting for {post_of(table.stored.game_id, table.game).waiting_for}.")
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


def moved(table: Table, tap: Tap, dice: Dice, move: Move) -> Table:
    """Take a move in the conflict, and say what follows from it."""
    after = take(table, dice, move, then="play")
    conflict = after.game.conflict
    return replace(after, say=move_sentences(conflict, tap)) if conflict and not after.question else after


def seat_and_die(conflict: Conflict, tap: Tap) -> tuple[int, int]:
    seat, index = tap.numbers
    drawn = conflict.conflictees[whole(seat, "The seat", 0, len(conflict.conflictees) - 1)].drawn
    return seat, whole(index, "The die", 0, len(drawn) - 1)


def typed_words(tap: Tap) -> str:
    return "".join([text for _, text in tap.fields])


def _text(tap: Tap) -> dict[str, str]:
    return {"text": typed_words(tap)} if typed_words(tap) else {}


def _put_back(table: Table, tap: Tap, dice: Dice) -> Table:
    conflict = table.game.under_way()
    seat, index = seat_and_die(conflict, tap)
    one = conflict.conflictees[seat]
    return moved(table, tap, dice, {"do": "put-back", "who": one.name, "indexes": toggled(one, index)})


def _pick(table: Table, tap: Tap, dice: Dice) -> Table:
    conflict = table.game.under_way()
    seat, index = seat_and_die(conflict, tap)
    one = conflict.conflictees[seat]
    words = [tap.text if at == index else word for at, word in enumerate(one.drawn)]
    return moved(table, tap, dice, {"do": "pick", "who": one.name, "characteristics": words})


def _type_faces(table: Table, tap: Tap, dice: Dice) -> Table:
    seats = enumerate(table.game.under_way().conflictees)
    faces = [read_typed(tap.field(f"faces-{at}"), len(seat.kept), seat.name) for at, seat in seats]
    return moved(table, tap, dice, {"do": "roll", "faces": faces})


def _place_ice(table: Table, tap: Tap, dice: Dice) -> Table:
    conflict = table.game.under_way()
    who = conflict.conflictees[conflict.placing or 0].name
    return moved(table, tap, dice, {"do": "place-ice", "who": who, "characteristic": tap.value, "die": 0})


def _speak(table: Table, tap: Tap, dice: Dice) -> Table:
    return moved(table, tap, dice, {"do": "speak", "characteristic": tap.value, **_text(tap)})


def _finish(table: Table, tap: Tap, dice: Dice) -> Table:
    return take(table, dice, {"do": "finish", **_text(tap)}, then="play")


def _plain_move(table: Table, tap: Tap, dice: Dice) -> Table:
    return moved(table, tap, dice, {"do": tap.name})


HANDLERS: dict[str, Handler] = {
    "put-back": _put_back,
    "pick": _pick,
    "type-faces": _type_faces,
    "place-ice": _place_ice,
    "speak": _speak,
    "finish": _finish,
    "roll": _plain_move,
    "reroll": _plain_move,
    "lift-ice": _plain_move,
    "call-off": _plain_move,
}
