"""A small round picture for each character: drawn for the ready-made ones, and made from any other's name."""

from functools import lru_cache

from pyice.text import fold
from pyice.widgets.html import Html

_SKIES = ("#1b2b45", "#1d4a56", "#40396b", "#2b5486", "#46525f")

# Each is a sky, a pale shape, and a warm one behind it, in a square of 48.
_DRAWN = {
    # A wren, with its tail cocked.
    "wren": (
        1,
        "M10 12l4-1 4 12q5-1 8-5 5-5 9 0l7 1-7 3q-11 3-9 12l1 6h-1l-2-6-2 6h-1l1-6q-9-2-9-9z"
        "M31.5 18a1 1 0 1 0 .1 0z",
        "M35 21q1 11-10 13-3-10 10-13z",
    ),
    # A sword planted in a hill, at sunset.
    "brand": (
        0,
        "M24 5l2 2-1 2v5h7v2h-6v18q10 0 17 5a24 24 0 0 1-38 0q7-5 17-5V16h-6v-2h7V9l-1-2z",
        "M34 28a5.5 5.5 0 1 0 .1 0z",
    ),
    # A ledger, and a flame to read it by.
    "isa": (
        3,
        "M8 22q9-3 15 2v14q-6-4-15-2zm32 0q-9-3-15 2v14q6-4 15-2z",
        "M24 20c-7-3-2-9 1-14 1 5 6 11-1 14z",
    ),
    # A herb in flower.
    "odile": (
        1,
        "M23 43v-5q-11 0-12-10 9 0 12 7v-7q-9-1-10-9 8 0 10 6v-7h2"
        "v7q2-6 10-6-1 8-10 9v7q3-7 12-7-1 10-12 10v5z",
        "M24 17q-7-2-5-10l3 3 2-5 2 5 3-3q2 8-5 10z",
    ),
    # His dog, under the moon.
    "pike": (
        2,
        "M8 30q2 6 6 6 0-9 7-14l1-6-3-7 6 4 8-3 2 3-6 6q2 6 0 11v8h3v2H15q-8-2-7-10z",
        "M12 12a3.5 3.5 0 1 0 .1 0z",
    ),
    # A warden's tower, with one light left.
    "maud": (
        4,
        "M15 9h4v3h3V9h4v3h3V9h4v7l-2 2 2 23H15l2-23-2-2zM21 28h6v-6a3 3 0 0 0-6 0z",
        "M21 28h6v-6a3 3 0 0 0-6 0z",
    ),
}

# A made emblem is a landmark on a piece of ground, under a light. Changing these changes everyone's.
_LANDMARKS = (
    "M24 9l6 11h-3l6 9h-7v8h-4v-8h-7l6-9h-3z",  # fir
    "M6 37l14-21 6 9 4-5 12 17z",  # peaks
    "M14 37V26h-3l13-11 13 11h-3v11h-7v-9h-6v9z",  # house
    "M23 10v19H12zm2 4 9 15h-9zM10 31h28l-5 6H15z",  # boat
    "M14 37V21h-2v-5h24v5h-2v16h-6V21h-8v16z",  # standing stones
    "M6 37V27q18-10 36 0v10h-9a9 9 0 0 0-18 0z",  # bridge
    "M14 37V26h7v-7l4-12 4 12v11h6v7z",  # spire
    "M19 37l2-13-6 6-3-3 10-8-8-8 3-3 7 9 9-8 3 3-10 7 9 9-3 3-5-7 2 13z",  # windmill
    "M16 37l-4-13 4-2 4 8V14l4-6 4 7v15l4-6 4 2-4 11z",  # shards
    "M9 37l15-20-3-5 1-1 2 4 2-4 1 1-3 5 15 20H28l-4-10-4 10z",  # tent
    "M23 37v-8L11 31q4-11 15-11-4-8 0-10 3-1 4 1l8 2H28q6 12-3 16v8z",  # heron
)
_GROUNDS = (
    "M4 37h40a24 24 0 0 1-40 0z",
    "M7 37h34v1H7zm6 3h16v1H13zm8 3h12v1H21z",
    "M7 37h34l-5 3-7 1-4 3-6-3-7-1z",
)
_LIGHTS = (
    "M13 10a4 4 0 1 0 .1 0z",
    "M34 10a4.5 4.5 0 1 0 .1 0z",
    "M36 9l1 3 3 1-3 1-1 3-1-3-3-1 3-1z",
    "M12 9a4 4 0 1 0 3 6q-5-1-3-6z",
)


@lru_cache(maxsize=64)
def emblem(name: str) -> Html:
    """The same for a name on every device. It says nothing that the name does not, so it has no label."""
    key = fold(name)
    sky, pale, warm = _DRAWN.get(key) or _made(key)
    return Html(
        f'<svg class="emblem" viewBox="0 0 48 48" aria-hidden="true">'
        f'<circle cx="24" cy="24" r="24" fill="{_SKIES[sky]}"></circle>'
        f'<path fill="#f2b491" d="{warm}"></path>'
        f'<path fill="#dbe7f2" fill-rule="evenodd" d="{pale}"></path></svg>'
    )


def _made(key: str) -> tuple[int, str, str]:
    # Not `hash`, which differs between interpreters and between runs.
    number = 0
    for letter in key:
        number = (number * 263 + ord(letter)) % 1_000_003
    number, landmark = divmod(number, len(_LANDMARKS))
    number, sky = divmod(number, len(_SKIES))
    number, ground = divmod(number, len(_GROUNDS))
    return sky, _LANDMARKS[landmark] + _GROUNDS[ground], _LIGHTS[number % len(_LIGHTS)]
