"""A step of the lesson on the page."""

from pyice.screens.learn import composing
from pyice.screens.learn.lesson.progress import FREE_CHOICES, KEYS, Progress
from pyice.screens.learn.lesson.step import Step, hill
from pyice.screens.learn.quiz import answers_view, find_answer, rule_link, verdict_view
from pyice.widgets.controls import actions, hint, primary, quiet
from pyice.widgets.html import Child, Html, h, join

# Whether the trees are in flower, at the steps that show them.
_SCENERY = {"meet": True, "black": True, "end": False}


def view(progress: Progress) -> Html:
    step, key = progress.step, progress.key
    ticks = [h("i", class_="learn-lit" if at <= progress.at else None) for at in range(len(KEYS))]
    return join(
        h(
            "div.learn-top.stack.tight",
            h("div.learn-ticks", ticks, aria_hidden=True),
            hint(place_sentence(progress), " ", progress.note),
            h("h2", step.title, data_focus=not progress.just_answered),
        ),
        telling(key, step),
        _body(progress, step),
        h("div.learn-foot", rule_link(*step.rule), _ways_back(progress) if progress.at else None),
    )


def _ways_back(progress: Progress) -> Html:
    key = progress.key
    ways = [("Back", "back")]
    if progress.is_done and key in FREE_CHOICES:
        ways.append(("Choose again", "reopen"))
    elif key == KEYS[-1] or progress.note:
        ways.append(("Start again", "restart"))
    return actions([quiet(label, action, key) for label, action in ways])


def place_sentence(progress: Progress) -> str:
    return f"Step {progress.at + 1} of {len(KEYS)}."


def telling(key: str, step: Step) -> Html:
    """The picture, the story and the idea."""
    story = [h("p.learn-words", paragraph) for paragraph in step.story]
    idea = h("p.learn-idea", step.idea) if step.idea else None
    return join(hill(_SCENERY[key]) if key in _SCENERY else None, story, idea)


def _body(progress: Progress, step: Step) -> Html:
    if step.exercise:
        onward = [step.outcome, actions(primary(step.onward, "next", progress.key))]
        return join(step.scene, composing.view(step.exercise, progress.attempt, progress.key, onward))
    return _outcome(progress, step) if progress.is_done else _task(progress, step)


def _task(progress: Progress, step: Step) -> Html:
    prefix = f"{progress.key}:"
    asking: Child = None
    if step.controls:
        wrong = [verdict_view(find_answer(step.answers, value).verdict) for value in progress.tried]
        asking = [h("p.lead", step.question) if step.question else None, step.controls, wrong]
    elif step.question:
        asking = answers_view(step.question, step.answers, progress.tried, prefix)
    elif step.answers:
        asking = actions(primary(step.answers[0].label, "answer", prefix + step.answers[0].value))
    return join(step.scene, asking)


def _outcome(progress: Progress, step: Step) -> Html:
    verdict = find_answer(step.answers, progress.answers[progress.at]).verdict
    onward = actions(primary(step.onward, "next", progress.key))
    return h("div.stack", verdict_view(verdict), step.outcome, onward, data_focus=progress.just_answered)
