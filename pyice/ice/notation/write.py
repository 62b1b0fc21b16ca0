"""Writing sacks, characters and rolled conflicts as text that reads back to the same values."""

from collections.abc import Sequence

from pyice.checks import expect
from pyice.ice.cast import Character, Mook
from pyice.ice.groups import Group, Hand, check_hands
from pyice.ice.kinds import ICE, starts_word
from pyice.ice.notation.titles import is_label
from pyice.ice.sack import Sack, check_sack


def format_sack(sack: Sack) -> str:
    """A sack as "Sword 12, Wit 8, ice 1, black 1"."""
    check_sack(sack)
    return ", ".join([f"{kind} {count}" for kind, count in sack.counts])


def format_character(who: Character | Mook) -> str:
    """A character as "Ada: Sword 12, Wit 8, ice 1, black 1", or a mook as "Guard (mook): Spear, Duty"."""
    expect(who, (Character, Mook), "a Character or a Mook")
    if isinstance(who, Mook):
        return f"{format_name(who.name)} (mook): {', '.join(who.characteristics)}"
    return f"{format_name(who.name)}: {format_sack(who.sack)}"


def format_hand(hand: Hand) -> str:
    """A hand's dice as "Sword 1 4 ice 2, Wit 3", or "nothing"."""
    expect(hand, Hand, "a Hand")
    parts = [format_group(group) for group in hand.groups]
    if hand.loose_ice:
        parts.append(_run("unplaced ice" if parts else ICE, hand.loose_ice))
    return ", ".join(parts) or "nothing"


def format_hands(hands: Sequence[Hand], initiator: int = 0) -> str:
    """A rolled conflict: a line for each hand, with the initiator's marked."""
    hands = check_hands(hands, initiator)
    return "\n".join(
        [
            f"{format_name(hand.name)}{' (initiator)' if seat == initiator else ''}: {format_hand(hand)}"
            for seat, hand in enumerate(hands)
        ]
    )


def format_group(group: Group) -> str:
    """A group as "Sword 1 4 ice 2"."""
    runs = ((group.characteristic, group.faces), (ICE, group.ice))
    return " ".join([_run(kind, faces) for kind, faces in runs if faces])


def format_name(name: str) -> str:
    """A name as it stands before a colon: in double quotes if any of it could be taken for punctuation."""
    is_plain = all(starts_word(character) or character in " 0123456789-'’.\u200d" for character in name)
    if is_plain and starts_word(name[:1]) and " -" not in name and not is_label(name):
        return name
    return '"' + name.replace('"', '""') + '"'


def _run(kind: str, faces: tuple[int, ...]) -> str:
    return " ".join([kind, *[str(face) for face in faces]])
