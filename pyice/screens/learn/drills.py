"""Endless questions on grouping, scope and who speaks first."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from pyice.checks import whole
from pyice.dice import Dice, SeededDice
from pyice.ice.teaching.dealing import LEVELS, TOPICS, Topic, deal
from pyice.ice.teaching.drills import Drill
from pyice.screens.learn import drill_questions as asking
from pyice.screens.learn import quiz
from pyice.widgets import effects
from pyice.widgets.controls import actions, button, chip, chips, hint, primary
from pyice.widgets.html import Html, h, join
from pyice.widgets.widget import Effect, Tap, Widget

TOPIC_NAMES = {"grouping": "Groups", "scope": "Scope", "first": "Who starts"}
LEVEL_NAMES = ("Easy", "Harder", "Hardest")
_RULES = {
    "grouping": ("Roll and group", "conflict/#roll"),
    "scope": ("Scope", "statements/#scope"),
    "first": ("Who speaks first?", "conflict/#first-conflictee"),
}
_RUN_TO_MOVE_ON = 3


@dataclass(frozen=True)
class Practice:
    """`tried` is the wrong answers to this drill, and `run` how many in a row were right at the first try."""

    topic: Topic
    level: int
    drill: Drill
    tried: tuple[str, ...] = ()
    solved: str = ""
    run: int = 0


def start(options: Mapping[str, str]) -> Practice:
    return Practice("grouping", 1, deal("grouping", 1, SeededDice(3)))


def update(state: Practice, tap: Tap, dice: Dice) -> Practice:
    topic, level = state.topic, state.level
    if tap.name == "answer":
        if state.solved:
            return state
        if quiz.find_answer(asking.answers(state.drill), tap.value).verdict.right:
            return replace(state, solved=tap.value, run=0 if state.tried else state.run + 1)
        return replace(state, tried=(*[one for one in state.tried if one != tap.value], tap.value), run=0)
    if tap.name == "roll":
        return Practice(topic, level, deal(topic, level, dice), run=state.run)
    if tap.name == "topic":
        topic = TOPICS[whole(tap.number, "The topic", 0, len(TOPICS) - 1)]
    elif tap.name == "level":
        level = tap.number
    elif tap.name == "move-on":
        topic, level = _following(state)
    else:
        raise tap.unknown()
    return Practice(topic, level, deal(topic, level, dice))


def _following(state: Practice) -> tuple[Topic, int]:
    if state.level < LEVELS:
        return state.topic, state.level + 1
    return TOPICS[(TOPICS.index(state.topic) + 1) % len(TOPICS)], 1


def view(state: Practice) -> Html:
    topics = [chip(TOPIC_NAMES[topic], "topic", at, topic == state.topic) for at, topic in enumerate(TOPICS)]
    levels = [chip(label, "level", at + 1, at + 1 == state.level) for at, label in enumerate(LEVEL_NAMES)]
    return join(
        h("div.learn-settings.stack.tight", chips("Topic", topics), chips("Level", levels)),
        h("div.stack", _solution(state) if state.solved else _question(state), data_focus=True),
        quiz.rule_link(*_RULES[state.topic]),
    )


def _question(state: Practice) -> Html:
    drill = state.drill
    answers = asking.answers(drill)
    right = [answer.verdict for answer in answers if answer.verdict.right]
    choices = quiz.answers_view(asking.question(drill), answers, state.tried)
    return join(asking.scene(drill), choices, h("noscript", quiz.verdict_view(right[0])))


def _solution(state: Practice) -> Html:
    onward = None
    if state.run >= _RUN_TO_MOVE_ON:
        topic, _ = _following(state)
        onward = button("Go up a level" if topic == state.topic else f"Try “{TOPIC_NAMES[topic]}”", "move-on")
    return join(
        quiz.verdict_view(quiz.find_answer(asking.answers(state.drill), state.solved).verdict),
        hint(f"{state.run} in a row.") if state.run > 1 else None,
        actions(primary("Another", "roll"), onward),
        asking.working(state.drill),
    )


def announce(state: Practice, tap: Tap) -> str:
    if tap.name != "answer":
        return asking.question(state.drill)
    answer = quiz.find_answer(asking.answers(state.drill), state.solved or tap.value)
    return quiz.verdict_sentence(answer.verdict)


def effects_of(before: Practice, after: Practice, tap: Tap) -> Sequence[Effect]:
    if tap.name != "answer":
        return [effects.tumble()]
    return [] if after.solved else [quiz.SHOW_REASON]


WIDGET = Widget("drills", "Drills", start, update, view, announce, effects=effects_of)
