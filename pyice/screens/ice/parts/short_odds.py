"""A sack's odds at a glance, for other widgets to show. It imports nothing of the duel or the charts."""

from functools import lru_cache

from pyice.chances import decimal, percent
from pyice.ice.odds.draw import DrawOdds, draw_odds
from pyice.ice.options import DEFAULT_OPTIONS, TableOptions
from pyice.ice.sack import Sack
from pyice.widgets.html import Html, h, site_link

_SIZE = 5


def short_form(sack: Sack, options: TableOptions = DEFAULT_OPTIONS, fragment: str = "") -> Html:
    """Four figures and a link to the odds page. With a character's link as `fragment`, it opens on her."""
    address = site_link(f"odds/#{fragment}" if fragment else "odds/")
    counts = tuple(sorted([count for _, count in sack.characteristics if count]))
    return h(
        "div.odds-short.stack.tight",
        _figures(counts, sack.ice, sack.black, options.lone_ice_speaks),
        h(
            "p.hint",
            f"Drawing {_SIZE} dice and rolling all. ",
            h("a", "More odds", href=address),
        ),
    )


def headlines(odds: DrawOdds) -> list[tuple[str, str]]:
    """(Label, figure) for the four things most worth knowing."""
    return [
        ("Statements, on average", decimal(odds.statements.mean)),
        ("Largest group, on average", decimal(odds.largest_group.mean)),
        ("Chance of Ice", percent(odds.ice_drawn.at_least(1))),
        ("Nothing to say", percent(odds.silence)),
    ]


# A table redraws every sack at each tap, and few of them have changed. Words make no difference to odds.
@lru_cache(maxsize=64)
def _figures(counts: tuple[int, ...], ice: int, black: int, lone_ice_speaks: bool) -> Html:
    sack = Sack(tuple([("", count) for count in counts]), ice, black)
    odds = draw_odds(sack, _SIZE, TableOptions(lone_ice_speaks=lone_ice_speaks))
    return h("dl", [h("div", h("dt", label), h("dd", figure)) for label, figure in headlines(odds)])
