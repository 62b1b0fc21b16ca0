import pytest

from pyice.errors import RuleError
from pyice.ice.groups import Group
from pyice.ice.notation.read_hands import parse_hands
from pyice.ice.order import first_conflictee, speaking_order
from pyice.ice.teaching import verdicts
from pyice.ice.teaching.claims import Claim, faults, judge_claim, judge_need, judge_ruling

SWORD = Group("Sword", (1, 3))
ICED = Group("Sword", (1, 2), (5,))


def hands(text):
    return parse_hands(text.replace("|", "\n")).hands


def check(verdict, right, words):
    assert verdict.right is right
    assert words in verdict.reason


@pytest.mark.parametrize(
    ("guess", "right", "words"),
    [
        (1, False, "even Oath with one die"),
        (2, True, "Sword and Oath"),
        (3, False, "Ice makes no statement"),
        (4, False, "never split"),
        (5, False, "the number of dice"),
    ],
)
def test_counting_statements(guess, right, words):
    check(verdicts.judge_count(hands("A: Sword 1 2 3 ice 4, Oath 2")[0], guess), right, words)


@pytest.mark.parametrize(
    ("group", "guess", "right", "words"),
    [
        (SWORD, 3, True, "is a 3"),
        (SWORD, 1, False, "only its highest die"),
        (SWORD, 4, False, "never added"),
        (SWORD, 2, False, "how many dice"),
        (SWORD, 6, False, "No die"),
        (ICED, 2, False, "without the Ice"),
        (ICED, 5, True, "the Ice, showing 5"),
    ],
)
def test_a_groups_number(group, guess, right, words):
    check(verdicts.judge_number(group, guess), right, words)


@pytest.mark.parametrize(
    ("group", "guess", "right", "words"),
    [
        (ICED, 3, True, "3 dice, counting the Ice"),
        (ICED, 2, False, "Ice counts"),
        (ICED, 5, False, "says when it speaks"),
        (ICED, 1, False, "has more"),
        (ICED, 6, False, "has fewer"),
        (Group("Sword", (1,) * 7), 6, True, "7 dice"),
    ],
)
def test_a_groups_reach(group, guess, right, words):
    check(verdicts.judge_reach(group, guess), right, words)


def test_the_opening_group():
    table = hands("A: Sword 1 6, Oath 2 | B: Coin 2 2, Wit 4")
    order = speaking_order(table)
    check(verdicts.judge_opening(order, 0, table[0].groups[0]), False, "has a 1 in it")
    check(verdicts.judge_opening(order, 0, table[0].groups[1]), False, "largest 2-group")
    check(verdicts.judge_opening(order, 1, table[1].groups[0]), True, "no group has a lower")
    check(verdicts.judge_opening(order, 1, table[1].groups[1]), False, "has to wait")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("A: Sword 6 | B: Coin 2", "A has no 2-group, and a rival has one. The lowest number speaks first."),
        ("A: Sword 1 6 | B: Coin 1", "The 1 in Sword is not that group’s highest die."),
        ("A: Sword 1 1 1 | B: Coin 1, Wit 1", "A has one 1-group, and a rival has two."),
        ("A: Sword 1 | B: Coin 1 1", "A’s largest has 1 die, and a rival’s has 2."),
        ("A: Sword 1, Oath 5 | B: Coin 1, Wit 4", "A stays in the tie until the 4s, but has no 4-group"),
        ("A: Sword 1 | B: Coin 1", "seats decide"),
    ],
)
def test_a_wrong_first_conflictee_is_told_the_rung_that_put_her_out(text, words):
    table = hands(text)
    first = first_conflictee(table)
    check(verdicts.judge_first(first, table, 0), False, words)
    check(verdicts.judge_first(first, table, 1), True, "B speaks first")
    with pytest.raises(RuleError, match="that seat"):
        verdicts.judge_first(first, table, 2)


@pytest.mark.parametrize(
    ("claim", "group", "found", "words"),
    [
        (Claim("", "Sword", 2), SWORD, (), "within the scope of 2 dice"),
        (Claim("", "Sword", 1), SWORD, (), "built on Sword"),
        (Claim("", "Sword", 3), SWORD, ("scope",), "It takes 3 dice to reach everyone in the conflict"),
        (Claim("", "Coin", 1), SWORD, ("domain",), "Where is the Sword"),
        (Claim("", "Sword", 1, effects=2), SWORD, ("effects",), "does 2 things"),
        (Claim("", "Sword", 1, undoes="he fell"), SWORD, ("undoing",), "earlier statement: he fell"),
        (Claim("", "Sword", 3), ICED, ("magic",), "must have magic"),
        (Claim("", "Sword", 3, magical=True), ICED, (), "has magic in it"),
        (Claim("", "Coin", 4), ICED, ("scope", "domain", "magic"), "Too broad"),
    ],
)
def test_the_referees_five_questions(claim, group, found, words):
    assert faults(claim, group) == found
    check(judge_claim(claim, group), not found, words)


def test_how_many_dice_a_claim_needs():
    claim = Claim("", "Sword", 3)
    check(judge_need(claim, 2), False, "Too few")
    check(judge_need(claim, 3), True, "everyone in the conflict")
    check(judge_need(claim, 4), False, "so would fewer")


def test_a_referees_ruling():
    broad, sound = Claim("", "Sword", 3), Claim("", "Sword", 3, magical=True)
    check(judge_ruling(broad, SWORD, "scope"), True, "Too broad")
    check(judge_ruling(broad, SWORD, "allowed"), False, "Too broad")
    check(judge_ruling(broad, SWORD, "domain"), False, "is built on that")
    check(judge_ruling(broad, SWORD, "magic"), False, "needs none")
    check(judge_ruling(sound, ICED, "magic"), False, "already")
    check(judge_ruling(sound, ICED, "scope"), False, "not too broad")
    check(judge_ruling(sound, ICED, "allowed"), True, "within the scope")
