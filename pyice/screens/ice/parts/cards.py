"""A character as everyone at the table sees her."""

from functools import lru_cache

from pyice.ice.cast import Character, Mook
from pyice.screens.ice.parts.dice import name
from pyice.screens.ice.parts.emblems import emblem
from pyice.widgets.html import Child, Html, h

# Crystals that grow in from the rim of an emblem. Each black die after the first brings the next.
_FROST = (
    "M9 43l8-11m-5 7-1-5m1 5 5-1m-2-3v-3m0 3h3M4 35l8-3m-4 1.5-1-4m1 4 3 3M20 48l1-8m-.5 4-3-2m3 2 3-2",
    "M40 42l-9-10m6 7v-5m0 5h-5m2-3v-3m0 3h-3M46 32l-8-2m4 1 2-4m-2 4-3 3M30 47l-2-7m1 3 3-2m-3 2-3-1",
    "M0 22l12 1m-8-.7 3-4m-3 4 3 4m2-3.5 2-2m-2 2 2 2M48 20l-12 2m8-1.3-4-3m4 3-3 4m-2-3-2-2m2 2-2 2",
    "M8 6l9 10m-6-7v5m0-5h5m-2 4v3m0-3h3M39 5l-8 11m5-7-5 1m5-1 1 5m-4-1h-3m3 0v3",
    "M24 0v13m0-9-4 3m4-3 4 3m-4 2-2 2m2-2 2 2M2 14l8 4m-4-2 1 4m-1-4 4-1M45 12l-8 5m4-2.5-4-1m4 1v4",
)


def character_card(who: Character | Mook, *below: Child, is_stone: bool = False) -> Html:
    """Her emblem, with its frost, and her name over whatever goes `below`. It may stand inside a button."""
    about = h("span.character-about", name(who.name), " ", below)
    return h("span.character-card", portrait(who, is_stone), about)


def portrait(who: Character | Mook, is_stone: bool = False) -> Html:
    """Her emblem. Frost grows over it as her sack darkens."""
    sack = who.sack if isinstance(who, Character) else None
    # Everyone starts with one black die, and a few of them darken a sack that is nearly empty.
    frost = max(sack.black - 1, 8 * sack.black // (sack.total or 1)) if sack else 0
    return _portrait(who.name, min(frost, len(_FROST)), is_stone)


@lru_cache(maxsize=64)
def _portrait(called: str, frost: int, is_stone: bool) -> Html:
    crystals = bool(frost) and h(
        "svg.frost",
        h("circle", cx=24, cy=24, r=24, fill_opacity=f".{7 * frost:02d}"),
        [h("path", d=path) for path in _FROST[:frost]],
        viewBox="0 0 48 48",
        aria_hidden=True,
    )
    return h("span.portrait", emblem(called), crystals, class_="of-stone" if is_stone else None)
