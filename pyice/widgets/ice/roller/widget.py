"""The roller's state, and its way from set-up through a conflict and back."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from pyice.dice import Dice, ScriptedDice
from pyice.ice.cast import Character
from pyice.ice.conflict import Conflict
from pyice.ice.habits import place_all_ice, play_out
from pyice.text import listed
from pyice.widgets import effects
from pyice.widgets.html import Html, h, join
from pyice.widgets.ice.examples import quarrel
from pyice.widgets.ice.parts.hand_editor import Rolled, read_rolled
from pyice.widgets.ice.parts.moves import make_move, move_sentences
from pyice.widgets.ice.parts.sack_editor import SACK_ACTIONS, edit_sentence
from pyice.widgets.ice.parts.statements import order_sentences
from pyice.widgets.ice.parts.typed_faces import read_faces
from pyice.widgets.ice.roller.conflict_view import conflict_view
from pyice.widgets.ice.roller.received import Received, received_view
from pyice.widgets.ice.roller.seating import Seating, reseat, seating_of
from pyice.widgets.ice.roller.seating_view import seating_view
from pyice.widgets.ice.speaking_order import rolled_view
from pyice.widgets.widget import Effect, Tap, Widget

_STEPS = (("draw", "Cast"), ("put-back", "Draw"), ("place-ice", "Ice"), ("speak", "Speak"), ("done", "After"))
# Links rely on this order: add only at the end.
CAPTIONS = EXAMPLE, TYPED, LAST = ("A worked example", "Your dice", "The last conflict")


@dataclass(frozen=True)
class Roller:
    """The seating, and the conflict if one is under way. `shown` stands below the set-up, as `caption`."""

    seating: Seating
    conflict: Conflict | None = None
    shown: Rolled | None = None
    caption: str = ""
    received: Received | None = None


def start(options: Mapping[str, str]) -> Roller:
    example = quarrel()
    return Roller(seating_of(example), None, Rolled(example.hands), EXAMPLE)


def update(state: Roller, tap: Tap, dice: Dice) -> Roller:
    if state.received and tap.name == "seat-received":
        return Roller(state.received.joining(state.seating))
    if state.conflict is not None:
        return _during(state.conflict, tap, dice)
    if tap.name == "draw":
        return Roller(state.seating, state.seating.begin().draw(dice))
    if tap.name == "roll":
        return Roller(state.seating, play_out(state.seating.begin(), dice))
    if tap.name == "order-typed":
        return replace(state, shown=read_rolled(tap.field("text"), state.seating.options), caption=TYPED)
    return replace(state, seating=reseat(state.seating, tap))


def _during(conflict: Conflict, tap: Tap, dice: Dice) -> Roller:
    if tap.name == "start-over":
        return Roller(seating_of(conflict))
    if tap.name == "go-on" and conflict.step == "done":
        last = Rolled(conflict.hands, conflict.initiator, conflict.options)
        return Roller(seating_of(conflict, afterwards=True), None, last, LAST)
    if tap.name == "type-faces":
        conflict = conflict.roll(ScriptedDice(read_faces(conflict, tap)))
    elif tap.name == "place-all":
        conflict = place_all_ice(conflict)
    elif tap.name == "finish":
        conflict = conflict.speak_the_rest()
    else:
        conflict = make_move(conflict, tap, dice)
    return Roller(seating_of(conflict), conflict)


def _step(state: Roller) -> str:
    return state.conflict.step if state.conflict else "draw"


def view(state: Roller) -> Html:
    if state.received:
        return received_view(state.received)
    steps = [h("li", label, aria_current="step" if step == _step(state) else None) for step, label in _STEPS]
    shown = None
    if state.shown:
        shown = h("div.stack.tight.shown", h("p.label", state.caption), rolled_view(state.shown))
    body = conflict_view(state.conflict) if state.conflict else join(seating_view(state.seating), shown)
    return join(h("ol.steps", steps, aria_label="Steps"), body)


def announce(state: Roller, tap: Tap) -> str:
    seating = state.seating
    if state.conflict:
        return move_sentences(state.conflict, tap)
    if tap.name == "order-typed" and state.shown:
        return order_sentences(state.shown.order)
    if tap.name in SACK_ACTIONS:
        who = seating.cast[tap.numbers[0]]
        return edit_sentence(who.sack, tap) if isinstance(who, Character) else ""
    if tap.name in ("edit", "option", "initiator"):
        return ""
    return f"Seated: {listed([who.name for who in seating.cast]) or 'nobody'}. Drawing {seating.size}."


def _keep_in_view(before: Roller, after: Roller, tap: Tap) -> list[Effect]:
    if tap.name == "order-typed":
        return [effects.reveal(".shown")]
    return [effects.reveal(".steps")] if _step(before) != _step(after) else []


WIDGET = Widget("roller", "Conflict roller", start, update, view, announce, effects=_keep_in_view)
