"""Any of ICON's rolls on the page: its odds first, and then its dice."""

from pyice.chances import percent, ratio
from pyice.dice import Dice
from pyice.icon.damage import Damage, DamageRoll
from pyice.icon.narrative import Action, Fortune
from pyice.icon.rolls import Roll, Terms
from pyice.icon.tactical import Attack
from pyice.icon.wording import (
    damage_span,
    meaning,
    reasons,
    roll_line,
    roll_sentence,
    terms_line,
    to_hit,
    verdict,
)
from pyice.screens.sheets.parts import odds_bar, sided_die, tray
from pyice.share.icon.layouts import Throw
from pyice.text import capital
from pyice.widgets.controls import disclosure
from pyice.widgets.html import Child, Html, h
from pyice.widgets.typed_faces import FACES, dice_for, roll_form
from pyice.widgets.widget import Tap

_TONES = {
    "failure": "bad",
    "poor": "bad",
    "miss": "bad",
    "partial": "mixed",
    "average": "mixed",
    "critical": "great",
    "excellent": "great",
}


def thrown(terms: Terms, tap: Tap, dice: Dice, what: str = "") -> Throw:
    """The roll that the button under `view` asks for, with any faces that were typed."""
    return Throw(terms, terms.roll(dice_for(tap.field(FACES), dice, terms.roll)).faces, what)


def sentence(throw: Throw) -> str:
    """The result, or the odds of a roll that is yet to be made."""
    roll, terms = throw.roll, throw.terms
    if roll:
        return roll_sentence(roll)
    if isinstance(terms, Damage):
        return f"{terms_line(terms)}. {damage_span(terms)}."
    odds = ", ".join([f"{outcome} {percent(chance)}" for outcome, chance in terms.odds()])
    return f"{terms_line(terms)}: {odds}."


def view(terms: Terms, made: Throw | None, label: str = "Roll") -> Child:
    """The odds of the next roll, the tray with the last if it is still there, and the button."""
    return [odds_view(terms), tray_view(made or Throw(terms)), roll_form(label, terms.roll)]


def odds_view(terms: Terms) -> Child:
    if isinstance(terms, Damage):
        totals = [
            h("li", h("b", total), f": {percent(p)} ", h("small", ratio(p))) for total, p in terms.odds()
        ]
        span = h("div.stack.tight", h("p.lead", terms_line(terms)), h("p", damage_span(terms), "."))
        return [span, disclosure("The odds of each total", h("ul.totals", totals))]
    odds = [(capital(outcome), _TONES.get(outcome, "fine"), chance) for outcome, chance in terms.odds()]
    more = [to_hit(terms)] if isinstance(terms, Attack) else []
    return odds_bar(terms_line(terms), odds, [*reasons(terms), *more])


def tray_view(throw: Throw, note: str = "") -> Html:
    """The tray alone, with a `note` last. Before the roll, that is all that it says."""
    roll, dice = throw.roll, thrown_dice(throw)
    if roll is None:
        return tray(dice, "", "", note)
    return tray(dice, verdict(roll), tone_of(roll), roll_line(roll), meaning(roll), note)


def tone_of(roll: Roll) -> str:
    return "" if isinstance(roll, DamageRoll) else _TONES.get(roll.outcome, "fine")


def thrown_dice(throw: Throw) -> list[Html]:
    terms, faces = throw.terms, throw.faces
    if isinstance(terms, (Action, Fortune)):
        shapes = [(6, "c5")] * terms.pool.rolled
        counting = terms.pool.counting(faces) if faces else ()
    elif isinstance(terms, Damage):
        shapes = [(terms.die, "c0")] * terms.rolled
        counting = DamageRoll(terms, faces).counting if faces else ()
    else:
        net = terms.d20.net
        shapes = [(20, "c5")] + [(6, "c2" if net > 0 else "c0")] * abs(net)
        counting = terms.d20.counting(faces) if faces else ()
    if not faces:
        return [sided_die(sides, look=look) for sides, look in shapes]
    return [sided_die(sides, faces[at], at in counting, look) for at, (sides, look) in enumerate(shapes)]
