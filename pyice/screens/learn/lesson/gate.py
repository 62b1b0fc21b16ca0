"""The first conflict, at the gate: the whole of the rules but for Ice."""

from pyice.ice.conflict import Conflict
from pyice.ice.teaching.claims import Claim
from pyice.ice.teaching.exercises import Exercise
from pyice.ice.teaching.verdicts import Verdict, judge_count, judge_opening
from pyice.screens.ice.parts.dice import conflict_legends
from pyice.screens.ice.parts.hands import hand_view
from pyice.screens.ice.parts.put_back import draw_view
from pyice.screens.learn.lesson.plot import GATE_DRAW, LEGEND, ODILE, Choices, gate_drawn, gate_rolled
from pyice.screens.learn.lesson.step import (
    Step,
    claim_answers,
    composed,
    narration,
    one_button,
    rounds,
    spoken,
    surprise,
)
from pyice.screens.learn.pictures import drawn_dice, emptied_sack, owned_line, scattered, scope_ladder
from pyice.screens.learn.quiz import Answer
from pyice.text import counted
from pyice.widgets.controls import actions, hint, primary
from pyice.widgets.html import h, join

_OPENINGS = {
    "Temper": (
        ("broad", Claim("I round on the reeve so fiercely that he backs away.", "Temper", 3)),
        ("astray", Claim("I look along the wall for another way in.", "", 1)),
        ("fits", Claim("I call the reeve every name that I know.", "Temper", 1)),
    ),
    "Prayer": (
        ("broad", Claim("My prayer shames the reeve into standing aside.", "Prayer", 3)),
        ("astray", Claim("I look along the wall for another way in.", "", 1)),
        ("fits", Claim("I kneel in the snow and pray aloud for the village.", "Prayer", 1)),
    ),
}
_MERCY = Claim("I tend the boy so gently that none of them has the heart to stop me.", "Mercy", 3)
_REPLIES = (
    ("undoing", Claim("I catch the poor boy before he can fall.", "Mercy", 3, undoes="the boy has fallen")),
    ("fits", _MERCY),
    ("broad", Claim("The village sees my kindness and turns out to take my part.", "Mercy", 4)),
    ("several", Claim("I feed the boy, climb the gate and run for the trees.", "Mercy", 3, effects=3)),
)
_OTHER_MERCIES = (
    "My last loaf, put in the boy’s hands, makes his father lower his staff.",
    "I ask so kindly when the reeve last ate that he cannot meet my eye.",
)
SAID = (
    _OPENINGS["Temper"][2][1],
    _OPENINGS["Prayer"][2][1],
    Claim("My sons and I bar the gate with our staves.", "Staff", 2),
    Claim("My youngest drops in the snow, faint with hunger.", "Hunger", 2),
    _MERCY,
)


def meet(choices: Choices) -> Step:
    return Step(
        "Blossom at midwinter",
        ("Making a character", "character/#steps"),
        (
            "Snow lies deep on Coldharbour, and the orchard above it is in flower. Somebody is using Ice: "
            "a shard of a dead angel, which works wonders and wears away love.",
            "You are Odile, a midwife, sworn to the Guild that takes such things away.",
        ),
        "In this game, all that you are is a sack of dice.",
        answers=one_button("Look in the sack"),
        outcome=[
            emptied_sack(ODILE.sack),
            h("p", "Each colour is one side of you, in one word. We will come to the last two dice."),
        ],
        onward="Climb the hill",
    )


def draw(choices: Choices) -> Step:
    return Step(
        "The gate",
        ("Draw", "conflict/#draw"),
        (
            "The village reeve is at the orchard gate with his two thin sons. The harvest failed, and "
            "those trees fruit every week.",
            "“We know what you are,” he says. “Turn your mule round.”",
        ),
        "You want to go in and he wants you gone. That is a conflict, and it starts with a blind draw.",
        answers=one_button("Draw five dice"),
        outcome=[
            drawn_dice(GATE_DRAW, LEGEND),
            h("p", "You never choose which side of you turns up. Tonight it is mostly Mercy."),
        ],
    )


def put_back(choices: Choices) -> Step:
    conflict = gate_drawn(choices.back)
    saved, verdict = ",".join([GATE_DRAW[at] for at in choices.back]), _judge_saving(conflict)
    return Step(
        "Save something",
        ("Put dice back", "conflict/#put-back"),
        ("The gate is only the start. Somebody is waiting under those trees.",),
        "Every coloured die that you roll is spent. Any that you put back now are yours for later.",
        question="Put back Temper or Prayer, as you like.",
        answers=[Answer(saved, f"Put back {saved}", verdict)],
        controls=join(
            hint("Tap a die to put it back."),
            draw_view(conflict, 0),
            actions(primary("Roll the rest", "answer", f"put-back:{saved}")),
        ),
        outcome=scattered(gate_rolled(choices.back).hands[0], LEGEND) if verdict.right else None,
    )


