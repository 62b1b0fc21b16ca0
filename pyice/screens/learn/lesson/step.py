"""What a step of the lesson is made of, and the parts that several steps use."""

from collections.abc import Sequence
from dataclasses import dataclass

from pyice.ice.conflict import Conflict
from pyice.ice.groups import Group
from pyice.ice.teaching.claims import Claim, judge_claim
from pyice.ice.teaching.exercises import Exercise
from pyice.ice.teaching.verdicts import Verdict
from pyice.screens.ice.parts.dice import conflict_legends, name
from pyice.screens.ice.parts.hands import group_title
from pyice.screens.learn.pictures import group_line, quoted
from pyice.screens.learn.quiz import Answer
from pyice.widgets.html import Child, Html, h

# As the first release stored the right choice of a statement.
COMPOSED = "fits"

_HILL = "M0 64V52Q70 50 130 40T250 38 400 54V64Z"
_TREE = "M0 0V-13M0-7L-8-17-10-24M0-10L7-19 11-23M0-13L-1-26M-8-17L-14-18M7-19L6-26"
# Round dots on a path of no length: one stroke draws a whole crown, or a whole snowfall.
_CROWN = "M-10-23h0M0-27h0M10-23h0M-14-16h0M-4-19h0M5-18h0M14-16h0"
_SNOW = (
    "M14 12h0M38 33h0M61 9h0M83 27h0M104 14h0M126 24h0M292 11h0M309 29h0M331 16h0M352 36h0M371 8h0M389 25h0"
)
_PLACES = ("158 40)scale(.8", "200 38)scale(.98", "243 41)scale(.85")


@dataclass(frozen=True)
class Step:
    """One idea.

    Attributes:
        title: Its heading.
        rule: The title and the address of the rule that it teaches.
        story: What is happening, in paragraphs.
        idea: What the reader needs to know.
        scene: The dice on the table, until the step is done.
        question: What is asked. Without one, a lone answer is a button that simply does something.
        answers: What the reader may do. Only the last step has none.
        controls: What takes the place of the answers' own buttons.
        outcome: What is shown once the step is done.
        onward: The label of the button that leads on.
        exercise: A statement for the reader to compose. Its one answer is given when she turns to ours.
    """

    title: str
    rule: tuple[str, str]
    story: tuple[str, ...] = ()
    idea: str = ""
    scene: Child = None
    question: str = ""
    answers: Sequence[Answer] = ()
    controls: Html | None = None
    outcome: Child = None
    onward: str = "Go on"
    exercise: Exercise | None = None


def one_button(label: str) -> list[Answer]:
    """The answers of a step that asks nothing."""
    return [Answer("done", label, Verdict(True, ""))]


def composed() -> list[Answer]:
    """The answers of a step with an exercise."""
    return [Answer(COMPOSED, "", Verdict(True, ""))]


def claim_answers(claims: Sequence[tuple[str, Claim]], group: Group) -> list[Answer]:
    return [Answer(value, quoted(claim.words), judge_claim(claim, group)) for value, claim in claims]


def spoken(conflict: Conflict, claims: Sequence[Claim], start: int, stop: int, due: bool = False) -> Html:
    """The statements from `start` up to `stop`, each found by its word. With `due`, the next one's dice."""
    legends = conflict_legends(conflict)
    words = {claim.about: claim.words for claim in claims}
    rows = []
    for at, turn in enumerate(conflict.order.statements[start : stop + due]):
        title: Child = [name(turn.speaker), " · ", group_title(turn.group)]
        is_due = start + at == stop
        said = h("span.hint", "Your turn.") if is_due else quoted(words[turn.group.characteristic])
        line = group_line(title, turn.group, legends[turn.seat])
        rows.append(h("div.card", line, said, class_="learn-due" if is_due else None))
    return h("div.stack.tight", rows)


def rounds(conflict: Conflict) -> Html:
    """The speaking order, without the scopes that the rules' own view shows."""
    legends = conflict_legends(conflict)
    rows = []
    for turn in conflict.order.statements:
        whose = h("span.hint", f" {turn.speaker}’s {turn.group.characteristic} ")
        title: Child = [h("b", f"Round {turn.group.number}"), whose]
        rows.append(h("li.card", group_line(title, turn.group, legends[turn.seat])))
    return h("ol.stack.tight", rows, aria_label="Speaking order")


def surprise(which: str, headline: str, *more: Child) -> Html:
    return h("div.learn-surprise", h("p.label", f"The {which} surprise"), h("p.speaker", headline), more)


def narration(text: str) -> Html:
    return h("div.learn-narration", h("p.label", "The referee narrates"), h("p.learn-words", text))


def hill(in_flower: bool) -> Html:
    tree = [h("path.learn-crown", d=_CROWN) if in_flower else None, h("path.learn-tree", d=_TREE)]
    trees = [h("g", tree, transform=f"translate({place})") for place in _PLACES]
    snow, ground = h("path.learn-snow", d=_SNOW), h("path.learn-ground", d=_HILL)
    return h("svg.learn-hill", snow, ground, trees, viewBox="0 0 400 64", aria_hidden=True)
