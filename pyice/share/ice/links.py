"""Ice's sacks, characters, options and hands as link data. Stored format: add only at the end of a list."""

from collections.abc import Sequence

from pyice import limits
from pyice.codec.data import Data
from pyice.codec.links import pack, unpack
from pyice.codec.schema import LINK, TEXT, Either, Layout, Many, Shape
from pyice.ice.cast import Character, Mook, check_seats
from pyice.ice.groups import Group, Hand
from pyice.ice.kinds import ICE, clean_characteristic
from pyice.ice.options import DEFAULT_OPTIONS, OPTION_LABELS, TableOptions
from pyice.ice.sack import Sack
from pyice.text import clean_name, fold

CHARACTER = "character"


def options_data(options: TableOptions) -> int:
    """A bit for each option."""
    return sum([1 << at for at, (name, _) in enumerate(OPTION_LABELS) if getattr(options, name)])


def read_options(data: Data) -> TableOptions:
    bits = data.whole()
    if bits >> len(OPTION_LABELS):
        raise data.fault("It has a table option from a newer release. Reload the page or update the package.")
    return TableOptions(**{name: bool(bits >> at & 1) for at, (name, _) in enumerate(OPTION_LABELS)})


def sack_data(sack: Sack) -> list[object]:
    return [sack.words, [count for _, count in sack.characteristics], sack.ice, sack.black]


def read_sack(data: Data) -> Sack:
    words, counts, ice, black = data.row(4)
    legend = words.texts(most=limits.CHARACTERISTICS)
    with data:
        held = [count.whole() for count in counts.row(len(legend))]
        return Sack.of(list(zip(legend, held)), ice.whole(), black.whole())


OPTIONS, SACK = Shape(read_options, options_data), Shape(read_sack, sack_data)
CHARACTER_LAYOUT = Layout(Character, ("name", TEXT), ("sack", SACK), ("history", TEXT))
WHO = Either(
    [
        ("character", CHARACTER_LAYOUT),
        ("mook", Layout(Mook, ("name", TEXT), ("characteristics", Many(TEXT, limits.CHARACTERISTICS)))),
    ]
)


def character_data(character: Character) -> object:
    return CHARACTER_LAYOUT.write(character, LINK)


def read_character(data: Data) -> Character:
    return CHARACTER_LAYOUT.read(data, LINK)


def character_link(character: Character) -> str:
    """The fragment of a link to a character."""
    return pack(CHARACTER, character_data(character))


def open_character(link: str) -> Character:
    """The character in a link. Raises `LinkError`."""
    return read_character(unpack(link).expect(CHARACTER))


def hand_data(hand: Hand) -> list[object]:
    return [
        hand.name,
        [[group.characteristic, group.faces, group.ice] for group in hand.groups],
        hand.loose_ice,
    ]


def read_hand(data: Data) -> Hand:
    name, groups, loose_ice = data.row(3)
    with data:
        found = tuple([_read_group(group) for group in groups.items(limits.DRAW)])
        if len({fold(group.characteristic) for group in found}) < len(found):
            raise groups.fault("Two groups have the same characteristic.")
        return Hand(clean_name(name.text()), found, loose_ice.wholes(1, 6))


def _read_group(data: Data) -> Group:
    word, faces, ice = data.row(3)
    if word.value == ICE:
        return Group(ICE, faces.wholes(most=0), ice.wholes(1, 6))
    return Group(clean_characteristic(word.text()), faces.wholes(1, 6), ice.wholes(1, 6))


def hands_data(
    hands: Sequence[Hand], initiator: int = 0, options: TableOptions = DEFAULT_OPTIONS
) -> list[object]:
    return [[hand_data(hand) for hand in hands], initiator, options_data(options)]


def read_hands(data: Data) -> tuple[tuple[Hand, ...], int, TableOptions]:
    """Hands in clockwise order, the initiator's seat, and the table's options."""
    hands, initiator, options = data.row(3)
    with data:
        found = tuple([read_hand(hand) for hand in hands.items(limits.CONFLICTEES)])
        check_seats([hand.name for hand in found], initiator.whole())
    return found, initiator.whole(), read_options(options)
