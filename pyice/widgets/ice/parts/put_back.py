"""The dice that a seat has drawn, and the choice of which to put back."""

from functools import lru_cache

from pyice.checks import whole
from pyice.ice.cast import Mook
from pyice.ice.conflict import Conflict
from pyice.ice.conflictee import Conflictee
from pyice.ice.kinds import BLACK, ICE, kind_name
from pyice.text import counted, listed
from pyice.widgets.controls import control, hint, select, warning
from pyice.widgets.dice import die
from pyice.widgets.html import Attribute, Html, h
from pyice.widgets.ice.parts.dice import die_key, legend_of, look, name
from pyice.widgets.widget import Tap


def draw_view(conflict: Conflict, seat: int) -> Html:
    """One seat's draw. A die sends "put-back", and a mook's menu "pick", with the value "seat:index"."""
    conflictee = conflict.conflictees[seat]
    is_mook = isinstance(conflictee.who, Mook)
    show = _picked_die if is_mook else _drawn_die
    dice = [show(conflictee, seat, at) for at in range(len(conflictee.drawn))]
    stone = None
    if seat in conflict.turning_to_stone:
        stone = warning(f"Rolling these dice will turn {conflictee.name} to stone.")
    return h(
        "div.stack.tight",
        h("p", name(conflictee.name), h("span.hint", " mook: the referee picks") if is_mook else None),
        h("div.picks" if is_mook else "div.draw", dice),
        hint(keeping_sentence(conflictee)),
        stone,
        role="group",
        aria_label=f"{conflictee.name}'s dice",
    )


def keeping_sentence(conflictee: Conflictee) -> str:
    kept = conflictee.kept
    if not kept:
        return "Rolls nothing, so makes no statement." if conflictee.drawn else "Has no dice to roll."
    groups = len({kind for kind in kept if kind != ICE})
    statements = f", for {counted(groups, 'statement')}" if groups else ", all of it Ice"
    saved = f" Saves {len(conflictee.put_back)}." if conflictee.put_back else ""
    return f"Rolls {counted(len(kept), 'die', 'dice')}{statements}.{saved}"


def draw_sentence(conflictee: Conflictee) -> str:
    """For a screen reader."""
    return f"{conflictee.name} drew {listed([kind_name(kind) for kind in conflictee.drawn]) or 'nothing'}."


def tapped_die(conflict: Conflict, tap: Tap) -> tuple[int, int]:
    """The seat and the index of the die that sent a tap."""
    seat, index = tap.numbers
    drawn = conflict.conflictees[whole(seat, "The seat", 0, len(conflict.conflictees) - 1)].drawn
    return seat, whole(index, "The die", 0, len(drawn) - 1)


def toggled(conflictee: Conflictee, index: int) -> tuple[int, ...]:
    """The seat's dice put back, once it has changed its mind about one."""
    return tuple(sorted(set(conflictee.put_back) ^ {index}))


def _look_and_key(conflictee: Conflictee, seat: int, at: int) -> tuple[str, str]:
    kind = conflictee.drawn[at]
    kept = [
        other for other in range(at) if conflictee.drawn[other] == kind and other not in conflictee.put_back
    ]
    key = "" if at in conflictee.put_back else die_key(seat, kind, len(kept))
    return look(kind, legend_of(conflictee.who)), key


def _drawn_die(conflictee: Conflictee, seat: int, at: int) -> Html:
    kind = conflictee.drawn[at]
    is_back = kind == BLACK or at in conflictee.put_back
    return _die_to_keep(kind, f"{seat}:{at}", is_back, *_look_and_key(conflictee, seat, at))


# A tap changes one die of the many on the table.
@lru_cache(maxsize=256)
def _die_to_keep(kind: str, place: str, is_back: bool, colour: str, key: str) -> Html:
    fate = "goes back" if kind == BLACK else "must roll" if kind == ICE else "put back" if is_back else "roll"
    parts = [die(colour, key=key), h("span.word", kind_name(kind)), h("span.fate", data_fate=fate)]
    classes = "back" if is_back else None
    if kind in (ICE, BLACK):
        return h("span.named-die", parts, class_=classes)
    toggle: dict[str, Attribute] = {"aria_pressed": is_back, "aria_label": f"{kind}: put back"}
    return control("named-die", "put-back", place, parts, class_=classes, **toggle)


def _picked_die(conflictee: Conflictee, seat: int, at: int) -> Html:
    colour, key = _look_and_key(conflictee, seat, at)
    menu = _menu(tuple(legend_of(conflictee.who)), conflictee.drawn[at], seat, at)
    return h("span.pick", die(colour, key=key), menu)


@lru_cache(maxsize=64)
def _menu(words: tuple[str, ...], chosen: str, seat: int, at: int) -> Html:
    label, choices = h("span.unseen", f"Die {at + 1}"), [(word, word) for word in words]
    return select(label, "pick", choices, chosen, data_action="pick", data_value=f"{seat}:{at}")
