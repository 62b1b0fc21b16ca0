"""HP, vigor and wounds on the page, for a sheet or for the target of a damage roll."""

from collections.abc import Callable
from dataclasses import replace

from pyice.icon.health import FATAL_WOUNDS, MOST_ARMOR, Health
from pyice.icon.rolls import Terms
from pyice.icon.wording import health_line
from pyice.screens.sheets.parts import counter, pair
from pyice.widgets.controls import button, disclosure, field, form, one_field_form, submit, warning
from pyice.widgets.html import Attribute, Child, Html, h
from pyice.widgets.typed_faces import roll_form
from pyice.widgets.widget import Tap, read_number


def damage_of(tap: Tap) -> tuple[int, bool]:
    """How much is to be taken, and whether it is halved."""
    return _amount(tap), bool(tap.field("halved"))


def _full_hp(tap: Tap) -> int:
    """From its form or, in the editor, as it is typed."""
    return read_number(tap.field("full") or tap.text, "Maximum HP")


# All but taking damage, which has steps to tell.
CHANGES: dict[str, Callable[[Health, Tap], Health]] = {
    "heal": lambda health, tap: health.heal(_amount(tap)),
    "gain-vigor": lambda health, tap: health.gain_vigor(_amount(tap)),
    "full-hp": lambda health, tap: health.with_full_hp(_full_hp(tap)),
    "hp": lambda health, tap: replace(health, hp=health.hp + tap.number),
    "vigor": lambda health, tap: replace(health, vigor=health.vigor + tap.number),
    "wounds": lambda health, tap: health.with_wounds(health.wounds + tap.number),
    "armor": lambda health, tap: replace(health, armor=health.armor + tap.number),
}
ACTIONS = ("take", *CHANGES)


def edited(health: Health, tap: Tap) -> tuple[Health, str]:
    """Health after one of the `ACTIONS`, and what happened."""
    if tap.name == "take":
        blow = health.take(*damage_of(tap))
        return blow.after, " ".join(blow.steps)
    after = CHANGES[tap.name](health, tap)
    return after, f"Armor {after.armor}." if tap.name == "armor" else health_line(after) + "."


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
            one_field_form("full-hp", full_hp_field(health), "Set"),
            pair(
                armor_counter(health),
                counter("HP", health.hp, "hp", 0, health.max_hp),
                counter("Vigor", health.vigor, "vigor", 0, health.max_vigor),
                has_wounds and counter("Wounds", health.wounds, "wounds", 0, FATAL_WOUNDS),
            ),
        ),
    ]


def full_hp_field(health: Health, **attributes: Attribute) -> Html:
    return field("Maximum HP, unwounded", "full", str(health.full_hp), inputmode="numeric", **attributes)


def armor_counter(health: Health) -> Html:
    return counter("Armor", health.armor, "armor", 0, MOST_ARMOR)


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
