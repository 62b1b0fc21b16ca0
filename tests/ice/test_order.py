from itertools import combinations_with_replacement, product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pyice import RuleError
from pyice.ice import Group, Hand, TableOptions, first_conflictee, parse_hands, speaking_order


def table(*groups_by_seat):
    """Hands from (number, size) pairs."""
    return [
        Hand(f"P{seat}", [Group("ABCDE"[at], [number] * size) for at, (number, size) in enumerate(groups)])
        for seat, groups in enumerate(groups_by_seat)
    ]


def ladder_as_one_sort(seats, initiator):
    """The rule said another way: rank everyone by one long key, and see where the top two part."""
    tests = [(test, number) for number in range(1, 7) for test in ("most", "largest")]
    ranked = []
    for seat, groups in enumerate(seats):
        key = []
        for number in range(1, 7):
            sizes = [size for face, size in groups if face == number]
            key += [len(sizes), max(sizes, default=0)]
        ranked.append((*key, -((seat - initiator - 1) % len(seats)), seat))
    best, second = sorted(ranked, reverse=True)[:2]
    parting = next(at for at in range(13) if best[at] != second[at])
    return best[-1], [*tests, ("seat", None)][parting]


def check_ladder(seats, initiator):
    first = first_conflictee(table(*seats), initiator)
    if not any(seats):
        assert first is None
    else:
        decided = (first.decided_by.test, first.decided_by.number)
        assert (first.seat, decided) == ladder_as_one_sort(seats, initiator)


def test_the_ladder_on_every_pair_of_small_hands():
    groups = list(product((1, 2, 6), (1, 2)))
    hands = [hand for size in range(3) for hand in combinations_with_replacement(groups, size)]
    for first, second, initiator in product(hands, hands, (0, 1)):
        check_ladder([first, second], initiator)


some_groups = st.lists(st.tuples(st.integers(1, 6), st.integers(1, 3)), max_size=2)
# A shared part makes deep ties common.
close_tables = st.tuples(some_groups, st.lists(some_groups, min_size=2, max_size=6)).map(
    lambda parts: [parts[0] + own for own in parts[1]]
)


@settings(max_examples=300)
@given(close_tables, st.integers(0, 5))
def test_the_ladder_on_larger_tables(seats, initiator):
    check_ladder(seats, initiator % len(seats))


@given(close_tables)
def test_the_order_is_by_round_then_lap_then_seat(seats):
    order = speaking_order(table(*seats))
    expected = sorted(
        (
            number,
            [face for face, _ in groups[:at]].count(number),
            (seat - order.first.seat) % len(seats),
            seat,
            at,
        )
        for seat, groups in enumerate(seats)
        for at, (number, _) in enumerate(groups)
    )
    spoken = [(turn.seat, turn.group.characteristic) for turn in order.statements]
    assert spoken == [(seat, "ABCDE"[at]) for *_, seat, at in expected]


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("A: X 1; B: X 2", "A speaks first: nobody else has a 1-group."),
        ("A: X 1 6; B: X 5", "B speaks first: nobody else has a 5-group or lower."),
        ("A: X 1, Y 1; B: X 1 1 1", "A speaks first, with the most 1-groups."),
        ("A: X 3; B: X 3, Y 3", "B speaks first, with the most 3-groups (nobody has lower)."),
        ("A: X 2; B: X 2 ice 1", "B speaks first, breaking a tie with the largest 2-group."),
        # C has the most 2-groups, but dropped out on the first rung.
        ("A: X 1; B: X 1, Y 3; C: X 2, Y 2", "B speaks first, breaking a tie with the most 3-groups."),
        # A's second-largest group is the larger, which counts for nothing.
        (
            "A: X 1 1, Y 1 1; B: X 1 1, Y 1",
            "B speaks first: the dice tie, so the seat nearest the initiator's left decides.",
        ),
        ("A: nothing; B: ice 1", "Nobody has a statement, so the referee narrates."),
    ],
)
def test_reasons(text, reason):
    assert speaking_order(parse_hands(text).hands).reason == reason


def test_each_rung_keeps_its_scores():
    first = first_conflictee(table([(1, 1)], [(1, 2)], [(2, 5)]))
    assert [(rung.test, rung.scores, rung.leaders) for rung in first.rungs] == [
        ("most", ((0, 1), (1, 1), (2, 0)), (0, 1)),
        ("largest", ((0, 1), (1, 2)), (1,)),
    ]


@pytest.mark.parametrize(("follow_on", "seats"), [(False, [0, 1, 0, 2, 0, 1]), (True, [0, 1, 2, 0, 1, 0])])
def test_where_later_rounds_start(follow_on, seats):
    hands = table([(1, 2), (2, 1), (4, 1)], [(1, 1), (4, 1)], [(2, 1)])
    order = speaking_order(hands, options=TableOptions(rounds_follow_on=follow_on))
    assert [turn.seat for turn in order.statements] == seats


def test_ice_is_placed_before_the_order_is_set():
    with pytest.raises(RuleError, match="Ada must place Ice"):
        speaking_order([Hand("Ada", [Group("Wit", [1]), Group("Oath", [2])], [3])])


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: Hand("Ada", [Group("Wit", [1]), Group("WIT", [2])]), "stay together"),
        (lambda: Hand("Ada", [Group("Wit", [1]), Group("ice", [], [2])]), "whole hand"),
        (lambda: Group("Wit", [], [2]), "no dice of its own"),
        (lambda: Group("ice", [1], [2]), "special die"),
        (lambda: Group("black", [1]), "special die"),
        (lambda: Group("Wit", [7]), "1 to 6"),
        (lambda: speaking_order([]), "at least one"),
        (lambda: speaking_order([Hand("Ada"), Hand("ada")]), "Two characters"),
        (lambda: speaking_order([Hand("Ada")], 1), "initiator’s seat"),
    ],
)
def test_impossible_hands_are_refused(make, message):
    with pytest.raises(RuleError, match=message):
        make()
