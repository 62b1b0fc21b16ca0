import pytest

from pyice.errors import RuleError
from pyice.widgets.controls import text_area
from pyice.widgets.dice import die
from pyice.widgets.html import h, join
from pyice.widgets.widget import read_number, read_words
from tests.widgets.page import Page

HOSTILE = '"><img src=x onerror=alert(1)>&amp;'


def test_text_attributes_and_classes_are_escaped():
    page = Page(join(h("p", HOSTILE, title=HOSTILE, class_=HOSTILE), die(HOSTILE, 1, HOSTILE, HOSTILE)))
    assert page.tags == ["p", "span"]
    assert page.text == HOSTILE


def test_children_nest_and_blanks_are_left_out():
    assert str(h("p.a.b", [h("b", 0), (None, False, "x")], h("br"))) == '<p class="a b"><b>0</b>x<br></p>'


def test_flags_are_bare_but_aria_states_are_written_out():
    made = h("input", checked=True, disabled=False, aria_pressed=False, data_value=0, title=None)
    assert str(made) == '<input aria-pressed="false" checked data-value="0">'


def test_a_text_area_keeps_a_leading_line_break():
    assert ">\n\nfirst</textarea>" in str(text_area("Notes", "notes", "\nfirst"))


@pytest.mark.parametrize("text", ["", "-", "1.5", "1 2", "٣", "1_0", "9" * 10])
def test_only_plain_whole_numbers_are_read(text):
    with pytest.raises(RuleError, match="Size must be a whole number"):
        read_number(text, "Size")


def test_typed_words_part_at_any_space_comma_or_semicolon():
    assert read_words(" Spear,Duty;\u00a0Self-doubt\u3000李 ") == ("Spear", "Duty", "Self-doubt", "李")
