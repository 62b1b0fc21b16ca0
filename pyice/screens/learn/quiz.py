"""A question's answers as buttons. A wrong one stays where it is, with its reason."""

from collections.abc import Sequence
from dataclasses import dataclass

from pyice.errors import RuleError
from pyice.ice.teaching.verdicts import Verdict
from pyice.screens.ice.parts.hands import choice_button
from pyice.widgets.effects import bring_into_view
from pyice.widgets.html import Child, Html, h, join, site_link

# A reason may appear below the foot of a small screen.
SHOW_REASON = bring_into_view(".learn-wrong")


@dataclass(frozen=True)
class Answer:
    """`value` names it in actions and in storage."""

    value: str
    label: Child
    verdict: Verdict


def find_answer(answers: Sequence[Answer], value: str) -> Answer:
    for answer in answers:
        if answer.value == value:
            return answer
    raise RuleError("That is not one of the answers.")


def answers_view(question: str, answers: Sequence[Answer], tried: Sequence[str], prefix: str = "") -> Html:
    """Each button sends "answer", with `prefix` and its value. Bare numbers stand in one row."""
    in_row = all(isinstance(answer.label, int) for answer in answers)
    rows = []
    for answer in answers:
        wrong = answer.value in tried
        label = [answer.label, h("span.unseen", " (tried, and wrong)") if wrong else None]
        look = "learn-tried" if wrong else None
        rows.append(choice_button("answer", prefix + answer.value, label, look=look))
        if not in_row and answer.value in tried[-1:]:
            rows.append(verdict_view(answer.verdict))
    return h(
        "div.stack.tight",
        h("p.lead", question),
        h("div.learn-row" if in_row else "div.stack.tight", rows),
        verdict_view(find_answer(answers, tried[-1]).verdict) if in_row and tried else None,
        role="group",
        aria_label=question,
    )


def verdict_view(verdict: Verdict) -> Html:
    if not verdict.reason:
        return join()
    return h("p.learn-right" if verdict.right else "p.caution.learn-wrong", verdict.reason)


def verdict_sentence(verdict: Verdict) -> str:
    """For a screen reader, which cannot see the tick or the cross."""
    return f"{'Yes' if verdict.right else 'Not that'}. {verdict.reason}" if verdict.reason else ""


def rule_link(title: str, path: str) -> Html:
    """`path` is from the rules' root."""
    return h("p.hint", "In the rules: ", h("a", title, href=site_link(f"ice/{path}")))
