"""The tables and numbers of the Icy NSR pages."""

from itertools import groupby

from pyice.chances import percent, ratio
from pyice.nsr.character import MOST_ENTRIES
from pyice.nsr.conversion import DUNE_SKILLS, HIGHEST_SCORE, POOR_SCORE, THREAT_COSTS, rank_of_score
from pyice.nsr.dials import DIFFICULTIES, RANKS, classes_over, dice_name, target_of
from pyice.nsr.party import MOST_ENEMIES
from pyice.nsr.pools import TRADES
from pyice.nsr.roll import Check
from pyice.nsr.threats import CHARACTER_RANKS, ENEMIES, THREATS
from pyice.play.party import MOST_MEMBERS, MOST_NOTES
from pyice.screens.sheets.parts import noted
from pyice.share.live import GUEST_BYTES
from pyice.site.tables import table
from pyice.text import capital
from pyice.values import NOTE_LENGTH
from pyice.widgets.html import Child, Html, h, join


def difficulties() -> Html:
    return table(["Difficulty", "Target"], [[capital(level), target_of(level)] for level in DIFFICULTIES])


def ranks() -> Html:
    return table(["Rank", "Dice"], [[capital(rank), dice_name(rank)] for rank in RANKS])


def odds() -> Html:
    def cell(rank: str, level: str) -> Child:
        chance = Check(rank, level).chance()
        return noted(percent(chance), ratio(chance)) if chance else h("span.impossible", "Never")

    headings = [noted(capital(level), f"{target_of(level)}+") for level in DIFFICULTIES]
    rows = [
        [noted(capital(rank), dice_name(rank)), *[cell(rank, to) for to in DIFFICULTIES]] for rank in RANKS
    ]
    return table(["Rank", *headings], rows)


def margins() -> Html:
    """What each band of results pays at each difficulty."""
    top = target_of(DIFFICULTIES[-1])
    rows = []
    for _, band in groupby(range(1, top + 1), lambda result: classes_over(result, DIFFICULTIES[0])):
        first, *rest = band
        paid = [classes_over(first, level) for level in DIFFICULTIES]
        cells = [f"{abs(count)} {'adv.' if count > 0 else 'prep'}" if count else "none" for count in paid]
        rows.append([f"{first}–{rest[-1]}" if rest else f"{first}+", *cells])
    key = h("p.hint", "Advantage (adv.) goes to the party, and preparedness (prep) to its opponents.")
    return join(table(["Result", *map(capital, DIFFICULTIES)], rows), key)


def trades() -> Html:
    return table(["To", "Pay"], [[trade.gain, trade.price] for trade in TRADES])


def threats() -> Html:
    rows = [
        [str(level), *map(capital, words)]
        for level, words in enumerate(zip(THREATS, CHARACTER_RANKS, ENEMIES))
    ]
    return table(["Level", "Threat", "Rank", "Enemies"], rows)


def dune_scores() -> Html:
    scores = range(HIGHEST_SCORE, POOR_SCORE - 1, -1)
    return table(["Score", "Rank"], [[score, capital(rank_of_score(score))] for score in scores])


FIGURES = {
    "nsr-difficulties": difficulties,
    "nsr-ranks": ranks,
    "nsr-odds": odds,
    "nsr-margins": margins,
    "nsr-trades": trades,
    "nsr-threats": threats,
    "nsr-dune-skills": lambda: table(["Skill", "Aspect"], DUNE_SKILLS),
    "nsr-dune-scores": dune_scores,
    "nsr-dune-threat": lambda: table(["Threat", "Becomes"], THREAT_COSTS),
}
NUMBERS = {
    "nsr-most-entries": lambda: str(MOST_ENTRIES),
    "party-characters": lambda: str(MOST_MEMBERS),
    "party-notes": lambda: str(MOST_NOTES),
    "party-enemies": lambda: str(MOST_ENEMIES),
    "party-phone-bytes": lambda: f"{GUEST_BYTES:,}",
    "sheet-note-length": lambda: f"{NOTE_LENGTH:,}",
    "nsr-good-hard": lambda: percent(Check("good", "hard").chance()),
    "nsr-elite-hard": lambda: percent(Check("elite", "hard").chance()),
}