def _judge_saving(conflict: Conflict) -> Verdict:
    odile = conflict.conflictees[0]
    mercy, others = odile.kept.count("Mercy"), [kind for kind in odile.kept if kind != "Mercy"]
    if mercy < GATE_DRAW.count("Mercy"):
        left = counted(mercy, "Mercy die", "Mercy dice")
        return Verdict(False, f"The rules allow it, but that leaves {left}, and you will need all three.")
    if len(others) > 1:
        return Verdict(False, "The rules allow it, but that spends all five. Tap Temper or Prayer first.")
    if not others:
        return Verdict(False, "The rules allow it, but you would speak only once. Put back just one.")
    return Verdict(True, f"{GATE_DRAW[odile.put_back[0]]} is safe in the sack. He gets your {others[0]}.")


def group(choices: Choices) -> Step:
    hand = gate_rolled(choices.back).hands[0]
    return Step(
        "Sort by colour",
        ("Roll and group", "conflict/#roll"),
        idea="Each colour is a group, and each group buys one statement: a sentence about what happens.",
        scene=scattered(hand, LEGEND),
        question="How many statements do you get?",
        answers=[Answer(str(guess), guess, judge_count(hand, guess)) for guess in range(1, hand.size + 1)],
        outcome=[
            hand_view(hand, LEGEND),
            h("p", "A group’s ", h("b", "number"), " is its highest die. Mercy has a 6, so it is a 6-group."),
        ],
    )


def order(choices: Choices) -> Step:
    conflict = gate_rolled(choices.back)
    legends = conflict_legends(conflict)
    answers = [
        Answer(
            rolled.characteristic,
            owned_line(hand.name, rolled, legends[seat]),
            judge_opening(conflict.order, seat, rolled),
        )
        for seat, hand in enumerate(conflict.hands)
        for rolled in hand.groups
    ]
    return Step(
        "Who goes first?",
        ("Who speaks first?", "conflict/#first-conflictee"),
        ("The reeve shifts his grip on his staff.",),
        "The referee plays everyone but you, and has rolled for him. Groups speak in order of their numbers.",
        question="Have a guess. Which group speaks first?",
        answers=answers,
        outcome=[
            surprise("first", "Low numbers speak first.", h("p", "A high roll is not better, only later.")),
            rounds(conflict),
        ],
    )


def scope(choices: Choices) -> Step:
    conflict = gate_rolled(choices.back)
    lone = conflict.order.statements[0].group
    return Step(
        "Say what happens",
        ("Scope", "statements/#scope"),
        idea="What you say now is true. It must be built on the group’s word, and one die will not go far.",
        scene=spoken(conflict, SAID, 0, 0, due=True),
        question=f"What can one die of {lone.characteristic} say?",
        answers=claim_answers(_OPENINGS[lone.characteristic], lone),
        outcome=[
            spoken(conflict, SAID, 0, 1),
            surprise(
                "second",
                "More dice reach further.",
                h("p", "That is a group’s scope. Count the dice, whatever they show."),
            ),
            scope_ladder(lone.size),
        ],
    )


def answer_back(choices: Choices) -> Step:
    conflict = gate_rolled(choices.back)
    return Step(
        "What is said is done",
        ("Is my statement allowed?", "statements/#checklist"),
        idea="The reeve speaks twice. Then your three dice can reach everyone at the gate. Do one thing, "
        "and undo nothing.",
        scene=spoken(conflict, SAID, 1, 3, due=True),
        question="What does your Mercy say?",
        answers=claim_answers(_REPLIES, conflict.order.statements[3].group),
        outcome=[
            spoken(conflict, SAID, 3, 4),
            h("p", "Speaking last, you had to live with all that was said. But you got to answer it."),
        ],
    )


def own_words(choices: Choices) -> Step:
    conflict = gate_rolled(choices.back)
    return Step(
        "In your own words",
        ("Is my statement allowed?", "statements/#checklist"),
        idea="At a real table there is no list to pick from. What else could your Mercy have said?",
        scene=spoken(conflict, SAID, 1, 3, due=True),
        answers=composed(),
        exercise=Exercise(
            conflict.order.statements[3].group,
            "the gate is barred and the boy has fallen",
            _OTHER_MERCIES,
            "Each is one kindness, and what it does to them. Our story goes on with you tending the boy.",
        ),
    )


def winner(choices: Choices) -> Step:
    conflict = gate_rolled(choices.back)
    yours, his = [sum(seat.faces) for seat in conflict.conflictees]
    opening = "curses are" if "Temper" in conflict.conflictees[0].kept else "prayer is"
    return Step(
        "So who won?",
        ("Narration", "statements/#narration"),
        idea=f"Every group has spoken. Your dice add up to {yours} and his to {his}, but you had the only 6.",
        question="Who won the roll?",
        answers=[
            Answer("odile", "I did", Verdict(False, "Your 6 only made you speak last. It beat nothing.")),
            Answer(
                "reeve", "The reeve did", Verdict(False, f"His {his} means nothing. Faces are never added.")
            ),
            Answer("nobody", "Neither of us", Verdict(True, "The dice only shared out the talking.")),
        ],
        outcome=[
            surprise(
                "third", "Nobody wins the roll.", h("p", "The referee makes one story of every statement.")
            ),
            narration(
                f"Your {opening} still hanging in the air when the staves come down across the gate. Then "
                "the boy falls, and you are beside him with your flask and your own cloak. The reeve watches "
                "for a long time. He never does unbar the gate. He only mentions, looking at the sky, where "
                "the wall is down."
            ),
        ],
        onward="Go into the orchard",
    )
