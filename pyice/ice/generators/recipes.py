"""Each generator's parts, and what they make. A part is text, so that it can be typed over."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from pyice import limits
from pyice.dice import Dice
from pyice.errors import RuleError
from pyice.ice.cast import Character, Mook
from pyice.ice.generators import words
from pyice.ice.notation.read_sack import parse_sack
from pyice.ice.notation.write import format_sack
from pyice.ice.sack import Sack
from pyice.ice.table.fields import prose
from pyice.ice.table.notebook import COUNTDOWN, PERSON, SCENE, THREAD, NotebookEntry
from pyice.ice.table.situation import Situation
from pyice.text import clean_name, listed, tidy

# Twenty dice among three to five words, as the rules suggest for a first character.
_SHARES = ((10, 6, 4), (8, 7, 5), (9, 8, 3), (6, 5, 5, 4), (8, 5, 4, 3), (7, 7, 4, 2), (6, 5, 4, 3, 2))
_WORD_LISTS = (words.SKILLS, words.TEMPERS, words.BELONGINGS, words.TEMPERS, words.SKILLS)


@dataclass(frozen=True)
class Part:
    """`roll` is given the dice and all the text on show, none of which it repeats."""

    label: str
    roll: Callable[[Dice, str], str]


@dataclass(frozen=True)
class Generator:
    """`make` is given the text of each part, and raises a `PyiceError` if what was typed will not do."""

    kind: str
    label: str
    parts: tuple[Part, ...]
    make: Callable[..., Situation]

    def roll(self, dice: Dice, texts: Sequence[str] = (), keep: Sequence[int] = ()) -> tuple[str, ...]:
        """New text for every part but those to `keep`."""
        rolled: list[str] = []
        for at, part in enumerate(self.parts):
            rolled.append(texts[at] if at in keep else part.roll(dice, "\n".join([*texts, *rolled])))
        return tuple(rolled)


def _pick(choices: Sequence[str], dice: Dice, shown: str) -> str:
    fresh = [choice for choice in choices if choice not in shown] or choices
    return fresh[dice.below(len(fresh))]


def _part(label: str, *lists: Sequence[str]) -> Part:
    """One from each list."""
    return Part(label, lambda dice, shown: ", ".join([_pick(choices, dice, shown) for choices in lists]))


def _characteristics(shares: Sequence[int], dice: Dice, shown: str) -> list[tuple[str, int]]:
    chosen: list[str] = []
    for choices in _WORD_LISTS[: len(shares)]:
        chosen.append(_pick([word for word in choices if word not in chosen], dice, shown))
    return [(chosen.pop(dice.below(len(chosen))), share) for share in shares]


def _new_sack(dice: Dice, shown: str) -> str:
    return format_sack(Sack.of(_characteristics(_SHARES[dice.below(len(_SHARES))], dice, shown)))


def _keepers_sack(dice: Dice, shown: str) -> str:
    pairs = _characteristics((3 + dice.roll(3), 2 + dice.roll(2), dice.roll(2)), dice, shown)
    return format_sack(Sack.of(pairs, black=3 + dice.roll()))


def _living_sack(text: str) -> Sack:
    sack = parse_sack(text)
    if sack.is_stone():
        raise RuleError("A sack of nothing but black dice is stone. Add a die of another kind.")
    return sack


def _lines(*parts: tuple[str, str]) -> str:
    """Each text after its label, leaving out any that was rubbed out."""
    return prose("\n".join([f"{label}: {text}" for label, text in parts if tidy(text)]))


def _name_in(text: str, part: str) -> str:
    name = tidy(text).split(",")[0].strip(" ")
    if not name or len(name) > limits.NAME_LENGTH:
        raise RuleError(f"Begin “{part}” with a name, and put a comma after it.")
    return clean_name(name)


def _name(first: str, surname: str, sight: str) -> Situation:
    name = clean_name(f"{first} {surname}")
    return Situation(name, (NotebookEntry(PERSON, name, prose(sight)),))


def _character(name: str, sack: str, past: str, shard: str, question: str) -> Situation:
    who = Character(name, _living_sack(sack), prose(f"{past} {shard}\n{question}"))
    return Situation(who.name, characters=(who,))


def _mook(name: str, characteristics: str, wants: str, weakness: str) -> Situation:
    typed = tidy(characteristics.replace(",", " ").replace(";", " ")).rstrip(".").split(" ")
    mook = Mook(name, tuple([word for word in typed if word and word != "and"]))
    entry = NotebookEntry(PERSON, mook.name, secret=_lines(("Wants", wants), ("Gives way to", weakness)))
    return Situation(mook.name, (entry,), mooks=(mook,))


def _shard(rumour: str, user: str, use: str, loss: str) -> Situation:
    name = clean_name(rumour, "rumour")
    secret = _lines(("Who has it", user), ("What for", use), ("What it has cost", loss))
    return Situation(name, (NotebookEntry(THREAD, name, secret=secret),))


def _situation(
    place: str, keeper: str, sack: str, reason: str, dependant: str, payer: str, deadline: str
) -> Situation:
    town = _name_in(place, "Where")
    roles = (("The shard’s keeper", keeper), ("Who depends on it", dependant), ("Who pays for it", payer))
    people = [NotebookEntry(PERSON, _name_in(role[1], role[0]), secret=_lines(role)) for role in roles]
    opening = prose(f"You come to {tidy(place).rstrip('.')}. The Guild has heard that somebody here has Ice.")
    question = "Ask each player: whom do you know here, and what do you owe them?"
    notebook = (
        NotebookEntry(SCENE, town, opening, question),
        NotebookEntry(THREAD, "Who is using Ice, and why?", secret=_lines(roles[0], ("What for", reason))),
        *people,
        NotebookEntry(COUNTDOWN, "The deadline", secret=prose(deadline)),
    )
    return Situation(town, notebook, (Character(people[0].name, _living_sack(sack)),))


GENERATORS = (
    Generator(
        "name",
        "Name",
        (
            _part("First name", words.FIRST_NAMES),
            _part("Surname", words.SURNAMES),
            _part("At first sight", words.FIRST_SIGHTS),
        ),
        _name,
    ),
    Generator(
        "character",
        "Character",
        (
            _part("Name", words.FIRST_NAMES),
            Part("Sack", _new_sack),
            _part("Past", words.PASTS),
            _part("Shard", words.HIDING_PLACES),
            _part("Question", words.QUESTIONS),
        ),
        _character,
    ),
    Generator(
        "mook",
        "Mook",
        (
            _part("Who", words.MOOKS),
            _part("Words", words.MEANS, words.MOODS),
            _part("Wants", words.WANTS),
            _part("Gives way to", words.WEAKNESSES),
        ),
        _mook,
    ),
    Generator(
        "shard",
        "Shard in use",
        (
            _part("The rumour", words.RUMOURS),
            _part("Who has it", words.USERS),
            _part("What for", words.USES),
            _part("What it has cost", words.LOSSES),
        ),
        _shard,
    ),
    Generator(
        "situation",
        "Situation",
        (
            _part("Where", words.PLACES),
            _part("The shard’s keeper", words.FIRST_NAMES, words.KEEPERS),
            Part("The keeper’s sack", _keepers_sack),
            _part("What for", words.GOOD_REASONS),
            _part("Who depends on it", words.FIRST_NAMES, words.DEPENDANTS),
            _part("Who pays for it", words.FIRST_NAMES, words.PAYERS),
            _part("The deadline", words.DEADLINES),
        ),
        _situation,
    ),
)
KINDS = tuple([generator.kind for generator in GENERATORS])


def generator(kind: str) -> Generator:
    if kind not in KINDS:
        raise RuleError(f"There is no generator called “{kind[:20]}”. Try {listed(KINDS, 'or')}.")
    return GENERATORS[KINDS.index(kind)]
