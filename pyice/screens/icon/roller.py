"""Makes a widget of one of ICON's rolls. Its state is a `Throw`."""

from collections.abc import Callable, Mapping

from pyice.dice import Dice
from pyice.icon.pool import Pool
from pyice.icon.rolls import Terms, same_dice
from pyice.screens.icon import roll_view, terms
from pyice.screens.sheets.parts import read_faces
from pyice.share.icon.layouts import Throw
from pyice.widgets.html import Html, h, join
from pyice.widgets.widget import Tap, Widget, read_number


def roller(
    name: str, title: str, first: Callable[[Mapping[str, str]], Terms], faces: str, *options: str
) -> Widget[Throw]:
    """`faces` are those of the worked example that a directive with no options shows."""

    def start(given: Mapping[str, str]) -> Throw:
        return Throw(first(given), read_faces(given.get("faces", "" if given else faces)) or None)

    return Widget(name, title, start, update, view, _announce, ("faces", *options))


def pool_of(options: Mapping[str, str]) -> Pool:
    rating, boons = options.get("rating", "2"), options.get("boons", "0")
    return Pool(read_number(rating, "rating"), read_number(boons, "boons"))


def update(throw: Throw, tap: Tap, dice: Dice) -> Throw:
    if tap.name == "roll":
        return roll_view.thrown(throw.terms, tap, dice)
    after = terms.adjusted(throw.terms, tap)
    return Throw(after, throw.faces if same_dice(throw.terms, after) else None)


def view(throw: Throw) -> Html:
    return join(
        terms.controls(throw.terms), h("div.stack", roll_view.view(throw.terms, throw), data_result=True)
    )


def _announce(throw: Throw, tap: Tap) -> str:
    return roll_view.sentence(throw)
