"""Tables and pictures of dice for the rules of Ice."""

from pyice import limits
from pyice.chances import decimal
from pyice.ice.conflict import OPPOSED_SIZE
from pyice.ice.notation.read_hands import parse_hands
from pyice.ice.notation.read_sack import parse_sack
from pyice.ice.odds.draw import draw_odds
from pyice.ice.ready_made import READY_MADE
from pyice.ice.sack import Sack
from pyice.ice.scope import SCOPES
from pyice.ice.sense import SENSE_RANGES
from pyice.screens.ice.parts.dice import hand_legend
from pyice.screens.ice.parts.hand_editor import read_option
from pyice.screens.ice.parts.hands import hand_view
from pyice.screens.ice.parts.sacks import sack_picture, sack_view
from pyice.screens.ice.speaking_order import rolled_view
from pyice.site.tables import table
from pyice.widgets.html import Html, h


def scope() -> Html:
    rows = [(f"{scope.size}{'+' if scope is SCOPES[-1] else ''}", scope.reach) for scope in SCOPES]
    return table(("Dice", "The statement may reach"), rows)


def sense() -> Html:
    rows = [
        (f"{felt.shards}{'+' if felt is SENSE_RANGES[-1] else ''}", felt.distance) for felt in SENSE_RANGES
    ]
    return table(("Shards", "Felt as far as"), rows)


def sack(text: str) -> Html:
    return sack_view(parse_sack(text))


def darkening() -> Html:
    """One sack through a long career."""
    stages = [Sack.of({"Nerve": own}, 1, black) for own, black in ((20, 1), (14, 4), (8, 9), (2, 12))]
    shown = [
        h("div", sack_picture(stage), f" {stage.black} of {stage.total} ", h("br"), "black ")
        for stage in stages
    ]
    return h("div.darkening", shown)


def hands(text: str) -> Html:
    rolled = parse_hands(text.replace("|", "\n")).hands
    return h("div.stack", [hand_view(hand, hand_legend(hand), seat) for seat, hand in enumerate(rolled)])


def order(text: str) -> Html:
    return h("div.stack.tight", rolled_view(read_option(text)))


def all_limits() -> Html:
    return table(
        ("What", "At most"),
        [
            ("A sack", f"{limits.SACK_DICE:,} dice, {limits.CHARACTERISTICS} characteristics"),
            ("A draw", f"{limits.DRAW} dice; {limits.DUEL_DRAW} for odds between two sacks"),
            ("A conflict", f"{limits.CONFLICTEES} characters"),
            ("A name", f"{limits.NAME_LENGTH} letters"),
            ("Pasted text", f"{limits.TEXT_BYTES // 1000} kB"),
            ("A link, once unpacked", f"{limits.LINK_BYTES // 1000} kB"),
            ("A save", f"{limits.SAVE_BYTES // 1_000_000} MB"),
        ],
    )


def dice_per_full_roll() -> str:
    """The same for every new character: only the one Ice and the one black die are not spent."""
    return decimal(draw_odds(READY_MADE[0].sack, OPPOSED_SIZE).dice_spent.mean)


NUMBERS = {"dice-per-full-roll": dice_per_full_roll}
FIGURES = {
    "scope": scope,
    "sense": sense,
    "sack": sack,
    "darkening": darkening,
    "hands": hands,
    "order": order,
    "limits": all_limits,
}
