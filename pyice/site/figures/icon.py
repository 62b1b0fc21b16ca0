"""The tables and pictures of the ICON pages."""

from pyice.chances import percent, ratio
from pyice.icon.boons import boons_name
from pyice.icon.character import CHAPTERS, MOST_ACTIONS, levels_of
from pyice.icon.clock import MOST_CLOCKS, SIZES, Clock
from pyice.icon.narrative import EFFECTS, segments_of
from pyice.icon.party import MOST_FOES
from pyice.icon.pool import HIGHEST_RATING, MOST_BONUS_DICE, Pool
from pyice.icon.tactical import D20, SAVE_TARGET
from pyice.screens.icon.clock_faces import clock_face
from pyice.site.tables import table
from pyice.text import capital
from pyice.widgets.html import Html, h

_BOONS_SHOWN = 3


def chapters() -> Html:
    rows = [[str(chapter), "{} to {}".format(*levels_of(chapter))] for chapter in range(1, CHAPTERS + 1)]
    return table(["Chapter", "Levels"], rows)


def odds() -> Html:
    pools = [Pool(rating) for rating in range(HIGHEST_RATING + 1)]
    pools += [Pool(HIGHEST_RATING, boons) for boons in range(1, MOST_BONUS_DICE + 1)]
    rows = [[str(pool.size), *map(percent, pool.tier_odds())] for pool in pools]
    return table(["Dice", "Fail", "Partial", "Success", "Critical"], rows)


def effects() -> Html:
    return table(["Effect", "Segments"], [[capital(effect), segments_of(effect)] for effect in EFFECTS[1:]])


def boons() -> Html:
    rows = []
    for net in range(_BOONS_SHOWN, -_BOONS_SHOWN - 1, -1):
        chance = D20(0, max(0, net), max(0, -net)).chance(SAVE_TARGET)
        rows.append([boons_name(net) if net else "Neither", percent(chance), ratio(chance)])
    return table(["With", "Chance", "Exactly"], rows)


def clock_sizes() -> Html:
    clocks = [
        h("div", clock_face(Clock("", size, size // 2 - 1)), h("p", size, aria_hidden=True)) for size in SIZES
    ]
    return h("div.clock-sizes", clocks)


FIGURES = {
    "icon-chapters": chapters,
    "icon-odds": odds,
    "icon-effects": effects,
    "icon-boons": boons,
    "icon-clock-sizes": clock_sizes,
}
NUMBERS = {
    "party-foes": lambda: str(MOST_FOES),
    "icon-most-actions": lambda: str(MOST_ACTIONS),
    "icon-most-clocks": lambda: str(MOST_CLOCKS),
}
