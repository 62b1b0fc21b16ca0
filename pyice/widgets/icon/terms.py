"""The controls that set the terms of each of ICON's rolls."""

from dataclasses import replace

from pyice.icon.boons import MOST_BOONS
from pyice.icon.damage import ATTACK_OUTCOMES, MOST_BONUS_DAMAGE, MOST_FRAY, Damage
from pyice.icon.narrative import CHALLENGES, EFFECTS, RISKS, Action, Fortune
from pyice.icon.pool import HIGHEST_RATING, Pool
from pyice.icon.rolls import Terms
from pyice.icon.tactical import D20, HIGHEST_DEFENSE, LARGEST_MODIFIER, Attack, Save
from pyice.widgets.controls import disclosure, select, tick_box
from pyice.widgets.html import Child, Html
from pyice.widgets.sheets.parts import counter, dial, pair, worded
from pyice.widgets.widget import Tap

_EFFECT_NAMES = ("None", "Weak", "Normal", "Powerful", "Super")
_CHALLENGE_NAMES = (
    "Lower: more effect, less risk",
    "The same as yours",
    "Higher: less effect",
    "Higher: more risk",
)
_DAMAGE_DICE = (4, 6, 8, 10, 12)


def adjusted(terms: Terms, tap: Tap) -> Terms:
    """The terms after one of their controls was used."""
    if isinstance(terms, Action):
        return adjusted_action(terms, tap)
    if isinstance(terms, Fortune):
        return Fortune(_pool(terms.pool, tap))
    if isinstance(terms, Attack):
        return adjusted_attack(terms, tap)
    return adjusted_damage(terms, tap) if isinstance(terms, Damage) else Save(adjusted_d20(terms.d20, tap))


def adjusted_action(action: Action, tap: Tap) -> Action:
    if tap.name == "risk":
        return replace(action, risk=tap.value)
    if tap.name == "effect":
        return replace(action, effect=tap.value)
    if tap.name == "challenge":
        return replace(action, challenge=tap.text)
    if tap.name == "set-up":
        return replace(action, set_up=bool(tap.text))
    return replace(action, pool=_pool(action.pool, tap))


def adjusted_attack(attack: Attack, tap: Tap) -> Attack:
    if tap.name == "defense":
        return replace(attack, defense=attack.defense + tap.number)
    return replace(attack, d20=adjusted_d20(attack.d20, tap))


def adjusted_d20(d20: D20, tap: Tap) -> D20:
    if tap.name == "modifier":
        return replace(d20, modifier=d20.modifier + tap.number)
    return D20(d20.modifier, *_luck(d20.boons, d20.curses, tap))


def adjusted_damage(damage: Damage, tap: Tap) -> Damage:
    if tap.name == "die":
        return replace(damage, die=tap.number)
    if tap.name == "weight":
        return replace(damage, heavy=tap.value == "heavy")
    if tap.name == "outcome":
        return replace(damage, outcome=tap.value)
    if tap.name == "fray":
        return replace(damage, fray=damage.fray + tap.number)
    if tap.name == "bonus":
        return replace(damage, bonus=damage.bonus + tap.number)
    raise tap.unknown()


def _pool(pool: Pool, tap: Tap) -> Pool:
    if tap.name == "rating":
        return replace(pool, rating=tap.number)
    return Pool(pool.rating, *_luck(pool.boons, pool.curses, tap))


def _luck(boons: int, curses: int, tap: Tap) -> tuple[int, int]:
    if tap.name == "boons":
        return boons + tap.number, curses
    if tap.name == "curses":
        return boons, curses + tap.number
    raise tap.unknown()


def controls(terms: Terms) -> Child:
    """All of a roll's controls."""
    if isinstance(terms, (Action, Fortune)):
        ratings = [(str(rating), str(rating)) for rating in range(HIGHEST_RATING + 1)]
        rating = dial("Action rating", "rating", ratings, str(terms.pool.rating))
        return [rating, luck_controls(terms.pool), stakes(terms) if isinstance(terms, Action) else None]
    if isinstance(terms, Damage):
        return [
            dial("Damage die", "die", [(str(sides), f"d{sides}") for sides in _DAMAGE_DICE], str(terms.die)),
            dial("Attack", "weight", worded(("light", "heavy")), "heavy" if terms.heavy else "light"),
            dial("Outcome", "outcome", worded(ATTACK_OUTCOMES), terms.outcome, shown=False),
            pair(
                counter("Fray", terms.fray, "fray", 0, MOST_FRAY),
                counter("Bonus damage", terms.bonus, "bonus", 0, MOST_BONUS_DAMAGE),
            ),
        ]
    modifier = counter("Modifier", terms.d20.modifier, "modifier", -LARGEST_MODIFIER, LARGEST_MODIFIER)
    defense = (
        counter("Defense", terms.defense, "defense", 0, HIGHEST_DEFENSE)
        if isinstance(terms, Attack)
        else None
    )
    return [pair(defense, modifier), luck_controls(terms.d20)]


def luck_controls(dice: "Pool | D20") -> Html:
    return pair(
        counter("Boons", dice.boons, "boons", 0, MOST_BOONS),
        counter("Curses", dice.curses, "curses", 0, MOST_BOONS),
    )


def stakes(action: Action) -> Child:
    """Risk and effect, with what is seldom needed folded away."""
    challenges = list(zip(CHALLENGES, _CHALLENGE_NAMES))
    return [
        dial("Risk", "risk", worded(RISKS), action.risk),
        dial("Effect", "effect", list(zip(EFFECTS, _EFFECT_NAMES)), action.effect),
        disclosure(
            "Chapters and set-ups",
            select(
                "The challenge’s chapter", "challenge", challenges, action.challenge, data_action="challenge"
            ),
            tick_box("This roll sets up an ally", "set-up", "", action.set_up),
        ),
    ]
