import codecs

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pyice import NotationError
from pyice.encodings import decode

UNICODE = ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"]


@pytest.mark.parametrize("text", ["Ada: Wit 3\r\n", "Zoë: “Меч” 3", "李一: 剣 1 4\n🧊: 一 2", "a"])
@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("encoding", UNICODE)
def test_unicode_with_a_mark_or_without(text, mark, encoding):
    assert decode((mark + text).encode(encoding)) == text


def test_windows_1252():
    assert decode("“Zoë” – Épée 3".encode("cp1252")) == "“Zoë” – Épée 3"


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ("Zoë: Wit 3\nBo: ".encode() + b"\xe9", "Line 2: .* UTF-8"),
        (codecs.BOM_UTF16_LE + b"A\0\n\0B", "Line 2: .* UTF-16"),
        (b"Ada \x81", "Line 1: .* Windows-1252"),
        (b"{\\rtf1 Ada: Wit 3}", "rich text"),
        (b"%PDF-1.7", "a PDF"),
        (bytes(range(256)), "not text"),
        (bytes(8), "not text"),
    ],
)
def test_damaged_text_and_other_files_are_refused(data, message):
    with pytest.raises(NotationError, match=message):
        decode(data)


@given(st.binary(max_size=24))
def test_any_bytes_give_sound_text_or_our_error(data):
    try:
        text = decode(data)
    except NotationError:
        return
    assert b"\0" not in text.encode()
