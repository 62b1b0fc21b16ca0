"""Each of Ice's widgets is shared, and its link opened in another."""

from pyice.screens.ice import (
    conflict_sharing,
    draw,
    first_conflictee,
    mundane_use,
    place_ice,
    roll_and_group,
    sack_builder,
    sack_builder_sharing,
    sharing,
    speaking_order,
)
from pyice.screens.ice.roller import roller_sharing
from pyice.screens.ice.roller import widget as roller
from tests.widgets.loader import Browser, Loader

PLAYS = [
    (draw, conflict_sharing, "draw", "", ""),
    (first_conflictee, sharing, "type-hands", "", '"[/b] 李": Меч 1 ice 2'),
    (mundane_use, sharing, "roll", "", ""),
    (place_ice, sharing, "place-ice", "Oath", ""),
    (roll_and_group, conflict_sharing, "roll", "", ""),
    (sack_builder, sack_builder_sharing, "name", "", "<img onerror=x> @everyone Zoë 🎲"),
    (sack_builder, sack_builder_sharing, "blank", "", ""),
    (speaking_order, sharing, "roll", "", ""),
    (roller, roller_sharing, "add", "7", ""),
    (roller, roller_sharing, "roll", "", ""),
]


def run():
    for seed, (widget, links, *action) in enumerate(PLAYS):
        sender = Loader(Browser(seed), widget.__name__, links.__name__).send(*action)
        yield sender.said
        offer = sender.offer()
        yield offer["link"]
        for _, parts in offer["formats"]:
            yield from parts
        yield Loader(Browser(), widget.__name__, links.__name__, offer["fragment"]).html
