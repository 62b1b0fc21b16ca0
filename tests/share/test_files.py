import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pyice import limits
from pyice.codec.files import FileFormat, file_name
from pyice.errors import LimitError, SaveError

SHEET = FileFormat("pyice-sample", "sheet")
FIELDS = {"name": 'Zoë “the \\ "Ice"” 🎲', "dice": [[1, -2], {"b": None, "a": True}], "notes": ""}
TEXT = SHEET.write(FIELDS)
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers(-(2**53), 2**53) | st.text(),
    lambda inner: st.lists(inner) | st.dictionaries(st.text(), inner),
    max_leaves=15,
)


def test_the_layout_stays_as_it_is():
    assert TEXT.splitlines() == [
        "{",
        '  "format": "pyice-sample",',
        '  "version": 1,',
        '  "dice": [',
        "    [1, -2],",
        '    {"a": true, "b": null}',
        "  ],",
        r'  "name": "Zo\u00eb \u201cthe \\ \"Ice\"\u201d \ud83c\udfb2",',
        '  "notes": ""',
        "}",
    ]


@given(VALUES)
def test_anything_written_comes_back_even_with_its_quotes_curled(value):
    text = SHEET.write({"it": value})
    assert json.loads(text)["it"] == value
    assert SHEET.read(text).value == {"it": value}
    assert SHEET.read(text.replace('"', "”")).value == {"it": value}


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + TEXT,
        TEXT.replace("\n", "\r\n"),
        "\ufeff" + TEXT.replace("\n", "\r"),
        TEXT.replace("\n", "\u2028").replace("  ", "\u00a0\u202f"),
        TEXT + "\x1a\x00",
        f"My sheet:\n```json\n{TEXT}```\n",
        TEXT.replace('""', '"",').replace("-2]", "-2, ]"),
        TEXT.replace('"version": 1', '"version": 1.0'),
        "\ufeff" + json.dumps(json.loads(TEXT), ensure_ascii=False),
    ],
)
def test_a_file_saved_another_way_reads_the_same(text):
    assert SHEET.read(text).value == FIELDS


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" \n", "is empty"),
        ("Sword 8", "other sort"),
        ('{"a": 1}', "other sort"),
        ("{\\rtf1 hello}", "rich text"),
        (TEXT.replace("pyice-sample", "pyice-table"), "should be “pyice-sample”, not “pyice-table”"),
        (TEXT.replace('"version": 1', '"version": 2'), "newer release"),
        (TEXT.replace('"version": 1', '"version": true'), "at version"),
        (TEXT.replace("-2],", "-2]"), "Line 6: A comma or “]” is missing before “{”"),
        (TEXT.replace("null", "nil"), "Line 6: “nil” is neither"),
        (TEXT.replace("\\u00eb", "\\x"), "Line 8: A backslash"),
        (TEXT.replace('""', '"'), "Line 9: A closing quote mark is missing"),
        (TEXT + TEXT, "Line 11: There is more text"),
        ('{"a":' + "[" * 100_000, "too deep"),
        ("{" + " " * limits.SAVE_BYTES, "larger than 10 MB"),
    ],
    ids=range(14),
)
def test_a_broken_file_says_why(text, cause):
    with pytest.raises(SaveError, match="This sheet cannot be opened") as refusal:
        SHEET.read(text)
    assert cause in str(refusal.value)


def test_a_file_cut_anywhere_says_so():
    for end in range(1, len(TEXT) - 1):
        with pytest.raises(SaveError, match="cut short"):
            SHEET.read(TEXT[:end])


def test_an_old_file_goes_through_each_later_migration():
    third = FileFormat(
        "pyice-sample",
        "sheet",
        (lambda old: {"names": [old["name"].text()]}, lambda old: {"cast": old["names"].texts()}),
    )
    assert third.read(TEXT).value == {"cast": (FIELDS["name"],)}
    assert third.read('{"format": "pyice-sample", "version": 2, "names": []}').value == {"cast": ()}
    assert json.loads(third.write({}))["version"] == 3


def test_what_could_not_be_read_is_not_written(monkeypatch):
    monkeypatch.setattr(limits, "SAVE_BYTES", 50)
    with pytest.raises(LimitError):
        SHEET.write(FIELDS)


def test_a_files_name_has_only_letters_digits_and_hyphens():
    assert file_name("../Zoë: 李 <2>", "sheet.json") == "zoë-李-2-sheet.json"
    assert file_name("?", "sheet.json") == "sheet.json"
