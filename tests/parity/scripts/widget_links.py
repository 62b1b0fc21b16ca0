"""Each of Ice's widgets is shared, and its link opened in another."""

import json

from pyice.browser import share
from pyice.browser.host import Host
from pyice.dice import SeededDice
from pyice.widgets.ice import (
    draw,
    draw_sharing,
    first_conflictee,
    first_conflictee_sharing,
    mundane_use,
    mundane_use_sharing,
    place_ice,
    place_ice_sharing,
    roll_and_group,
    roll_and_group_sharing,
    sack_builder,
    sack_builder_sharing,
    speaking_order,
    speaking_order_sharing,
)
from pyice.widgets.ice.roller import roller_sharing
from pyice.widgets.ice.roller import widget as roller

PLAYS = [
    (draw, draw_sharing, "draw", "", ""),
    (first_conflictee, first_conflictee_sharing, "type-hands", "", '"[/b] 李": Меч 1 ice 2'),
    (mundane_use, mundane_use_sharing, "roll", "", ""),
    (place_ice, place_ice_sharing, "place-ice", "Oath", ""),
    (roll_and_group, roll_and_group_sharing, "roll", "", ""),
    (sack_builder, sack_builder_sharing, "name", "", "<img onerror=x> @everyone Zoë 🎲"),
    (sack_builder, sack_builder_sharing, "blank", "", ""),
    (speaking_order, speaking_order_sharing, "roll", "", ""),
    (roller, roller_sharing, "add", "7", ""),
    (roller, roller_sharing, "roll", "", ""),
]


def run():
    host = Host(SeededDice(1))

    def ask(*request):
        return json.loads(host.handle(json.dumps(request)))

    for widget, links, *action in PLAYS:
        ask("mount", 1, widget.__name__, {})
        ask("mount", 2, widget.__name__, {})
        yield ask("act", 1, *action, [])["say"]
        offer = ask("call", 1, share.__name__, "offer", links.__name__, "", "page/", "site/")
        yield offer["link"]
        for _, parts in offer["formats"]:
            yield from parts
        assert ask("call", 2, share.__name__, "open_link", links.__name__, offer["link"]) == {}
        yield ask("view", 2)["html"]
