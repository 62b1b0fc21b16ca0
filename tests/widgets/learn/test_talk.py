from pyice.screens.learn.talk import slides
from pyice.site.figures.learn import talk_notes
from tests.widgets.driver import opened
from tests.widgets.page import Page


def test_each_slide_asks_the_room_in_few_words_and_keeps_its_answer_for_the_notes():
    tab, notes = opened("talk").send("back"), Page(talk_notes()).text
    for slide in slides():
        assert slide.ask in tab.reload().text
        assert slide.note not in tab.text
        assert slide.note in notes
        assert len(tab.text.split()) <= 80
        tab.send("next")
    assert "12 of 12" in tab.text


def test_it_is_planned_for_five_minutes_with_three_turns_for_everyone():
    assert sum(slide.seconds for slide in slides()) == 5 * 60
    assert len([slide for slide in slides() if slide.ask.startswith("Everyone")]) == 3
