"""Reading what was rolled: "Brand (initiator): Sword 1 4 4 4 ice 1", a line for each character."""

from dataclasses import dataclass, replace

from pyice.checks import shown
from pyice.errors import NotationError, RuleError
from pyice.ice.groups import NUMBERS, Group, Hand, gather
from pyice.ice.kinds import BLACK, ICE, clean_characteristic, reserved_kind
from pyice.ice.notation.entries import IF_TITLE, Entry, checked_items, entries_of, is_title, on_line
from pyice.ice.notation.lines import Line, check_text, lines_of, unwrapped
from pyice.ice.notation.titles import ROLLED, is_label
from pyice.ice.notation.tokens import Item, is_nothing, items_of
from pyice.ice.options import DEFAULT_OPTIONS, OPTION_LABELS, TableOptions, check_options
from pyice.text import clean_name, fold, tidy

_EXAMPLE = "Wren: Coin 1 3, Charm 5"
_UNPLACED = "unplaced ice"


@dataclass(frozen=True)
class RolledHands:
    """A rolled conflict.

    Attributes:
        hands: What each character rolled, in clockwise order.
        initiator: The initiator's seat among them.
        options: The table options that it was read under: those passed in, and any that a report lists.
    """

    hands: tuple[Hand, ...]
    initiator: int = 0
    options: TableOptions = DEFAULT_OPTIONS


def parse_hands(text: str, options: TableOptions = DEFAULT_OPTIONS) -> RolledHands:
    """Read a rolled conflict, or the part headed "Rolled" in a report of one.

    Raises:
        NotationError: The text is unreadable or ambiguous. The message names the line and the cause.
        LimitError: There is too much of something.
    """
    check_options(options)
    lines = lines_of(text)
    written = [line.text for line in lines]
    options = replace(options, **{name: True for name, label in OPTION_LABELS if label + "." in written})
    entries, initiator = entries_of(_rolled_part(lines), _EXAMPLE)
    hands: list[Hand] = []
    for entry in entries:
        head = entry[0]
        if len(entry) == 1 and (not head.body.strip(" *_") or _is_prose(head.body)):
            hint = "" if hands else " " + IF_TITLE
            raise NotationError(f"List the dice after “{head.name}”, or write “nothing”.{hint}", head.number)
        hands.append(_hand(head.name or "", entry, options))
    return RolledHands(tuple(hands), initiator, options)


def parse_hand(name: str, text: str, options: TableOptions = DEFAULT_OPTIONS) -> Hand:
    """Read one character's dice, such as "Sword 1 4 ice 2, Wit 3". No text at all is an empty hand."""
    check_text(text)
    check_options(options)
    return _hand(clean_name(name), [Line(0, text, tidy(text))], options)


def _is_prose(text: str) -> bool:
    tokens = [token for item in items_of(text) for token in item]
    return len(tokens) > 2 and all(token.kind == "word" for token in tokens)


def _rolled_part(lines: list[Line]) -> list[Line]:
    """A report lists draws and sacks too, which look much like hands. Only its rolls are wanted."""
    starts = [at for at, line in enumerate(lines) if fold(unwrapped(line.text).strip(" :*_")) == ROLLED]
    if not starts:
        return lines
    if len(starts) > 1:
        raise NotationError("A second conflict begins here. Give one at a time.", lines[starts[1]].number)
    part = lines[starts[0] + 1 :]
    for at, line in enumerate(part):
        is_labelled = not line.literal and is_label(line.name or "")
        if at and line.after_gap and (is_labelled or is_title(line, None)):
            return part[:at]
    return part


def _hand(name: str, entry: Entry, options: TableOptions) -> Hand:
    lists = [checked_items(line) for line in entry]
    if is_nothing([item for items in lists for item in items]):
        return Hand(name)
    runs: list[tuple[str, list[int]]] = []
    for line, items in zip(entry, lists):
        runs += on_line(line.number, _runs, items)
    return on_line(entry[0].number, _gathered, name, runs, options)


def _runs(items: list[Item]) -> list[tuple[str, list[int]]]:
    """Each word with the faces that follow it."""
    runs: list[tuple[str, list[int]]] = []
    for item in items:
        for at, token in enumerate(item):
            if token.kind == "number":
                if not runs:
                    raise RuleError(f"Write a characteristic before its faces, as in “Sword {token.text}”.")
                runs[-1][1].append(_face(token.text))
            elif at and fold(token.text) in ("x", "d"):
                raise RuleError(f"Write out each face, as in “Sword 4 4 4”, with no “{token.text}”.")
            elif at and item[at - 1].kind == "word":
                runs[-1] = (_two_words(runs[-1][0], token.text), [])
            else:
                runs.append((token.text, []))
    for word, faces in runs:
        if reserved_kind(word) == BLACK:
            raise RuleError("Black dice go back in the sack unrolled, so leave them out.")
        if not faces:
            raise RuleError(f"{shown(word)} has no faces after it. Write them as in “Sword 1 4”.")
    return [
        (word if word == _UNPLACED else reserved_kind(word) or clean_characteristic(word), faces)
        for word, faces in runs
    ]


def _two_words(first: str, second: str) -> str:
    if reserved_kind(second) == ICE and fold(first) in ("unplaced", "with", "plus"):
        return _UNPLACED if fold(first) == "unplaced" else ICE
    if reserved_kind(first) and fold(second) in ("die", "dice"):
        return first
    raise RuleError(f"{shown(first)} has no faces after it. A characteristic is one word, or has hyphens.")


def _face(digits: str) -> int:
    if int(digits) not in NUMBERS:
        hint = " Put a space between faces." if len(digits) > 1 and not digits.strip("123456") else ""
        raise RuleError(f"A die shows 1 to 6, not {digits}.{hint}")
    return int(digits)


def _gathered(name: str, runs: list[tuple[str, list[int]]], options: TableOptions) -> Hand:
    keys: list[str] = []
    groups: list[Group] = []
    leading: list[int] = []
    unplaced: list[int] = []
    last = -1
    for word, faces in runs:
        if word == _UNPLACED:
            unplaced += faces
        elif word == ICE and not groups:
            leading += faces
        elif word != ICE and fold(word) not in keys:
            last = len(groups)
            keys.append(fold(word))
            groups.append(Group(word, tuple(faces)))
        elif word == ICE:
            groups[last] = _joined(groups[last], [], faces)
        else:
            last = keys.index(fold(word))
            groups[last] = _joined(groups[last], faces, [])
        Hand(name, tuple(groups))  # too many dice are refused before any more are read
    if not groups:
        return gather(name, [(ICE, face) for face in leading + unplaced], options)
    if leading and len(groups) > 1:
        raise RuleError(
            f"Write Ice after the group that it joins, as in “{groups[0].characteristic} 3 ice 5”."
        )
    return Hand(name, (_joined(groups[0], [], leading), *groups[1:]), tuple(unplaced))


def _joined(group: Group, faces: list[int], ice: list[int]) -> Group:
    return Group(group.characteristic, group.faces + tuple(faces), group.ice + tuple(ice))
