"""Endless questions on grouping, scope and who speaks first."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from pyice.checks import whole
from pyice.dice import Dice, SeededDice
from pyice.ice.scope import scope_of
from pyice.ice.teaching.dealing import LEVELS, TOPICS, Topic, deal
from pyice.ice.teaching.drills import Drill
from pyice.screens.ice.parts.dice import hand_legend, name
from pyice.screens.ice.parts.hands import group_title, hand_view
from pyice.screens.ice.parts.ladder import ladder_view
from pyice.screens.learn.pictures import group_line, hand_label, quoted, scattered, scope_ladder
from pyice.screens.learn.quiz import (
    SHOW_REASON,
    Answer,
    answers_view,
    find_answer,
    rule_link,
    verdict_sentence,
    verdict_view,
)
from pyice.text import capital
from pyice.widgets import effects
from pyice.widgets.controls import actions, button, chip, chips, hint, primary
from pyice.widgets.html import Child, Html, h, join
from pyice.widgets.widget import Effect, Tap, Widget

TOPIC_NAMES = {"grouping": "Groups", "scope": "Scope", "first": "Who starts"}
LEVEL_NAMES = ("Easy", "Harder", "Hardest")
_RULES = {
    "grouping": ("Roll and group", "conflict/#roll"),
    "scope": ("Scope", "statements/#scope"),
    "first": ("Who speaks first?", "conflict/#first-conflictee"),
}
_RUN_TO_MOVE_ON = 3

_RULINGS = {
    "allowed": "Yes, it stands",
    "scope": "No: it is too broad",
    "domain": "No: it ignores the characteristic",
    "magic": "No: it needs magic",
}
_ABOUT_A_HAND = ("count", "number", "opening")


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
        if find_answer(_answers(state.drill), tap.value).verdict.right:
            return replace(state, solved=tap.value, run=0 if state.tried else state.run + 1)
        earlier = [wrong for wrong in state.tried if wrong != tap.value]
        return replace(state, tried=(*earlier, tap.value), run=0)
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
        h("div.stack", _solution(state) if state.solved else _unsolved(state), data_focus=True),
        rule_link(*_RULES[state.topic]),
    )


def _unsolved(state: Practice) -> Html:
    drill = state.drill
    answers = _answers(drill)
    right = [answer.verdict for answer in answers if answer.verdict.right]
    choices = answers_view(question(drill), answers, state.tried)
    return join(_scene(drill), choices, h("noscript", verdict_view(right[0])))


def _solution(state: Practice) -> Html:
    onward = None
    if state.run >= _RUN_TO_MOVE_ON:
        topic, _ = _following(state)
        onward = button("Go up a level" if topic == state.topic else f"Try “{TOPIC_NAMES[topic]}”", "move-on")
    return join(
        verdict_view(find_answer(_answers(state.drill), state.solved).verdict),
        hint(f"{state.run} in a row.") if state.run > 1 else None,
        actions(primary("Another", "roll"), onward),
        _working(state.drill),
    )


def announce(state: Practice, tap: Tap) -> str:
    if tap.name != "answer":
        return question(state.drill)
    answer = find_answer(_answers(state.drill), state.solved or tap.value)
    return verdict_sentence(answer.verdict)


def effects_of(before: Practice, after: Practice, tap: Tap) -> Sequence[Effect]:
    if tap.name != "answer":
        return [effects.tumble()]
    return [] if after.solved else [SHOW_REASON]


WIDGET = Widget("drills", "Drills", start, update, view, announce, effects=effects_of)


def question(drill: Drill) -> str:
    who = drill.hands[0].name
    return {
        "count": f"How many statements does {who} make?",
        "number": f"What is the number of the {drill.word} group?",
        "opening": f"Which of {who}’s groups speaks soonest?",
        "reach": "At most, what may its statement reach?",
        "need": "How many dice does that take, at least?",
        "ruling": "Would a referee allow it?",
        "first": "Who speaks first?",
    }[drill.kind]


def _scene(drill: Drill) -> Html:
    hand = drill.hands[0]
    if drill.kind == "first":
        return hint("Seats go clockwise, from the top.")
    if drill.kind in _ABOUT_A_HAND:
        iced = [f" The Ice joins {group.characteristic}." for group in hand.groups if group.ice]
        return join(h("p", name(hand.name), " rolls these.", iced), scattered(hand, hand_legend(hand)))
    parts = []
    if drill.word:
        parts.append(group_line(h("b", group_title(drill.group)), drill.group, hand_legend(hand)))
    if drill.claim:
        parts += [hint("You and your friends face bandits at a bridge. You say:"), quoted(drill.claim.words)]
    return h("div.card.stack.tight", parts)


def _answers(drill: Drill) -> list[Answer]:
    return [Answer(value, _label(drill, value), verdict) for value, verdict in drill.answers()]


def _working(drill: Drill) -> Html:
    """Why the answer is what it is."""
    hand = drill.hands[0]
    if drill.kind in _ABOUT_A_HAND:
        return hand_view(hand, hand_legend(hand))
    if drill.kind != "first":
        reach = drill.claim.reach if drill.claim and not drill.word else drill.group.size
        return join(_scene(drill), scope_ladder(reach))
    first = drill.order.first
    seats = h("div.stack.tight", [h("div.card", _seat(drill, seat)) for seat in range(len(drill.hands))])
    return join(seats, ladder_view(first, [seated.name for seated in drill.hands]) if first else None)


def _seat(drill: Drill, seat: int) -> Html:
    hand = drill.hands[seat]
    return hand_label(hand, hand_legend(hand), "initiator" if seat == drill.initiator else "")


def _label(drill: Drill, value: str) -> Child:
    if drill.kind == "first":
        return _seat(drill, int(value))
    if drill.kind == "reach":
        return capital(scope_of(int(value)).reach)
    if drill.kind == "ruling":
        return _RULINGS[value]
    return value if drill.kind == "opening" else int(value)
