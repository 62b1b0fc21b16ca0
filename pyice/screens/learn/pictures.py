"""Ways of laying out dice that only a learner needs."""

from collections.abc import Sequence

from pyice.ice.groups import Group, Hand
from pyice.ice.kinds import ICE, kind_name
from pyice.ice.sack import Sack
from pyice.ice.scope import SCOPES
from pyice.screens.ice.parts.dice import Legend, die_key, group_dice, look, name, named_die
from pyice.widgets.dice import die
from pyice.widgets.html import Child, Html, h


def emptied_sack(sack: Sack) -> Html:
    """Every die in a sack, a row to a colour."""
    rows = []
    for kind, count in sack.counts:
        dice = h("span.dice", [die(look(kind, sack.words))] * count, role="img", aria_label=str(count))
        rows.append([h("span.word", kind_name(kind)), dice])
    return h("div.learn-sack", rows)


def drawn_dice(kinds: Sequence[str], legend: Legend) -> Html:
    return h("div.draw", [named_die(kind, legend) for kind in kinds])


def scattered(hand: Hand, legend: Legend) -> Html:
    """A hand as it might fall, colours mixed. Its dice slide to their places in a `hand_view`."""
    placed = []
    for at, group in enumerate(hand.groups):
        word = group.characteristic
        for nth, face in enumerate(group.faces):
            placed.append(((nth, face, at), named_die(word, legend, face, die_key(0, word, nth))))
        placed += [((1, face, at), named_die(ICE, legend, face)) for face in group.ice]
    return h("div.draw", [shown for _, shown in sorted(placed, key=lambda pair: pair[0])])


def group_line(title: Child, group: Group, legend: Legend) -> Html:
    """A title and a group's dice, side by side."""
    return h("span.learn-line", h("span", title), group_dice(group, legend))


def owned_line(owner: str, group: Group, legend: Legend) -> Html:
    return group_line([name(owner), " · ", group.characteristic], group, legend)


def hand_label(hand: Hand, legend: Legend, note: str = "") -> Html:
    """A hand that fits in a button, and does not give its groups' numbers away."""
    groups = [
        h("span", h("span.word", group.characteristic), " ", group_dice(group, legend), " ")
        for group in hand.groups
    ]
    return h("span.learn-hand", h("span", name(hand.name), h("span.hint", f" {note} ")), groups)


def scope_ladder(size: int) -> Html:
    """Every scope, with those that `size` dice can reach lit."""
    rows = []
    for scope in SCOPES:
        dice = h("span.dice", [die("plain")] * scope.size, role="img", aria_label=f"With {scope.size}:")
        rows.append(h("li.learn-lit" if scope.size <= size else "li", dice, h("span", scope.reach)))
    return h("ol.learn-scopes", rows, aria_label="Scope, by the number of dice")


def quoted(words: str) -> Html:
    return h("span.learn-words", f"“{words}”")
