from collections import Counter
from itertools import product
from math import comb, factorial

import pytest

from pyice import LimitError, RuleError, ScriptedDice, SeededDice
from pyice.ice import BLACK, ICE, READY_MADE, Mook, Sack, TableOptions, new_character
from pyice.ice.ready_made import ready_made
from pyice.ice.sack import creation_faults

SACK = Sack.of({"Sword": 3, "Wit": 2})


def test_a_new_character_has_twenty_dice_one_ice_and_one_black():
    ada = new_character(" Ada ", {"Sword": 12, "Wit": 8})
    assert (ada.name, ada.sack.counts) == ("Ada", (("Sword", 12), ("Wit", 8), (ICE, 1), (BLACK, 1)))


@pytest.mark.parametrize(
    ("dice", "message"),
    [({"Wit": 19}, "add 1"), ({"Wit": 22}, "take out 2"), ({"Wit": 20, "Oath": 0}, "Oath needs")],
)
def test_creation_is_checked(dice, message):
    with pytest.raises(RuleError, match=message):
        new_character("Ada", dice)


def test_creation_faults_name_the_special_dice():
    assert creation_faults(Sack.of({"Wit": 20}, ice=2, black=0)) == (
        "A new character has 1 Ice die, not 2.",
        "A new character has 1 black die, not 0.",
    )


def test_ready_made_characters_are_found_by_name():
    assert [ready_made(f" {who.name.upper()}") for who in READY_MADE] == list(READY_MADE)
    with pytest.raises(RuleError, match="Try Wren"):
        ready_made("Ada")


@pytest.mark.parametrize("word", ["Sleight-of-hand", "O’Neil", "Меч", "剣", "शक्ति", "🔥"])
def test_a_characteristic_is_one_word_in_any_script(word):
    assert Sack.of({word: 1}).words == (word,)


@pytest.mark.parametrize(
    "word", ["Quick wit", "", "ICE", "Clear", "black", "nothing", "And", "R2", "-Wit", "Wit'", "a,b", "⚂"]
)
def test_what_cannot_be_a_characteristic(word):
    with pytest.raises(RuleError):
        Sack.of({word: 1})
    with pytest.raises(RuleError):
        Mook("Guard", (word,))


def test_a_word_cannot_be_listed_twice():
    with pytest.raises(RuleError, match="WIT is in the sack twice"):
        Sack.of([("Wit", 1), ("WIT", 2)])
    with pytest.raises(RuleError, match="Guard has WIT twice"):
        Mook("Guard", ("Wit", "WIT"))


def test_kinds_are_found_however_they_are_typed():
    assert [SACK.find(word) for word in (" sWORD ", "Clear", " islandisation", "Oath")] == [
        "Sword",
        ICE,
        BLACK,
        None,
    ]
    assert SACK.add(" wit ").counts == (("Sword", 3), ("Wit", 3), (ICE, 1), (BLACK, 1))


def test_a_word_stays_at_zero_until_it_is_struck_out():
    assert SACK.remove("Wit", 2).characteristics == (("Sword", 3), ("Wit", 0))
    assert SACK.without("wit").characteristics == (("Sword", 3),)


@pytest.mark.parametrize(
    ("move", "message"),
    [
        (lambda: SACK.remove("Wit", 3), "has 2 Wit dice, not 3"),
        (lambda: SACK.remove("Oath"), "has 0 Oath dice"),
        (lambda: SACK.add("Wit", -1), "0 or more"),
        (lambda: SACK.without("ice"), "not one of"),
        (lambda: SACK.in_order(["Oath"]), "no Oath dice"),
        (lambda: SACK.in_order([ICE, ICE]), "has 1 Ice die, not 2"),
        (lambda: Sack.of({"Wit": -1}), "0 or more"),
    ],
)
def test_refusals(move, message):
    with pytest.raises(RuleError, match=message):
        move()


@pytest.mark.parametrize(
    ("make", "most"),
    [
        (lambda count: Sack.of({"Wit": count - 2}), 1000),
        (lambda count: Sack.of({chr(0x4E00 + at): 1 for at in range(count)}), 60),
        (lambda count: Mook("Mob", [chr(0x4E00 + at) for at in range(count)]), 60),
        (lambda count: SACK.draw(count, SeededDice(1)), 30),
    ],
)
def test_limits(make, most):
    make(most)
    with pytest.raises(LimitError, match=str(most)):
        make(most + 1)


def test_every_draw_comes_up_exactly_as_often_as_it_should():
    pulls = product(range(1, 8), range(1, 7), range(1, 6))
    seen = Counter(SACK.draw(3, ScriptedDice(pull)) for pull in pulls)
    assert seen.total() == 7 * 6 * 5
    for drawn, times in seen.items():
        assert times == factorial(3) * comb(3, drawn.count("Sword")) * comb(2, drawn.count("Wit"))


def test_a_small_sack_gives_all_it_has():
    assert Sack.of({"Wit": 1}).draw(5, SeededDice(1)) == ("Wit", ICE, BLACK)
    assert Sack((), 0, 0).draw(5, SeededDice(1)) == ()


@pytest.mark.parametrize(
    ("wit", "ice", "black", "by_default", "ignoring_ice"),
    [
        (0, 0, 1, True, True),
        (0, 1, 1, False, True),
        (0, 1, 0, False, False),
        (0, 0, 0, False, False),
        (1, 0, 50, False, False),
    ],
)
def test_stone(wit, ice, black, by_default, ignoring_ice):
    sack = Sack.of({"Wit": wit}, ice, black)
    assert sack.is_stone() is by_default
    assert sack.is_stone(TableOptions(stone_ignores_ice=True)) is ignoring_ice
