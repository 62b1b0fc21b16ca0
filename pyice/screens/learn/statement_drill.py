"""One situation after another to compose a statement in."""

from dataclasses import dataclass, replace

from pyice.dice import Dice
from pyice.ice.teaching.exercise_bank import PROMPTS, Prompt
from pyice.screens.ice.parts.dice import name
from pyice.screens.ice.parts.hands import group_title
from pyice.screens.learn import composing
from pyice.screens.learn.composing import Attempt
from pyice.screens.learn.pictures import group_line, quoted
from pyice.screens.learn.quiz import rule_link
from pyice.widgets import effects
from pyice.widgets.controls import actions, primary, quiet
from pyice.widgets.html import Html, h, join
from pyice.widgets.widget import Effect, Tap, Widget


@dataclass(frozen=True)
class Writing:
    """The `PROMPTS` dealt so far, by index, each with her attempt, and which of those is on show."""

    dealt: tuple[tuple[int, Attempt], ...] = ((0, Attempt()),)
    at: int = 0

    @property
    def key(self) -> str:
        return str(self.dealt[self.at][0])

    @property
    def prompt(self) -> Prompt:
        return PROMPTS[self.dealt[self.at][0]]

    @property
    def attempt(self) -> Attempt:
        return self.dealt[self.at][1]


def update(state: Writing, tap: Tap, dice: Dice) -> Writing:
    if tap.name not in (*composing.ACTIONS, "next", "back"):
        raise tap.unknown()
    # A tap that waited for Python to start may have been meant for another situation.
    if tap.value.partition(":")[0] != state.key:
        return state
    dealt, at = list(state.dealt), state.at
    if tap.name == "back":
        return replace(state, at=max(0, at - 1))
    if tap.name == "next":
        seen = [index for index, _ in dealt]
        fresh = [index for index in range(len(PROMPTS)) if index not in seen]
        if fresh and at == len(dealt) - 1:
            dealt.append((fresh[dice.below(len(fresh))], Attempt()))
        return Writing(tuple(dealt), (at + 1) % len(dealt))
    dealt[at] = (dealt[at][0], composing.edit(state.attempt, tap))
    return Writing(tuple(dealt), at)


def view(state: Writing) -> Html:
    prompt, key = state.prompt, state.key
    exercise, group = prompt.exercise, prompt.exercise.group
    yours = group_line([name("You"), " · ", group_title(group)], group, [group.characteristic])
    ways = [quiet("Back", "back", key) if state.at else None]
    if state.attempt.stage != composing.COMPARE:
        ways.append(quiet("Skip", "next", key))
    return join(
        h(
            "div.learn-top.stack.tight",
            h("p.hint", _place(state), data_focus=state.attempt.stage == composing.WRITE),
            h("p.learn-words", prompt.story),
            h("div.card", h("p", name(prompt.speaker)), quoted(prompt.said)),
            h("div.card.learn-due", yours),
        ),
        composing.view(exercise, state.attempt, key, actions(primary("Another", "next", key))),
        h("noscript", composing.ours(exercise)) if state == Writing() else None,
        h("div.learn-foot", rule_link("Is my statement allowed?", "statements/#checklist"), actions(ways)),
    )


def _place(state: Writing) -> str:
    return f"Situation {state.at + 1} of {len(PROMPTS)}."


def announce(state: Writing, tap: Tap) -> str:
    if tap.name in composing.ACTIONS:
        return composing.announce(state.prompt.exercise, tap)
    return f"{_place(state)} {state.prompt.story}"


def effects_of(before: Writing, after: Writing, tap: Tap) -> list[Effect]:
    return composing.effects_of(tap) if before.at == after.at else [effects.reveal(".learn-top")]


WIDGET = Widget(
    "statement-drill",
    "Write a statement",
    lambda options: Writing(),
    update,
    view,
    announce,
    effects=effects_of,
)
