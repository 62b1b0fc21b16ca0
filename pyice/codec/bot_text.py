"""The numbers that dice showed, as a person types them or as a dice bot prints them.

Bots differ in their wording, but each prints one list of numbers, most with a dice count such as "5d6"
and a total. Names, comments and times stand round the list, and may have digits of their own.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, TypeAlias

from pyice import limits
from pyice.checks import expect, shown
from pyice.codec.plain_forms import plain_form, without_tags
from pyice.errors import LimitError, NotationError
from pyice.text import counted, dice_notation, fold, is_letter, tidy

Kind: TypeAlias = Literal["number", "dice", "word", "comma", "open", "close", "mark"]

_PIPS = "⚀⚁⚂⚃⚄⚅"
_DIGITS = "0123456789"
_COMMAS = ",;+&|•·、،؛"
_DECORATION = " *_`\\\"'‘’“”"
_BEFORE_TOTAL = ("=", "total", "result", "sum", "→", "⇒", "⟶")
_OF_A_ROLL = (":", "🎲", "roll", "rolls", "rolled")
_NEGATIVE = tuple([sign + digit for sign in "-−" for digit in _DIGITS])
_MOST_DIGITS = 9


@dataclass(frozen=True)
class _Token:
    kind: Kind
    text: str


@dataclass(frozen=True)
class _Run:
    """Numbers that follow each other, from the token at `start` to the one before `end`."""

    numbers: tuple[str, ...]
    start: int
    end: int
    bracketed: bool


def read_numbers(text: str, count: int, sides: int) -> tuple[int, ...]:
    """What `count` dice of so many `sides` showed, in the order written.

    Raises:
        NotationError: The text is not one such roll, or disagrees with its own total.
        LimitError: The text is too long.
    """
    numbers = find_numbers(text, (sides,), count)
    if len(numbers) != count:
        raise NotationError(f"This needs {counted(count, 'number')}, and has {len(numbers)}.")
    return numbers


def read_roll(text: str, dice: Sequence[int]) -> tuple[int, ...]:
    """The same for a roll whose dice may differ, such as a d20 and two d6. `dice` has the sides of each."""
    if dice:
        _check_plain(_tokens(text), dice)
    faces = find_numbers(text, dice or (6,), len(dice) or None)
    if len(faces) != len(dice):
        wanted = f" Give each face of {dice_notation(dice)}, and no total." if dice else ""
        raise NotationError(f"This roll takes {counted(len(dice), 'die', 'dice')}, not {len(faces)}.{wanted}")
    for face, sides in zip(faces, dice):
        if face > sides:
            raise NotationError(f"A d{sides} shows 1 to {sides}, not {face}. Give the d{dice[0]} first.")
    return faces


def find_numbers(text: str, dice: Sequence[int], count: int | None = None) -> tuple[int, ...]:
    """The same for any number of dice, each with as many sides as one of `dice`.

    A `count` helps to tell them from what stands round them.
    """
    tokens, sides = _tokens(text), max(dice)
    runs = _runs(tokens)
    if all(token.kind in ("number", "comma", "open", "close") for token in tokens) and len(runs) < 2:
        return _typed(runs[0].numbers if runs else (), sides)
    _check_dice(tokens, dice, count)
    tokens = _with_totals_apart(_without_part_labels(tokens), sides, count)
    runs = _runs(tokens)
    lists = _lists(tokens, runs, sides, count)
    numbers = tuple([read_face(number, sides) for run in lists for number in run.numbers])
    totals = _totals(tokens, runs, lists)
    if totals and sum(numbers) not in [int(run.numbers[0]) for run in totals]:
        raise NotationError(
            f"These dice add up to {sum(numbers)}, but the total given is {totals[-1].numbers[0]}. "
            "Roll them with nothing added or dropped, and paste the answer as it is."
        )
    named = [int(token.text.split("d")[0] or "1") for token in tokens if token.kind == "dice"]
    if named and len(numbers) not in (*named, sum(named), count):
        raise NotationError(f"This roll is of {counted(named[0], 'die', 'dice')}, but lists {len(numbers)}.")
    if not (named or totals):
        _check_rest(tokens, runs, lists)
    return numbers


def read_face(digits: str, sides: int) -> int:
    """One face, from its ASCII digits."""
    face = 100 if (digits, sides) == ("00", 100) else int(digits[:_MOST_DIGITS])
    if not 1 <= face <= sides or len(digits) > _MOST_DIGITS:
        raise NotationError(f"A die shows 1 to {sides}, not {shown(digits)[1:-1]}.")
    return face


def _tokens(text: str) -> list[_Token]:
    expect(text, str, "text")
    if len(text) > limits.TEXT_BYTES:
        raise LimitError(f"That is too much to read: the limit is {limits.TEXT_BYTES // 1000} kB of text.")
    text = "".join([f" {_PIPS.find(c) + 1} " if c in _PIPS else plain_form(c) for c in tidy(text)])
    text = without_tags(fold(text)).replace(":game_die:", "🎲")
    text = text.replace("\ufe0f", "").replace("\u20e3", " ")  # what makes a digit a keycap
    if not text.strip(_DIGITS + _COMMAS + " .()[]"):
        text = text.replace(".", " ")  # a phone's number pad may have no other separator
    tokens: list[_Token] = []
    for chunk in text.split(" "):
        if "://" in chunk or chunk.lstrip("<*").startswith("@"):
            tokens.append(_Token("word", chunk))
            continue
        characters, at = [*list(chunk), " ", " "], 0
        while at < len(characters) - 2:
            character, end = characters[at], at + 1
            if _in_word(character) or (character in "#-−" and characters[end] in _DIGITS):
                is_number = character in _DIGITS
                while _in_word(characters[end]) or _joins(characters[end], characters[end + 1], is_number):
                    is_number = is_number and characters[end] in _DIGITS + ":."
                    end += 1
                tokens.append(_word("".join(characters[at:end])))
            elif character in "([{)]}":
                tokens.append(_Token("open" if character in "([{" else "close", character))
            elif character not in _DECORATION:
                tokens.append(_Token("comma" if character in _COMMAS else "mark", character))
            at = end
    while tokens and tokens[-1].text in (".", "。", "!"):
        tokens.pop()
    if any(token.kind in ("word", "dice") for token in tokens):
        for at, token in enumerate(tokens):
            if token.kind == "number" and len(token.text) > 3 and _at(tokens, at - 1).text != "=":
                tokens[at] = _Token("word", token.text)  # a year, or a comment of digits alone
    return tokens


def _in_word(character: str) -> bool:
    # Chinese and Japanese leave no space between a word and a number.
    return character in _DIGITS or (character < "\u2e80" and is_letter(character))


def _joins(character: str, after: str, is_number: bool) -> bool:
    """Whether this is inside a name, a date or a time, as in "ada_2", "1/2/26" and "14:03"."""
    return _in_word(after) if character in "-_/#" else is_number and character in ":." and after in _DIGITS


def _word(text: str) -> _Token:
    if not text.strip(_DIGITS):
        return _Token("number", text)
    many, d, sides = text.partition("d")
    if d and sides and len(text) <= _MOST_DIGITS and not (many + sides).strip(_DIGITS):
        return _Token("dice", text)
    return _Token("comma" if text == "and" else "word", text)


def _runs(tokens: list[_Token]) -> list[_Run]:
    """A list with commas takes in no number that only a space joins to it, if there are words about."""
    has_words = any(token.kind in ("word", "dice", "mark") for token in tokens)
    places: list[list[int]] = []
    joint = ""
    for at, token in enumerate(tokens):
        if token.kind != "number":
            continue
        between = tokens[places[-1][-1] + 1 : at] if places else [token]
        gap = " ".join([joiner.kind for joiner in between])
        is_joined = (
            gap in ("", "comma", "comma comma") or "".join([joiner.text for joiner in between]) == "]["
        )
        if is_joined and has_words and len(places[-1]) > 1 and bool(gap) != bool(joint):
            places.append([places[-1].pop(), at] if gap else [at])
        elif is_joined:
            places[-1].append(at)
        else:
            places.append([at])
        joint = gap
    return [
        _Run(
            tuple([tokens[at].text for at in run]),
            run[0],
            run[-1] + 1,
            _at(tokens, run[-1] + 1).kind == "close"
            and (_at(tokens, run[0] - 1).kind == "open" or _at(tokens, run[0] - 2).kind == "dice"),
        )
        for run in places
    ]


def _without_part_labels(tokens: list[_Token]) -> list[_Token]:
    """Each part of a roll may have its sum, "14[14]+7[4,3]", or its dice, "[1d20=14] [2d6=4, 3]"."""
    dropped: list[int] = []
    for run in _runs(tokens):
        before = [_at(tokens, run.start - back) for back in (3, 2, 1)]
        beside = (_at(tokens, run.start - 4).text, _at(tokens, run.end + 1).text)
        if not run.bracketed:
            continue
        if before[1].text == str(_sum(run.numbers)) and "+" in (before[0].text, beside[1]):
            dropped.append(run.start - 2)
        elif (before[0].text, before[2].text) == ("[", "=") and (beside[0] == "]" or beside[1] == "["):
            dropped += [run.start - 2, run.start - 1]
    return [token for at, token in enumerate(tokens) if at not in dropped]


def _with_totals_apart(tokens: list[_Token], sides: int, count: int | None) -> list[_Token]:
    """Mark a total that only a line break kept from the list: it is no face, and it is their sum."""
    tokens, equals = list(tokens), _Token("mark", "=")
    for run in reversed(_runs(tokens)):
        first, last = [0 if _fits(run.numbers[end], sides) else 1 for end in (0, -1)]
        faces = run.numbers[first : len(run.numbers) - last]
        totals = run.numbers[:first] + run.numbers[len(run.numbers) - last :]
        if len(faces) == count and all(total == str(_sum(faces)) for total in totals):
            tokens[run.end - 1 : run.end - 1] = [equals] * last
            tokens[run.start + 1 : run.start + 1] = [_Token("mark", ":")] * first
    return tokens


def _sum(numbers: tuple[str, ...]) -> int:
    return sum([int(number[:_MOST_DIGITS]) for number in numbers])


def _at(tokens: list[_Token], at: int) -> _Token:
    return tokens[at] if 0 <= at < len(tokens) else _Token("mark", "")


def _typed(numbers: tuple[str, ...], sides: int) -> tuple[int, ...]:
    """Numbers with nothing else. The last may be their total, and single digits need no spaces."""
    values = [int(number[:_MOST_DIGITS]) for number in numbers]
    if len(values) > 2 and values[-1] == sum(values[:-1]) > sides:
        numbers = numbers[:-1]
    elif sides < 10:
        numbers = tuple("".join(numbers))
    return tuple([read_face(number, sides) for number in numbers])


def _check_dice(tokens: list[_Token], dice: Sequence[int], count: int | None) -> None:
    """Refuse a roll of other dice. One right mention will do, since a comment can look like another."""
    named, sides = [token.text for token in tokens if token.kind == "dice"], dice[0]
    for token in [] if named else tokens:
        many, d, rest = token.text.partition(f"d{sides}")
        if d and many and not many.strip(_DIGITS) and rest[:1] in ("k", "d", "r", "e", "x"):
            raise NotationError(f"{shown(token.text)} drops or rerolls dice. Roll plain d{sides}.")
    if named and len(set(dice)) > 1:
        # Which face is whose depends on the order. A bot may repeat the request before its answer.
        said = " + ".join([text if text[0] != "d" else "1" + text for text in named])
        if dice_notation(dice) not in said or said.replace(dice_notation(dice), "").strip(" +"):
            raise NotationError(
                f"This is a roll of {said}, and {dice_notation(dice)} is needed, in that order."
            )
        return
    counts = [int(text.split("d")[0] or "1") for text in named if int(text.split("d")[1]) in dice]
    if named and not (counts and (count is None or count in counts or count == sum(counts))):
        raise NotationError(f"This is a roll of {named[0]}, and {count or ''}d{sides} is needed.")


def _check_plain(tokens: list[_Token], dice: Sequence[int]) -> None:
    """Refuse a roll that the bot has worked on: the 17 of "1d20 + 3 = 17" looks like a face, and is not."""
    has_dice = False
    for at, token in enumerate(tokens):
        after, then = _at(tokens, at + 1), _at(tokens, at + 2)
        many, d, rest = token.text.partition("d")
        suffix = rest.lstrip(_DIGITS)
        is_worked = d and not many.strip(_DIGITS) and suffix != rest and suffix[:1] in ("k", "d", "-")
        is_added = after.text in ("+", "-", "−") and then.kind == "number" and len(dice) == 1
        is_taken = has_dice and token.text in ("-", "−") and after.kind == "dice"
        if is_worked or is_taken or (token.kind == "dice" and (is_added or after.text[:2] in _NEGATIVE)):
            raise NotationError(
                f"This roll adds, takes away or drops something. Roll plain {dice_notation(dice)}, "
                "or type the faces alone."
            )
        has_dice = has_dice or token.kind == "dice"


def _lists(tokens: list[_Token], runs: list[_Run], sides: int, count: int | None) -> list[_Run]:
    """The one list of dice, or its parts, as in "2d6 (4, 1) + 1d6 (6)"."""
    if not runs:
        words = [token.text for token in tokens if token.kind in ("word", "mark")]
        raise NotationError(
            f"{shown(words[0])} is not the face of a die." if words else "This lists no dice."
        )
    several = [run for run in runs if len(run.numbers) > 1]
    in_range = [run for run in several if all(_fits(number, sides) for number in run.numbers)]
    bracketed = [run for run in runs if run.bracketed]
    if count == 1 and not bracketed:
        totals = [run for run in runs if _is_total(tokens, run)]
        return in_range or totals[-1:] or [run for run in runs if _fits(run.numbers[0], sides)] or runs
    if not several:
        if not bracketed and count and any(t.kind == "dice" or t.text in _BEFORE_TOTAL for t in tokens):
            raise NotationError("This does not list each die. Paste an answer that does, not only a total.")
        several = bracketed or runs
    # Numbers with only spaces between them may be a name and a time: "Player 2 3 hours ago".
    in_range = [run for run in in_range if run.end - run.start > len(run.numbers) == count] or in_range
    lists = [run for run in several if run.bracketed or run in in_range] or [_longest(several)]
    if len(lists) == 1 and len(lists[0].numbers) == count:
        return lists
    # The parts of one roll are in brackets side by side. A total has brackets of another kind.
    parts = [run for run in bracketed if run in lists or _fits(run.numbers[0], sides)]
    if len(parts) > 1 and tokens[parts[-1].end] != tokens[parts[0].end] and len(parts[-1].numbers) == 1:
        lists, parts = [run for run in lists if run != parts[-1]], parts[:-1]
    if all(run in parts for run in lists) and all(
        _is_beside(tokens, parts[at - 1], parts[at], ("+", ",")) for at in range(1, len(parts))
    ):
        return parts
    if len(lists) > 1:
        _check_rest(tokens, [], [])
        raise NotationError("There is more than one list of numbers here. Give one roll, by itself.")
    return lists


def _longest(runs: list[_Run]) -> _Run:
    most = max([len(run.numbers) for run in runs])
    return next(run for run in runs if len(run.numbers) == most)


def _fits(digits: str, sides: int) -> bool:
    return len(digits) <= _MOST_DIGITS and int(digits) <= sides


def _is_beside(tokens: list[_Token], first: _Run, other: _Run, marks: tuple[str, ...]) -> bool:
    between = tokens[first.end : other.start]
    return first.end <= other.start and all(
        token.kind in ("open", "close", "dice") or token.text in marks for token in between
    )


def _is_total(tokens: list[_Token], run: _Run) -> bool:
    before = _at(tokens, run.start - 1)
    if before.text in (":", "(", "[", "of", "is"):
        before = _at(tokens, run.start - 2)
    return before.text in _BEFORE_TOTAL or _at(tokens, run.end).text in ("using", "⟵", "←")


def _totals(tokens: list[_Token], runs: list[_Run], lists: list[_Run]) -> list[_Run]:
    """The numbers that are called a total, or failing that, those just outside the list's brackets."""
    alone = [run for run in runs if len(run.numbers) == 1 and len(run.numbers[0]) <= _MOST_DIGITS]
    alone = [run for run in alone if run not in lists]
    return [run for run in alone if _is_total(tokens, run)] or [
        run
        for run in alone
        if lists[0].bracketed
        and (_is_beside(tokens, run, lists[0], ("=",)) or _is_beside(tokens, lists[-1], run, (">", "-")))
    ]


def _check_rest(tokens: list[_Token], runs: list[_Run], lists: list[_Run]) -> None:
    """With no count or total to check, what else is written may be a slip of the finger."""
    texts = [token.text for token in tokens]
    if "🎲" in texts or any(token.kind == "dice" for token in tokens):
        return
    others = [token.text for token in tokens if token.kind in ("word", "mark")]
    if others and not any(text in _OF_A_ROLL or text in _BEFORE_TOTAL for text in others):
        raise NotationError(f"{shown(others[0])} is not the face of a die.")
    for run in runs:
        if run not in lists:
            raise NotationError(f"{shown(run.numbers[0])} stands apart from the other numbers. Is it a die?")
