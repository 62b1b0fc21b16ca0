"""Placing Ice, with what each choice would do to the group's number and scope."""

from pyice.ice.groups import Group, Hand
from pyice.screens.ice.parts.dice import Legend, group_dice, name
from pyice.screens.ice.parts.hands import choice_button, group_title, loose_ice
from pyice.widgets.html import Html, h


def placing_view(hand: Hand, legend: Legend, seat: int = 0) -> Html:
    """A button for each group that the first loose die could join. It sends "place-ice" with the word."""
    face = hand.loose_ice[0]
    which = f"the Ice showing {face}" if len(hand.loose_ice) > 1 else "the Ice"
    return h(
        "div.stack.tight",
        h("p.asking", loose_ice(hand, seat), h("span", name(hand.name), f", which group does {which} join?")),
        [_choice(group, face, group_dice(group, legend, seat, hand)) for group in hand.groups],
        data_focus=True,
    )


def _choice(group: Group, face: int, dice: Html) -> Html:
    after = group.with_ice(face)
    timing = f"Still round {group.number}"
    if after.number != group.number:
        timing = f"Delayed from round {group.number} to {after.number}"
    effect = h("span.hint", f"{timing}. Would reach {after.scope.reach}.")
    return choice_button("place-ice", group.characteristic, h("b", group_title(group)), dice, effect)
