"""The second conflict, in the orchard: Ice, and what it costs."""

from pyice.errors import RuleError
from pyice.ice.conflict import Conflict
from pyice.ice.kinds import ICE
from pyice.ice.teaching.claims import Claim
from pyice.ice.teaching.exercises import Exercise
from pyice.ice.teaching.verdicts import Verdict, dice_in, judge_first
from pyice.screens.ice.parts.dice import conflict_legends
from pyice.screens.ice.parts.hands import hand_view
from pyice.screens.ice.parts.place_ice import placing_view
from pyice.screens.learn.lesson import plot
from pyice.screens.learn.lesson.step import Step, composed, narration, one_button, rounds, spoken
from pyice.screens.learn.pictures import drawn_dice, emptied_sack, hand_label
from pyice.screens.learn.quiz import Answer
from pyice.widgets.html import h

_THORNS = Claim("My grief grows up round me as a hedge of white thorn.", "Grief", 1, magical=True)
_ROSEMARY = Claim("I crush rosemary, and we are all back in the night Linnet was born.", "Herbs", 3, True)
_VOICE = Claim("My mule speaks in the dead man’s voice, and Hesper has to listen.", "Mule", 3, True)
_WONDERS = {
    "Herbs": (_ROSEMARY.words, "My sprig of rue makes every thorn bend away from Linnet."),
    "Mule": (_VOICE.words, "With each thorn that my mule eats, Hesper’s grief grows lighter."),
}
# By the group that the Ice joined.
SAID = {
    "Herbs": (_THORNS, _ROSEMARY, Claim("The mule shoulders through the thorns with Linnet.", "Mule", 2)),
    "Mule": (Claim("Linnet and I lay rosemary on her father’s grave.", "Herbs", 2), _THORNS, _VOICE),
}
_ENDINGS = {
    "Herbs": "The thorns close over Hesper. Then the smell of rosemary goes through them, and it is six "
    "years ago, and raining, and someone is putting a furious baby in her arms. When it passes, the mule is "
    "standing in the wreck of the hedge with that same child on his back. Hesper needs both hands to lift "
    "her down. The shard drops in the grass, and it begins to snow.",
    "Mule": "You lay the rosemary down, and Hesper, who cannot bear it, lets the thorns close over her. Then "
    "the mule lifts his head. “Hess,” he says, “the child has no shoes on.” For a long time nothing moves. "
    "A hand comes out through the thorns, bleeding, and opens. The shard drops in the grass, and it begins "
    "to snow.",
}


def black(choices: plot.Choices) -> Step:
    drawn = plot.orchard_drawn(choices.back).conflictees[1].drawn
    return Step(
        "The widow",
        ("Black dice", "islandization/#black-dice"),
        (
            "Inside, the air is warm and loud with bees. Hesper sits by her husband’s grave with a shard in "
            "her fist, keeping it the last spring that he saw.",
            "Her daughter Linnet is six, and barefoot. Hesper has not looked at her in months. The child "
            "comes and stands by you.",
        ),
        "You ask for the shard, and that is a new conflict. Using Ice has filled her sack with black dice.",
        emptied_sack(plot.HESPER.sack),
        answers=one_button("Draw for Hesper"),
        outcome=[
            drawn_dice(drawn, plot.HESPER.sack.words),
            h("p", "A black die fills a place in the draw, says nothing, and goes back in the sack."),
            h("p", "Most of Hesper no longer cares how this ends."),
        ],
    )


def ice(choices: plot.Choices) -> Step:
    conflict = plot.orchard_drawn(choices.back)
    drawn = conflict.conflictees[0].drawn
    others = [at for at, kind in enumerate(drawn) if kind != ICE]
    return Step(
        "Something cold",
        ("Using Ice in a conflict", "islandization/#in-conflict"),
        (
            "You carry a shard of your own, sewn into your hem. You have used it three times, and each time "
            "you promised that it was the last.",
        ),
        "You draw five dice, and the clear one is among them. That is your Ice.",
        drawn_dice(drawn, plot.LEGEND),
        "What do you do with the Ice?",
        [
            Answer("put-back", "Keep my promise, and put it back", _trying(conflict, [drawn.index(ICE)])),
            Answer("alone", "Put back all the other dice instead", _trying(conflict, others)),
            Answer("roll", "Roll it with the rest", _trying(conflict, [])),
        ],
        outcome=hand_view(plot.orchard_rolled(choices.back).hands[0], plot.LEGEND),
    )


def _trying(conflict: Conflict, back: list[int]) -> Verdict:
    try:
        conflict.put_back(0, back)
    except RuleError as refusal:
        return Verdict(False, str(refusal))
    return Verdict(True, "Ice that is drawn must be rolled. Whoever carries a shard will use it in the end.")


def place_ice(choices: plot.Choices) -> Step:
    hand = plot.orchard_rolled(choices.back).hands[0]
    answers = []
    for group in hand.groups:
        word = group.characteristic
        reason = f"{word} now has {dice_in(hand.place_ice(word).group(word))}: enough to reach Hesper."
        answers.append(Answer(word, f"Put it on {word}", Verdict(True, reason)))
    return Step(
        "Where does the wonder go?",
        ("Place your Ice", "conflict/#place-ice"),
        ("The cold climbs your arm, looking for a way out.",),
        "Ice joins one of your groups, and makes it larger and magical. Either choice is good, and the "
        "ending depends on it.",
        answers=answers,
        controls=placing_view(hand, plot.LEGEND),
        outcome=hand_view(plot.orchard_placed(choices.back, choices.iced).hands[0], plot.LEGEND),
    )


def order_again(choices: plot.Choices) -> Step:
    conflict = plot.orchard_placed(choices.back, choices.iced)
    first, legends = conflict.order.first, conflict_legends(conflict)
    assert first is not None  # both have groups
    lesson = (
        "The Ice made Herbs a 4-group. On Mule, it would have left you the first word."
        if first.seat
        else "Mule had a 5 already, so the Ice cost you no time. On Herbs, it would have let Hesper in first."
    )
    return Step(
        "No guessing this time",
        ("Who speaks first?", "conflict/#first-conflictee"),
        ("Hesper has rolled her own Ice. Every petal in the orchard turns to face you.",),
        "Ice counts towards a group’s number like any other die.",
        question="Who speaks first?",
        answers=[
            Answer(hand.name, hand_label(hand, legends[seat]), judge_first(first, conflict.hands, seat))
            for seat, hand in enumerate(conflict.hands)
        ],
        outcome=[rounds(conflict), h("p", lesson)],
    )


def magic(choices: plot.Choices) -> Step:
    conflict, said = plot.orchard_placed(choices.back, choices.iced), SAID[choices.iced]
    turns = conflict.order.statements
    at = [turn.group.characteristic for turn in turns].index(choices.iced)
    return Step(
        "Work a wonder",
        ("Statements with Ice in them", "statements/#magic"),
        idea="A statement with Ice in it must be magical. All the other rules still hold. What do you say?",
        scene=spoken(conflict, said, 0, at, due=True),
        answers=composed(),
        exercise=Exercise(
            turns[at].group,
            "the thorns have grown up round Hesper",
            _WONDERS[choices.iced],
            f"In both, the wonder comes by way of the {choices.iced}. Our story goes on with the first.",
        ),
        outcome=[
            spoken(conflict, said, at + 1, len(turns)) if turns[at + 1 :] else None,
            narration(_ENDINGS[choices.iced]),
        ],
    )
