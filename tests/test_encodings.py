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
        "a",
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


@given(st.text(st.characters(codec="utf-8", exclude_characters="\0\ufeff")))
def test_sound_utf_8_is_never_taken_for_anything_else(text):
    assert decode(text.encode()) == text


def test_utf_8_with_a_stray_byte_reads_as_windows_1252():
    assert decode("Zoë: Wit 3\nBo: ".encode() + b"\xe9") == "ZoÃ«: Wit 3\nBo: é"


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
