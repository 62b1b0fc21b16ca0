import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pyice import LimitError, RuleError
from pyice.checks import whole
from pyice.text import capital, clean_name, counted, fold, free_name, is_letter, listed, repeated, tidy


@pytest.mark.parametrize(
    "spellings",
    [
        ("Sword", "SWORD", "ｓｗｏｒｄ"),
        ("Straße", "STRASSE", "STRAẞE"),
        ("Zoë", "ZOE\u0308"),
        ("ΟΔΟΣ", "οδος", "οδοσ"),
        ("O'Neil", "o’neil"),
    ],
)
def test_spellings_of_one_word_fold_together(spellings):
    assert len({fold(word) for word in spellings}) == 1


def test_accents_still_tell_words_apart():
    assert repeated(["Zoe", "Zoë"]) is None
    assert repeated(["Zoe", "Bo", "ZOE"]) == "ZOE"


@pytest.mark.parametrize(
    ("typed", "tidied"),
    [
        ("  Old \t Tom\r\n", "Old Tom"),
        ("Old\u00a0\u3000Tom\u2028", "Old Tom"),
        ("\ufeffA\u200bd\u00ada\u202e", "Ada"),
        ("\x1b[31mAda\x9b", "[31mAda"),
        ("Zoe\u0308", "Zoë"),
        ("A\ud83e", "A\ufffd"),
        ("👩\u200d🚀 <b>", "👩\u200d🚀 <b>"),
    ],
)
def test_tidy(typed, tidied):
    assert tidy(typed) == tidied


@given(st.text(st.characters()))
def test_tidy_text_is_one_plain_line_and_stays_as_it_is(text):
    line = tidy(text)
    assert tidy(line) == line
    assert not {unicodedata.category(character) for character in line} & {"Cc", "Cs", "Zl", "Zp"}


def test_letters_are_of_any_script():
    assert all(map(is_letter, "aZë李ж\u0301"))
    assert not any(map(is_letter, "1 -_[٣×"))


@pytest.mark.parametrize("name", ["", " \n", "\u200b", "\u200d", "\u200c \ufe0f", None, 3])
def test_a_name_must_be_text_that_can_be_seen(name):
    with pytest.raises(RuleError):
        clean_name(name)


def test_a_name_is_measured_once_tidied():
    assert clean_name(" " + "e\u0308" * 60) == "ë" * 60
    with pytest.raises(LimitError, match="60 characters long at most, not 61"):
        clean_name("a" * 61)


@pytest.mark.parametrize(
    ("value", "shown"),
    [(0, "0"), (7, "7"), (2.0, "2.0"), (True, "True"), ("3", "“3”"), ([3], "a list"), (10**5000, "so large")],
    ids=range(7),
)
def test_whole_says_what_it_was_given(value, shown):
    assert (whole(1, "A face", 1, 6), whole(6, "A face", 1, 6)) == (1, 6)
    with pytest.raises(RuleError, match=f"^A face must be a whole number, from 1 to 6, not {shown}"):
        whole(value, "A face", 1, 6)


def test_grammar():
    assert [counted(count, "die", "dice") for count in (0, 1, 2)] == ["0 dice", "1 die", "2 dice"]
    assert counted(2, "shard") == "2 shards"
    assert [listed(list("abc"[:size]), "or") for size in range(4)] == ["", "a", "a or b", "a, b or c"]


def test_a_name_that_is_taken_gets_a_number_and_stays_within_the_limit():
    assert free_name("Guard", ["Wren"]) == "Guard"
    assert free_name("Guard", ["guard", "GUARD 2"]) == "Guard 3"
    taken = ["x" * 60]
    for _ in range(101):
        taken.append(clean_name(free_name(taken[0], taken)))
    assert repeated(taken) is None


def test_a_capital_leaves_the_rest_alone():
    assert [capital(text) for text in ("", "élite", "one Ice die")] == ["", "Élite", "One Ice die"]
