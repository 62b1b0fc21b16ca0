"""Reading what was rolled: "Brand (initiator): Sword 1 4 4 4 ice 1", a line for each character."""

from dataclasses import dataclass, replace

from pyice.checks import shown
from pyice.codec.bot_text import find_numbers, read_face
from pyice.errors import NotationError, RuleError
from pyice.ice.groups import Group, Hand, gather
from pyice.ice.kinds import BLACK, ICE, clean_characteristic, reserved_kind, starts_word
from pyice.ice.notation.entries import IF_TITLE, Entry, checked_items, entries_of, on_line, part_under
from pyice.ice.notation.lines import Line, check_text, lines_of
from pyice.ice.notation.titles import ROLLED
from pyice.ice.notation.tokens import Item, is_nothing, items_of
from pyice.ice.options import DEFAULT_OPTIONS, OPTION_LABELS, TableOptions, check_options
from pyice.text import clean_name, fold, tidy

_EXAMPLE = "Wren: Coin 1 3, Charm 5"
_UNPLACED = "unplaced ice"
_BOTS_WORDS = ("total", "result")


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
    # A report lists draws and sacks too, which look much like hands.
    entries, initiator = entries_of(part_under(lines, (ROLLED,)) or lines, _EXAMPLE)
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


def _hand(name: str, entry: Entry, options: TableOptions) -> Hand:
    lists = [checked_items(replace(line, body=on_line(line.number, _bare, line.body))) for line in entry]
    if is_nothing([item for items in lists for item in items]):
        return Hand(name)
    runs: list[tuple[str, list[int]]] = []
    for line, items in zip(entry, lists):
        runs += on_line(line.number, _runs, items)
    return on_line(entry[0].number, _gathered, name, runs, options)


def _bare(text: str) -> str:
    """With only the faces of any bot's answer that follows a word, as in "Wit 2d6 (4, 1) = 5"."""
    parts: list[list[str]] = [[""]]
    for word in text.split(" "):
        letters = fold(word.strip("*_`[](),:;"))
        is_total = letters in _BOTS_WORDS and any(_names_dice(word.strip("*_`[](),:;")) for word in parts[-1])
        if letters and starts_word(letters[0]) and not is_total:
            parts.append([word])
        else:
            parts[-1].append(word)
    return " ".join([f"{part[0]} {_bare_faces(' '.join(part[1:]))}" for part in parts]).strip(" ")


def _bare_faces(text: str) -> str:
    words = [word.strip("*_`[](),:;") for word in fold(text).replace("=", " = ").split(" ")]
    dice = [word for word in words if _names_dice(word)]
    others = [word for word in words if word and word not in dice]
    if (dice and others) or "=" in others[1:]:
        return " ".join([str(face) for face in find_numbers(text.rstrip(",;+ "), (6,))]) + ","
    return text


def _names_dice(word: str) -> bool:
    many, d, sides = word.partition("d")
    return bool(d and many and sides) and not (many + sides).strip("0123456789")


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
    if len(digits) > 1 and not digits.strip("123456"):
        raise RuleError(f"A die shows 1 to 6, not {digits}. Put a space between faces.")
    return read_face(digits, 6)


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
