"""HP, vigor and wounds on the page, for a sheet or for the target of a damage roll."""

from dataclasses import replace

from pyice.icon.health import FATAL_WOUNDS, MOST_ARMOR, Health
from pyice.icon.rolls import Terms
from pyice.icon.wording import health_line
from pyice.screens.sheets.parts import counter, pair
from pyice.widgets.controls import button, disclosure, field, form, one_field_form, submit, warning
from pyice.widgets.html import Child, Html, h
from pyice.widgets.typed_faces import roll_form
from pyice.widgets.widget import Tap, read_number

ACTIONS = ("take", "heal", "gain-vigor", "full-hp", "hp", "vigor", "wounds", "armor")


def edited(health: Health, tap: Tap) -> tuple[Health, str]:
    """Health after one of the `ACTIONS`, and what happened."""
    if tap.name == "take":
        blow = health.take(*damage_of(tap))
        return blow.after, " ".join(blow.steps)
    after = _set(health, tap)
    return after, f"Armor {after.armor}." if tap.name == "armor" else health_line(after) + "."


def damage_of(tap: Tap) -> tuple[int, bool]:
    """How much is to be taken, and whether it is halved."""
    return _amount(tap), bool(tap.field("halved"))


def _set(health: Health, tap: Tap) -> Health:
    name = tap.name
    if name == "heal":
        return health.heal(_amount(tap))
    if name == "gain-vigor":
        return health.gain_vigor(_amount(tap))
    if name == "full-hp":
        return health.with_full_hp(read_number(tap.field("full"), "Maximum HP"))
    if name == "wounds":
        return health.with_wounds(health.wounds + tap.number)
    return replace(health, **{name: getattr(health, name) + tap.number})


def _amount(tap: Tap) -> int:
    return read_number(tap.field("amount"), "The amount")


def view(health: Health, amount: str = "", said: Child = None, has_wounds: bool = True) -> Child:
    """`amount` is what the field offers, such as the damage just rolled."""
    halved = h("label.tick", h("input", type="checkbox", name="halved"), h("span", "Resistance or cover"))
    return [
        h("p.lead", health_line(health), f", armor {health.armor}" if health.armor else None),
        bar(health),
        form(
            "take",
            pair(field("Amount", "amount", amount, inputmode="numeric"), halved),
            h(
                "div.three-up",
                submit("Take damage"),
                button("Heal", "heal"),
                button("Add vigor", "gain-vigor"),
            ),
            class_="stack tight",
        ),
        h("div.told", said),
        disclosure(
            "Set by hand",
            build_view(health),
            pair(
                counter("HP", health.hp, "hp", 0, health.max_hp),
                counter("Vigor", health.vigor, "vigor", 0, health.max_vigor),
                has_wounds and counter("Wounds", health.wounds, "wounds", 0, FATAL_WOUNDS),
            ),
        ),
    ]


def build_view(health: Health) -> Child:
    """What a character is made with: her maximum HP and her armor."""
    full = field("Maximum HP, unwounded", "full", str(health.full_hp), inputmode="numeric")
    return [
        one_field_form("full-hp", full, "Set"),
        pair(counter("Armor", health.armor, "armor", 0, MOST_ARMOR)),
    ]


def roll_if_alive(health: Health, label: str, terms: Terms, under: Child = None) -> Html:
    """The button that rolls or, for a dead character, why there is none."""
    if health.condition == "dead":
        return warning(
            "Dead, from a fourth wound, and so cannot roll. Wounds are under Combat, in Set by hand."
        )
    return roll_form(label, terms.roll, under=under)


def bar(health: Health) -> Child:
    lost = health.full_hp - health.max_hp
    return h(
        "svg.vitals",
        h("rect", class_="fine" if health.condition == "standing" else "bad", width=health.hp, height=3),
        h("rect.wounds", x=health.max_hp, width=lost, height=3),
        h("rect.vigor", y=2, width=health.vigor, height=1),
        viewBox=f"0 0 {health.full_hp} 3",
        preserveAspectRatio="none",
        aria_hidden=True,
    )
