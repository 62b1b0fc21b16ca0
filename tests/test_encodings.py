import codecs

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pyice import NotationError
from pyice.encodings import decode

UNICODE = ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"]


@pytest.mark.parametrize(
    "text",
    [
        "Ada: Wit 3\r\n",
        "Zoë: “Меч” 3",
        "李一: 剣 1 4\n🧊: 一 2",
        "Bo: Wit 3",
        "Ñandú: Zoë 1",
        "ÉÈÀÇ: ไทย 5",
        "Ζωή: Ξίφος 3",
    ],
)
@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("encoding", UNICODE)
def test_unicode_with_a_mark_or_without(text, mark, encoding):
    assert decode((mark + text).encode(encoding)) == text


@pytest.mark.parametrize(
    "text", ["“Zoë” – Épée 3", "„Groß“", "ZOÉ\xa0: Épée 3", "ZOÉ\xa0: Wit 3\nBo\xa0: Wit 2", "ÉÈÀÇ: Grâce 2"]
)
def test_windows_1252_even_where_some_of_it_would_pass_for_utf_8(text):
    assert decode(text.encode("cp1252")) == text


@given(st.text(st.characters(codec="utf-8", exclude_categories=["Cc"], exclude_characters="\ufeff")))
def test_sound_utf_8_is_never_taken_for_anything_else(text):
    assert decode(text.encode()) == text


@pytest.mark.parametrize("first", ["Zoë: Wit 1\n", "Groß: Wit 1\r\n", "Иван: Wit 1\n"])
@pytest.mark.parametrize("second", ["René: Coin 2\n", "D’Arc: Coin 2"])
def test_utf_8_with_a_line_of_windows_1252(first, second):
    assert decode(first.encode() + second.encode("cp1252")) == first + second


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_terminals_colours_are_text(encoding):
    text = "\x1b[1mZoë\x1b[0m: Wit \x1b[31m3\x1b[0m"
    assert decode(text.encode(encoding)) == text


def test_a_mixture_that_cannot_be_read_is_refused():
    with pytest.raises(NotationError, match="mixes encodings"):
        decode("Зоя: Wit 1\n".encode() + "René: Coin 2".encode("cp1252"))


def test_a_letter_far_into_a_long_file_counts():
    text = "Ada: Wit 3\n" * 30_000 + "Zoë"
    assert decode(text.encode()) == decode(text.encode("cp1252")) == text


@pytest.mark.parametrize(
    "data",
    [
        codecs.BOM_UTF16_LE + b"A\0\n\0B",
        b"Ada \x81",
        b"{\\rtf1 Ada: Wit 3}",
        b"%PDF-1.7",
        b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR",
        bytes(range(256)),
        bytes(8),
    ],
)
def test_damaged_text_and_other_files_are_refused(data):
    with pytest.raises(NotationError, match="Save it as plain text"):
        decode(data)


@given(st.binary(max_size=24))
def test_any_bytes_give_sound_text_or_our_error(data):
    try:
        text = decode(data)
    except NotationError:
        return
    assert b"\0" not in text.encode()
