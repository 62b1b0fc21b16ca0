"""Writing a statement, in the lesson and in its drill."""

import pytest

from pyice import limits
from pyice.ice.scope import SCOPES
from pyice.ice.teaching.exercise_bank import PROMPTS
from pyice.ice.teaching.exercises import QUESTIONS
from pyice.site.paths import DOCS
from tests.widgets.driver import opened
from tests.widgets.learn.test_lesson import walk
from tests.widgets.loader import Refused


@pytest.fixture(params=["own-words", "magic", "0"])
def writing(request):
    """A tab that is waiting for a statement, the exercise's key, and the exercise."""
    if request.param == "0":
        return opened("statement-drill"), "0", PROMPTS[0].exercise
    tab = walk(request.param)
    return tab, request.param, tab.value.step.exercise


def test_she_writes_checks_and_only_then_sees_ours(writing):
    tab, key, exercise = writing
    words = '</textarea><img src=x> & "Zoë" 李 🎲'
    tab.fill("write", words, key).reload().tap("Check it")
    assert all(question in tab.text for question in QUESTIONS)
    assert exercise.group.scope.reach in tab.text
    assert not any(model in tab.text for model in exercise.models)
    assert "img" not in tab.page.tags
    for at in range(5):
        tab.fill("tick", "on", f"{key}:{at}")
    tab.fill("tick", "", f"{key}:2").reload().tap("Compare").reload()
    assert all(text in tab.text for text in (words, *exercise.models))
    assert "img" not in tab.page.tags
    assert [question for question in QUESTIONS if question in tab.text] == [QUESTIONS[2]]
    tab.tap("Change it").fill("write", "Less.", key).fill("tick", "on", f"{key}:2").tap("Compare")
    assert "Less. By your own check, it stands." in tab.text


def test_someone_who_types_and_ticks_nothing_goes_on(writing):
    tab, key, exercise = writing
    assert exercise.models[0] in tab.tap("Check it", "Compare").said
    assert exercise.models[0] not in tab.press("next", key).text


def test_the_longest_statement_is_kept_and_a_longer_one_refused(writing):
    tab, key, _ = writing
    longest = "я" * limits.PRACTICE_STATEMENT
    tab.fill("write", longest, key)
    with pytest.raises(Refused, match="1000 characters"):
        tab.fill("write", longest + "я", key)
    assert longest in tab.reload().text


def test_pasted_text_is_tidied(writing):
    tab, key, _ = writing
    tab.fill("write", "\ufeff I\xa0 sing,\r\nZoe\u0308. ", key)
    assert tab.reload().page.fields[0].text == "I sing, Zoë."


def test_the_questions_are_the_rules():
    rules = (DOCS / "ice/statements.md").read_text("utf-8").replace("'", "’")
    assert "\n".join(f"{at}. {question}" for at, question in enumerate(QUESTIONS, 1)) in rules


def test_the_drill_has_every_scope_with_and_without_ice():
    kinds = {(one.exercise.group.scope, one.exercise.group.magical) for one in PROMPTS}
    # One die cannot be both a characteristic and Ice.
    assert kinds == {(scope, ice) for scope in SCOPES for ice in (False, True)} - {(SCOPES[0], True)}


def test_the_drill_deals_every_situation_once_and_keeps_all_her_words():
    tab, stories = opened("statement-drill"), []
    for at in range(len(PROMPTS)):
        stories.append(tab.state.prompt.story)
        tab.fill("write", f"Try {at}.", tab.state.key).tap("Skip")
    assert sorted(stories) == sorted(one.story for one in PROMPTS)
    assert "Try 0." in tab.reload().text
    assert "Try 1." in tab.tap("Skip", "Skip", "Back").text


def test_a_tap_meant_for_another_situation_does_nothing():
    tab = opened("statement-drill").tap("Skip")
    before = tab.state
    assert tab.send("next", "0").send("write", "0", "Late.").state == before
