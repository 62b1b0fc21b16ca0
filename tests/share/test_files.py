import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pyice import limits
from pyice.codec.files import FileFormat, file_name
from pyice.errors import SaveError

SHEET = FileFormat("pyice-sample", "sheet")
FIELDS = {"name": 'Zoë “the \\ "Ice"” 🎲', "dice": [[1, -2], {"b": None, "a": True}], "notes": ""}
TEXT = SHEET.write(FIELDS)
FIELD_NAMES = st.text("abc_", min_size=1)
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers(-(2**53), 2**53) | st.text(),
    lambda inner: st.lists(inner) | st.dictionaries(FIELD_NAMES, inner),
    max_leaves=15,
)


def test_the_layout_stays_as_it_is():
    assert TEXT.splitlines() == [
        "{",
        '  "format": "pyice-sample",',
        '  "version": 1,',
        '  "dice": [',
        "    [1,-2],",
        '    {"a":true,"b":null}',
        "  ],",
        r'  "name": "Zoë “the \\ \"Ice\"” 🎲",',
        '  "notes": ""',
        "}",
    ]


@given(VALUES)
def test_anything_written_comes_back(value):
    text = SHEET.write({"it": value})
    assert json.loads(text)["it"] == value
    assert SHEET.read(text).value == {"it": value}


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + TEXT,
        TEXT.replace("\n", "\r\n"),
        "\ufeff" + TEXT.replace("\n", "\r"),
        TEXT.replace('"version": 1', '"version": 1.0'),
        "\ufeff" + json.dumps(json.loads(TEXT), ensure_ascii=False),
        json.dumps(json.loads(TEXT), indent="\t"),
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
        (TEXT.replace("pyice-sample", "pyice-table"), "other sort: “table”, for another page"),
        (TEXT.replace('"version": 1', '"version": 2'), "newer release"),
        (TEXT.replace('"version": 1', '"version": true'), "see “version”"),
        (TEXT.replace("-2],", "-2]"), "damaged at line 6"),
        (TEXT.replace("null", "nil"), "damaged at line 6"),
        (TEXT.replace("ë", "\\x"), "damaged at line 8"),
        (TEXT.replace('""', '"'), "damaged at line 9"),
        (TEXT + TEXT, "damaged at line 11"),
        (TEXT.replace('"', "”"), "changed its quote marks"),
        (TEXT.replace("\n", "\u2028").replace("  ", "\u00a0\u202f"), "or spaces"),
        (f"My sheet:\n```json\n{TEXT}```\n", "text around it"),
        (TEXT + "\x1a\x00", "damaged at line 11"),
        (TEXT.replace("-2]", "-2, ]"), "damaged at line 5"),
        ('{"a":' + "[" * 100_000, "cut short"),
        ('{"a":' + "[" * 100_000 + "]" * 100_000 + "}", "Its text is damaged"),
        ("{" + " " * limits.SAVE_BYTES, "limit of 10 MB"),
        (TEXT.replace("ë", "я" * (limits.SAVE_BYTES // 2)), "limit of 10 MB"),
    ],
    ids=range(21),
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


def test_a_files_name_has_only_letters_digits_and_hyphens():
    assert file_name("../Zoë: 李 <2>", "sheet.json") == "zoë-李-2-sheet.json"
    assert file_name("?", "sheet.json") == "sheet.json"
