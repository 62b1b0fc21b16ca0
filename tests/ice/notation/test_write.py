import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pyice import LimitError, NotationError
from pyice.ice import (
    ICE,
    Character,
    Group,
    Hand,
    Mook,
    RolledHands,
    Sack,
    TableOptions,
    format_character,
    format_hand,
    format_hands,
    format_sack,
    parse_cast,
    parse_character,
    parse_hand,
    parse_hands,
    parse_sack,
)
from tests.ice import strategies as ice


def test_what_is_written():
    sack = Sack.of({"Sword": 12, "Wit": 8})
    hands = [Hand("Ada", (Group("Sword", (1, 4), (2,)), Group("Wit", (3,)))), Hand('Bo: "2"')]
    assert format_character(Character("Zoë", sack)) == "Zoë: Sword 12, Wit 8, ice 1, black 1"
    assert format_character(Mook("Guard 2", ("Spear", "Duty"))) == "Guard 2 (mook): Spear, Duty"
    assert format_hands(hands, 1) == 'Ada: Sword 1 4 ice 2, Wit 3\n"Bo: ""2""" (initiator): nothing'


def test_a_purely_magical_group_reads_back_under_its_option():
    hand = Hand("Ada", (Group(ICE, (), (2, 5)),))
    assert parse_hand("Ada", format_hand(hand), TableOptions(lone_ice_speaks=True)) == hand


@pytest.mark.parametrize("name", ice.AWKWARD_NAMES)
def test_awkward_names_read_back(name):
    hands = (Hand(name, (Group("Wit", (3,)),)), Hand("Bo"))
    character = Character(name, Sack.of({"Wit": 3}))
    assert parse_hands(format_hands(hands, 0)) == RolledHands(hands, 0)
    assert parse_hands(format_hands(hands, 1)) == RolledHands(hands, 1)
    assert parse_character(format_character(character)) == character


@given(ice.characters)
def test_characters_and_sacks_read_back(character):
    assert parse_character(format_character(character)) == character
    assert parse_sack(format_sack(character.sack)) == character.sack


@given(ice.seated(ice.characters | ice.mooks))
def test_casts_read_back(cast):
    assert parse_cast("\n".join(map(format_character, cast))) == cast


@given(ice.seated(ice.hands()), st.integers(0, 3))
def test_hands_read_back(hands, seat):
    initiator = seat % len(hands)
    assert parse_hands(format_hands(hands, initiator)) == RolledHands(hands, initiator)
    assert parse_hand(hands[0].name, format_hand(hands[0])) == hands[0]


PIECES = (
    *'\n\n  :,;"“”*#()-.x13',
    "Ada: ",
    "Wit 3",
    "Oath ",
    "ice 2",
    "(initiator)",
    "(mook)",
    "Rolled",
    "nothing",
)


@pytest.mark.parametrize(
    ("read", "write"),
    [
        (parse_hands, lambda rolled: format_hands(rolled.hands, rolled.initiator)),
        (lambda text: parse_hand("Ada", text), format_hand),
        (parse_cast, lambda cast: "\n".join(map(format_character, cast))),
        (parse_character, format_character),
        (parse_sack, format_sack),
    ],
)
@settings(max_examples=200)
@given(st.lists(st.sampled_from(PIECES) | st.characters(), max_size=12).map("".join))
def test_any_text_is_refused_or_gives_a_value_that_reads_back(read, write, text):
    try:
        value = read(text)
    except (NotationError, LimitError):
        return
    assert read(write(value)) == value


def test_the_largest_sack_reads_back():
    sack = Sack.of({chr(0x4E00 + at) * 60: 16 for at in range(60)}, 20, 20)
    assert parse_sack(format_sack(sack)) == sack
