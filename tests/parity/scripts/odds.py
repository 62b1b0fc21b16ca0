from pyice.ice.odds.draw import draw_odds
from pyice.ice.sack import Sack
from pyice.screens.ice.parts.short_odds import short_form
from pyice.screens.odds import calculator
from tests.parity.transcript import WORK, drive


def run():
    large = Sack.of([("Wit", 400), ("Oath", 300), ("Zoë", 251)], 20, 29)
    yield draw_odds(large, 30).largest_group.weights
    yield short_form(large).markup
    yield from drive(
        calculator,
        [
            ("sack-step", "0:3:1"),
            ("choose", "1"),
            ("paste", "", "", [["text", "李: Wit 2, ice 3, black 9"]]),
            ("option", "lone_ice_speaks", "on"),
            *[("draw", "1")] * 3,
            *[WORK] * 4,
            ("alone",),
            ("show", "forecast"),
            ("option", "ice_is_spent", "on"),
            *[WORK] * 30,
            ("arrive", "", "go1broken"),
        ],
    )
