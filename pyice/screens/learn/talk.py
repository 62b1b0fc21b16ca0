"""The lesson in five minutes, for a teacher to lead a room through, with the lesson's dice and statements.

The loader's `features/talk.js` adds the keys and the full screen.
"""

from dataclasses import dataclass
from functools import cache

from pyice.dice import Dice
from pyice.ice.kinds import BLACK, ICE
from pyice.ice.teaching.exercises import QUESTIONS
from pyice.screens.ice.parts.dice import conflict_legends, name
from pyice.screens.learn.lesson import gate, orchard, plot
from pyice.screens.learn.lesson.step import hill
from pyice.screens.learn.pictures import (
    drawn_dice,
    emptied_sack,
    group_line,
    owned_line,
    quoted,
    scattered,
    scope_ladder,
)
from pyice.widgets import effects
from pyice.widgets.controls import button
from pyice.widgets.html import Child, Html, h, site_link
from pyice.widgets.widget import Tap, Widget

_MOVES = {"next": 1, "back": -1}


@dataclass(frozen=True)
class Slide:
    """`ask` is put to the room, and `note` is for the teacher alone."""

    title: str
    shown: Child
    ask: str
    note: str
    seconds: int


def _line(words: Child) -> Html:
    return h("p.learn-words", words)


@cache
def slides() -> tuple[Slide, ...]:
    choices = plot.Choices()
    conflict = plot.gate_rolled(choices.back)
    legends, turns = conflict_legends(conflict), conflict.order.statements
    groups = [h("div.card", owned_line(turn.speaker, turn.group, legends[turn.seat])) for turn in turns]
    words = {claim.about: claim.words for claim in gate.SAID}
    said = [h("p", name(turn.speaker), " ", quoted(words[turn.group.characteristic])) for turn in turns]
    iced = plot.orchard_placed(choices.back, choices.iced).hands[0].group(choices.iced)
    wonder = group_line([name("Odile"), f" · {choices.iced}, with Ice"], iced, plot.LEGEND)
    return (
        Slide(
            "Blossom at midwinter",
            [hill(True), _line("Somebody is using Ice. It works wonders, and wears away love.")],
            "We have come to take it away. Who will try to stop us?",
            "Take one or two guesses. It is the reeve, at the orchard gate: those trees feed his sons.",
            20,
        ),
        Slide(
            "We are a sack of dice",
            emptied_sack(plot.ODILE.sack),
            "This is Odile, a midwife. What is she like?",
            "Each colour is one side of her. Leave the last two dice for the end.",
            15,
        ),
        Slide(
            "Each colour is one sentence",
            [
                _line("The reeve will not let us in. We draw blind, and roll."),
                scattered(conflict.hands[0], plot.LEGEND),
            ],
            "On your fingers: how many sentences do we get?",
            "Two: one for Mercy and one for Temper. She drew five dice, and put one back for later.",
            15,
        ),
        Slide(
            "The reeve rolls too",
            h("div.talk-groups", [groups[at] for at in (3, 1, 0, 2)]),
            "Hands up: which of the four speaks first?",
            "Let them vote, and expect Mercy. It is Temper.",
            15,
        ),
        Slide(
            "Low numbers speak first",
            h("div.talk-order", groups),
            "Each goes by its highest die. Why might you like to be last?",
            "The first speaker sets the terms, but the last gets to answer everyone.",
            15,
        ),
        Slide(
            "Scope: more dice reach further",
            scope_ladder(1),
            "Thumbs up or down: can one die say “The reeve runs away”?",
            "No. One die says only what Odile does. To move the reeve takes three.",
            20,
        ),
        Slide(
            "Your turn: one die of Temper",
            [groups[0], _line("The reeve is in your way. What do you do? Begin with “I”.")],
            "Everyone: say one sentence aloud to your neighbour. Then swap.",
            "Give them ten seconds of quiet first. Anyone left over makes a three.",
            40,
        ),
        Slide(
            "Be your neighbour’s referee",
            [
                h("ol.talk-questions", [h("li", question) for question in QUESTIONS]),
                _line("Our group: one die. Its characteristic: Temper."),
            ],
            "Did it pass all five? If not, mend it together.",
            "The usual slip is to say how the reeve takes it. Hear one that was mended.",
            30,
        ),
        Slide(
            "What is said is done",
            [h("div.talk-said", said[:3]), groups[3]],
            "Everyone, aloud: answer with Mercy. Three dice can move the reeve.",
            "In pairs again, and then hear two. Nobody may catch the boy: he has already fallen.",
            45,
        ),
        Slide(
            "Nobody wins the roll",
            h("div.talk-said", said),
            "Who can tell how it ends, keeping all four true?",
            "Use the room’s Mercy, if you like. In our ending the gate stays barred, but the "
            "reeve mentions where the wall is down.",
            30,
        ),
        Slide(
            "Ice makes it magic",
            [_line("Inside, a widow with Ice has forgotten her child."), h("div.card", wonder)],
            "Everyone, aloud: work a wonder with a mule.",
            f"Hear the one that got the biggest laugh. Ours is: “{orchard.SAID[choices.iced][-1].words}”",
            40,
        ),
        Slide(
            "Every wonder has a price",
            [
                drawn_dice((ICE, BLACK), plot.LEGEND),
                _line("Roll Ice, and gain a black die. With only black left, you are stone."),
                h("p", h("a", "Play the whole story", href=site_link("learn/"))),
            ],
            "The village is starving. Hands up: who would use it again?",
            "Leave it unanswered. That question is the game.",
            15,
        ),
    )


def update(at: int, tap: Tap, dice: Dice) -> int:
    if tap.name not in _MOVES:
        raise tap.unknown()
    return max(0, min(len(slides()) - 1, at + _MOVES[tap.name]))


def view(at: int) -> Html:
    slide, count = slides()[at], len(slides())
    return h(
        "div.talk",
        h("h2", slide.title),
        h("div.talk-shown", slide.shown),
        h("p.talk-ask", h("span.label", "Ask the room"), " ", slide.ask),
        h(
            "div.talk-controls",
            h("button.button.quiet.talk-full", "Full screen", type="button"),
            h("span.hint", f"{at + 1} of {count}"),
            # Not `disabled`, which would drop the keyboard's focus at either end.
            button("Back", "back", aria_disabled=at == 0 or None),
            button("Next", "next", aria_disabled=at == count - 1 or None),
        ),
    )


WIDGET = Widget(
    "talk",
    "Ice in five minutes",
    lambda options: 0,
    update,
    view,
    lambda at, tap: f"{slides()[at].title}. {slides()[at].ask}",
    effects=lambda before, after, tap: [effects.bring_into_view(".talk")],
)
