"""The first-conflictee ladder, rung by rung."""

from collections.abc import Sequence

from pyice.ice.order import FirstConflictee, Rung
from pyice.text import counted, listed
from pyice.widgets.html import Html, h


def ladder_view(first: FirstConflictee, names: Sequence[str]) -> Html:
    """Each comparison that was made. A number that no contender rolled gets a short line of its own."""
    rows = []
    unrolled: list[str] = []
    for rung in first.rungs:
        if not any(score for _, score in rung.scores):
            if rung.test == "most":
                unrolled.append(str(rung.number))
            continue
        if unrolled:
            among = "Nobody" if len(rung.scores) == len(names) else "Nobody still tied"
            rows.append(h("li.hint", f"{among} has a group numbered {listed(unrolled, 'or')}."))
            unrolled = []
        rows.append(_rung(rung, names, rung is first.decided_by))
    return h("ol.ladder", rows, aria_label="Tie-breaks, in order")


def _rung(rung: Rung, names: Sequence[str], decides: bool) -> Html:
    scores = []
    for seat, score in rung.scores:
        look = "span.score" if seat in rung.leaders else "span.score.out"
        scores.append(h(look, h("bdi", names[seat]), " ", h("b", _score(rung, score)), " "))
    verdict = f"{names[rung.leaders[0]]} starts" if decides else "tied"
    heading = h("p", h("b", _question(rung)), " ", h("span.verdict", verdict))
    return h("li", heading, h("p.scores", scores), class_="decides" if decides else None)


def _question(rung: Rung) -> str:
    if rung.test == "seat":
        return "Nearest the initiator’s left?"
    return f"Most {rung.number}-groups?" if rung.test == "most" else f"Largest {rung.number}-group?"


def _score(rung: Rung, score: int) -> str:
    if rung.test == "seat":
        return f"{counted(score, 'seat')} on"
    return str(score) if rung.test == "most" else counted(score, "die", "dice")
