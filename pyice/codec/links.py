"""Links: anything worth sharing, as letters and digits after the `#` of an address.

A fragment is "go", the format's version, and then in base 62 a length, the data and a checksum.
"""

from dataclasses import dataclass

from pyice import limits
from pyice.codec.data import Data
from pyice.codec.packing import BASE, TOO_LARGE, Packer, Unpacker, fixed, garbled, varying
from pyice.errors import LimitError, LinkError
from pyice.text import counted

PREFIX = "go"
# A link has the lowest version that can hold it. Version 2 added moves to posts, and identity to sheets.
# Version 3 gave each side of the token pools a roll of its own, and added parties.
# Version 4 gave a post the times of its moves, later sacks, and what the referee has taken back.
# It gave a situation its picture, and its scenes their people and stakes.
# It also gave a party the terms that its GM has set, and an ICON sheet her own defense.
VERSION = 4

# No punctuation: every mark means something to some forum.
_ALPHABET = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
_HEX = "0123456789abcdefABCDEF"
_CHECK_WIDTH = 4
_CHECK_PRIME = 14_776_331  # the largest that fits in four digits
_BREAKS = ("<wbr>", "<wbr/>", "<wbr />", "<br>", "<br/>", "<br />", "&shy;", "&#8203;", "&nbsp;", "&gt;")
# What follows one of these is a tracking parameter, markup or another address.
_ENDS = "?&#[]()<\"'/.…"
_MOST_TRIED, _MOST_IN_A_THREAD = 4, 200


@dataclass(frozen=True)
class Link:
    """What a link holds: its kind, such as "conflict", and data whose shape is yet to be checked."""

    kind: str
    data: Data
    version: int = 1

    def expect(self, kind: str) -> Data:
        """The data, if the link is of this kind."""
        if self.kind != kind:
            raise LinkError(f"This is not a link to a {kind}. Open it at the address that it came with.")
        return self.data


def pack(kind: str, data: object, version: int = 1) -> str:
    """The fragment, without its `#`, for nested lists of whole numbers, text, booleans and None."""
    packer = Packer()
    packer.value(kind)
    packer.value(data)
    if len(packer.digits) > limits.LINK_BYTES:
        raise LimitError(TOO_LARGE)
    return seal(packer.digits, version)


def seal(body: list[int], version: int = 1) -> str:
    """Packed digits as a fragment."""
    digits = varying(len(body)) + body + _checksum(body)
    # Each digit is turned by its place, so that a forum's word filter finds no names to star out.
    letters = [_ALPHABET[(digit + 7 * at) % BASE] for at, digit in enumerate(digits)]
    return PREFIX + str(version) + "".join(letters)


def is_link(text: str) -> bool:
    """Whether text has one of our links in it, sound or not."""
    return bool(_fragments(text[: 2 * limits.LINK_BYTES]))


def unpack(text: str) -> Link:
    """Open a fragment, a whole address, or a post with one in it. Raises `LinkError`."""
    if len(text) > 2 * limits.LINK_BYTES:
        raise LinkError(TOO_LARGE)
    # Forums show a shortened address beside the whole one, so a later one may open.
    faults = []
    for fragment in _fragments(text)[:_MOST_TRIED]:
        try:
            return _open(fragment)
        except LinkError as fault:
            faults.append(fault)
    if faults:
        raise faults[0]
    raise LinkError(f"There is nothing to open here: a shared link has “#{PREFIX}1” in it.")


def unpack_all(text: str) -> tuple[list[Link], list[LinkError]]:
    """Each link in a stretch of a thread, once, and the fault of each that cannot be opened."""
    fragments = _fragments(text) if len(text) <= 2 * limits.LINK_BYTES else None
    if fragments is None or len(fragments) > _MOST_IN_A_THREAD:
        most = f"{_MOST_IN_A_THREAD} links and {2 * limits.LINK_BYTES:,} characters"
        raise LinkError(f"A paste can have {most} at most. Paste the thread in parts.")
    links: list[Link] = []
    whole, failed = [], []
    for fragment in fragments:
        try:
            link = _open(fragment)
        except LinkError as fault:
            failed.append((fragment, fault))
            continue
        whole.append(fragment)
        if not any((earlier.kind, earlier.data.value) == (link.kind, link.data.value) for earlier in links):
            links.append(link)
    return links, [fault for fragment, fault in failed if not _is_shortened(fragment, whole)]


def _is_shortened(fragment: str, whole: list[str]) -> bool:
    """Whether this is how a forum shows one of the whole links: its start, and then dots."""
    start = fragment.replace("…", "...").split("...")[0].rstrip(" ")
    return any(opened.startswith(start) for opened in whole)


def _fragments(text: str) -> list[str]:
    """What follows each prefix, from the version on."""
    for _ in range(3):  # each redirect on the way may have encoded it again
        text = _percent_decoded(text)
    for mark in _BREAKS:
        text = text.replace(mark, "")
    pieces = ("#" + text.lstrip(" \t\r\n")).split("#")
    found = [piece for piece in pieces if piece[:2].lower() == PREFIX and "1" <= piece[2:3] <= "9"]
    return [piece[2:] for piece in found]


def _percent_decoded(text: str) -> str:
    """Only ASCII matters here, so any other byte becomes a space."""
    pieces = text.split("%")
    for at in range(1, len(pieces)):
        piece = pieces[at]
        if len(piece) > 1 and piece[0] in _HEX and piece[1] in _HEX:
            code = int(piece[:2], 16)
            pieces[at] = (chr(code) if code < 0x80 else " ") + piece[2:]
        else:
            pieces[at] = "%" + piece
    return "".join(pieces)


def _open(fragment: str) -> Link:
    if int(fragment[0]) > VERSION:
        raise LinkError("This link comes from a newer release. Reload the page or update the package.")
    digits: list[int] = []
    for character in fragment[1:]:
        if character in _ENDS:
            break
        # Anything else is what a line break left behind: a space, a hyphen, a quoting mark.
        if character in _ALPHABET:
            digits.append((_ALPHABET.index(character) - 7 * len(digits)) % BASE)
    if len(digits) <= _CHECK_WIDTH:
        raise _cut_short("nearly all of it is")
    try:
        return _read(digits, int(fragment[0]))
    except LinkError:
        if len(digits) > 20 and fragment in (fragment.lower(), fragment.upper()):
            raise LinkError("This link’s capitals were changed on its way here. Ask for it again.") from None
        raise


def _read(digits: list[int], version: int) -> Link:
    head = Unpacker(digits)
    length = head.varying()
    if length > limits.LINK_BYTES:
        raise LinkError(TOO_LARGE)
    end = head.used + length
    missing = end + _CHECK_WIDTH - len(digits)
    if missing > 0:
        raise _cut_short(counted(missing, "character is", "characters are"))
    body = digits[head.used : end]
    if digits[end : end + _CHECK_WIDTH] != _checksum(body):
        raise garbled()
    unpacker = Unpacker(body)
    kind, data = unpacker.value(), unpacker.value()
    if not isinstance(kind, str) or unpacker.used != length:
        raise garbled()
    return Link(kind, Data(data, LinkError, "This link cannot be opened"), version)


def _cut_short(amount: str) -> LinkError:
    return LinkError(f"This link was cut short: {amount} missing. Copy the whole of it, or ask for it again.")


def _checksum(digits: list[int]) -> list[int]:
    total = 0
    for digit in digits:
        total = (total * 67 + digit + 1) % _CHECK_PRIME
    return fixed(total, _CHECK_WIDTH)
