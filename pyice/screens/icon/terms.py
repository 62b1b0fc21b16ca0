"""The controls that set the terms of each of ICON's rolls."""

from dataclasses import replace
from typing import Any, TypeVar

from pyice.icon.boons import MOST_BOONS
from pyice.icon.damage import ATTACK_OUTCOMES, MOST_BONUS_DAMAGE, MOST_FRAY, Damage
from pyice.icon.narrative import CHALLENGES, EFFECTS, RISKS, Action, Fortune
from pyice.icon.pool import HIGHEST_RATING, Pool
from pyice.icon.rolls import Terms
from pyice.icon.tactical import D20, HIGHEST_DEFENSE, LARGEST_MODIFIER, Save
from pyice.screens.sheets.parts import counter, dial, pair, worded
from pyice.widgets.controls import disclosure, select, tick_box
from pyice.widgets.html import Child, Html, h
from pyice.widgets.widget import Tap

T = TypeVar("T", bound="Terms | Pool | D20")

_EFFECT_NAMES = ("None", "Weak", "Normal", "Powerful", "Super")
_CHALLENGE_NAMES = (
    "Lower: more effect, less risk",
    "The same as yours",
    "Higher: less effect",
    "Higher: more risk",
)
DAMAGE_DICE = [(str(sides), f"d{sides}") for sides in (4, 6, 8, 10, 12)]


def adjusted(terms: T, tap: Tap) -> T:
    """The terms, or their dice, after one of their controls was used."""
    field, value = _setting(terms, tap)
    if hasattr(terms, field):
        return replace(terms, **{field: value})
    for dice in ("pool", "d20"):
        if hasattr(terms, dice):
            return replace(terms, **{dice: adjusted(getattr(terms, dice), tap)})
    raise tap.unknown()


def _setting(terms: object, tap: Tap) -> tuple[str, Any]:
    """The field that a control sets, and its new value."""
    name = tap.name
    if name in ("risk", "effect", "outcome"):
        return name, tap.value
    if name in ("rating", "die"):
        return name, tap.number
    if name in ("boons", "curses", "modifier", "defense", "fray", "bonus"):
        return name, getattr(terms, name, 0) + tap.number
    if name == "challenge":
        return name, tap.text
    if name == "set-up":
        return "set_up", bool(tap.text)
    if name == "weight":
        return "heavy", tap.value == "heavy"
    raise tap.unknown()


def controls(terms: Terms) -> Child:
    """All of a roll's controls."""
    if isinstance(terms, (Action, Fortune)):
        ratings = [(str(rating), str(rating)) for rating in range(HIGHEST_RATING + 1)]
        rating = dial("Action rating", "rating", ratings, str(terms.pool.rating))
        return [rating, luck_controls(terms.pool), stakes(terms) if isinstance(terms, Action) else None]
    if isinstance(terms, Damage):
        return [
            die_dial(terms.die, shown=False),
            h(
                "div.two-dials",
                dial(
                    "Attack",
                    "weight",
                    worded(("light", "heavy")),
                    "heavy" if terms.heavy else "light",
                    shown=False,
                ),
                dial("Outcome", "outcome", worded(ATTACK_OUTCOMES), terms.outcome, shown=False),
            ),
            pair(
                counter("Fray", terms.fray, "fray", 0, MOST_FRAY),
                counter("Bonus damage", terms.bonus, "bonus", 0, MOST_BONUS_DAMAGE),
            ),
        ]
    modifier = counter("Modifier", terms.d20.modifier, "modifier", -LARGEST_MODIFIER, LARGEST_MODIFIER)
    if isinstance(terms, Save):
        return [pair(modifier), luck_controls(terms.d20)]
    defense = counter("Defense", terms.defense, "defense", 0, HIGHEST_DEFENSE)
    return [pair(defense, modifier), luck_controls(terms.d20)]


def luck_controls(dice: "Pool | D20", least_boons: int = 0, least_curses: int = 0) -> Html:
    boons = counter("Boons", dice.boons, "boons", least_boons, MOST_BOONS)
    return pair(boons, counter("Curses", dice.curses, "curses", least_curses, MOST_BOONS))


def die_dial(die: int, shown: bool = True) -> Html:
    return dial("Damage die", "die", DAMAGE_DICE, str(die), shown)


def stakes(action: Action) -> Child:
    """Risk and effect, with what is seldom needed folded away."""
    set_up = tick_box("This roll sets up an ally", "set-up", "", action.set_up)
    return [stake_dials(action), disclosure("Chapters and set-ups", challenge_menu(action), set_up)]


def stake_dials(action: Action, shown: bool = True) -> Child:
    return [
        dial("Risk", "risk", worded(RISKS), action.risk, shown),
        dial("Effect", "effect", list(zip(EFFECTS, _EFFECT_NAMES)), action.effect, shown),
    ]


def challenge_menu(action: Action) -> Html:
    challenges = list(zip(CHALLENGES, _CHALLENGE_NAMES))
    return select(
        "The challenge’s chapter", "challenge", challenges, action.challenge, data_action="challenge"
    )
