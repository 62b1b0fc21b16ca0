"""Each of Ice's widgets is shared, and its link opened in another."""

import json

from pyice.browser import share
from pyice.browser.host import Host
from pyice.dice import SeededDice
from pyice.widgets.ice import (
    draw,
    first_conflictee,
    mundane_use,
    place_ice,
    roll_and_group,
    sack_builder,
    speaking_order,
)
from pyice.widgets.ice.roller import widget as roller
from pyice.widgets.ice.sharing import draw as draw_links
from pyice.widgets.ice.sharing import first_conflictee as first_links
from pyice.widgets.ice.sharing import mundane_use as mundane_links
from pyice.widgets.ice.sharing import place_ice as place_links
from pyice.widgets.ice.sharing import roll_and_group as group_links
from pyice.widgets.ice.sharing import roller as roller_links
from pyice.widgets.ice.sharing import sack_builder as sack_links
from pyice.widgets.ice.sharing import speaking_order as order_links

PLAYS = [
    (draw, draw_links, "draw", "", ""),
    (first_conflictee, first_links, "type-hands", "", '"[/b] 李": Меч 1 ice 2'),
    (mundane_use, mundane_links, "roll", "", ""),
    (place_ice, place_links, "place-ice", "Oath", ""),
    (roll_and_group, group_links, "roll", "", ""),
    (sack_builder, sack_links, "name", "", "<img onerror=x> @everyone Zoë 🎲"),
    (sack_builder, sack_links, "blank", "", ""),
    (speaking_order, order_links, "roll", "", ""),
    (roller, roller_links, "add", "7", ""),
    (roller, roller_links, "roll", "", ""),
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
