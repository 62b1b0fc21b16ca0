from collections import Counter
from copy import deepcopy

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pyice import LimitError, RuleError, ScriptedDice, SeededDice
from pyice.ice import (
    BLACK,
    ICE,
    READY_MADE,
    Character,
    Conflict,
    Mook,
    Sack,
    TableOptions,
    format_hand,
    format_sack,
    parse_cast,
    play_out,
)
from pyice.ice.habits import dice_to_put_back
from tests.ice import strategies as ice

ADA, BO, GUARD = parse_cast("Ada: Sword 5, Wit 5, ice 2\nBo: Charm 5, Oath 5\nGuard (mook): Spear, Duty")
SEATED = Conflict.start([ADA, BO, GUARD], initiator=1)
DRAWN = SEATED.with_draws(
    [["Sword", "Wit", ICE, ICE, BLACK], ["Charm", "Charm", "Oath", "Oath", ICE], ["Spear"] * 4]
)
ROLLED = DRAWN.roll(ScriptedDice([2, 3, 1, 5, 3, 1, 3, 2, 1, 6, 6, 6, 6]))
PLACED = ROLLED.place_ice(1, "Oath").place_ice(0, "Wit", 1).place_ice(0, "Sword")
DONE = PLACED.speak().speak().speak().speak().speak()


def alone(sack, **options):
    """A character who has drawn her whole sack."""
    return Conflict.start(parse_cast(f"Ada: {sack}"), 9, options=TableOptions(**options)).draw(SeededDice(1))


def test_the_steps():
    assert [one.step for one in (SEATED, DRAWN, ROLLED, PLACED, DONE)] == [
        *("draw", "put-back", "place-ice", "speak", "done")
    ]


@pytest.mark.parametrize(
    ("cast", "size", "drawn"),
    [([ADA, BO], None, [5, 5]), ([ADA], None, [3]), ([ADA, GUARD], 3, [3, 2]), ([ADA, GUARD], 1, [1, 0])],
)
def test_five_dice_or_three_alone_and_one_fewer_for_a_mook(cast, size, drawn):
    assert [len(seat.drawn) for seat in Conflict.start(cast, size).draw(SeededDice(1)).conflictees] == drawn


def test_the_referee_picks_a_mooks_dice_even_from_beyond_its_list():
    guard = DRAWN.pick(2, ["duty", " Duty", "Rage", "rage"]).conflictees[2]
    assert guard.drawn == ("Duty", "Duty", "Rage", "Rage")
    assert guard.who == Mook("Guard", ("Spear", "Duty", "Rage"))


def test_black_dice_take_a_place_and_are_never_rolled():
    ada = DRAWN.conflictees[0]
    assert (len(ada.drawn), ada.kept) == (5, ("Sword", "Wit", ICE, ICE))
    assert DRAWN.put_back(0, [4]) == DRAWN


def test_part_of_a_colour_can_go_back_and_a_later_choice_replaces_an_earlier():
    conflict = DRAWN.put_back(1, [2, 3]).put_back(1, [0])
    assert conflict.conflictees[1].kept == ("Charm", "Oath", "Oath", ICE)
    assert format_sack(conflict.sacks_after[1]) == "Charm 4, Oath 3, ice 1, black 2"


def test_if_nobody_rolls_the_referee_narrates():
    conflict = alone("Wit 2, ice 0").put_back(0, [0, 1]).roll(ScriptedDice([]))
    assert (conflict.step, conflict.order.first, conflict.sense) == ("done", None, None)
    assert conflict.sacks_after == (Sack.of({"Wit": 2}, 0, 1),)


def test_ice_is_placed_clockwise_from_the_initiator():
    assert (ROLLED.placing, ROLLED.place_ice(1, "Oath").placing, PLACED.placing) == (1, 0, None)


def test_ice_adds_to_size_and_may_raise_the_number_but_never_lowers_it():
    assert [(group.number, group.size, group.magical) for group in PLACED.hands[0].groups] == [
        (2, 2, True),
        (5, 2, True),
    ]
    stacked = ROLLED.place_ice(1, "Oath").place_ice(0, "Wit").place_ice(0, "Wit")
    assert format_hand(stacked.hands[0]) == "Sword 2, Wit 3 ice 1 5"


def test_ice_with_one_group_to_join_needs_no_placing():
    conflict = alone("Wit 1").roll(ScriptedDice([2, 4]))
    assert (conflict.step, format_hand(conflict.hands[0])) == ("speak", "Wit 2 ice 4")


@pytest.mark.parametrize(("speaks", "statements"), [(False, []), (True, [(ICE, 5, 2, True)])])
def test_ice_drawn_alone_is_rolled_and_paid_for(speaks, statements):
    conflict = alone("ice 2", lone_ice_speaks=speaks).roll(ScriptedDice([2, 5]))
    groups = [turn.group for turn in conflict.order.statements]
    assert [(group.characteristic, group.number, group.size, group.magical) for group in groups] == statements
    assert conflict.sacks_after == (Sack((), 2, 3),)


@pytest.mark.parametrize("face", [1, 6])
@pytest.mark.parametrize(
    ("options", "shards", "stone"),
    [({}, 1, ()), ({"ice_is_spent": True}, 0, (0,)), ({"stone_ignores_ice": True}, 1, (0,))],
)
def test_rolled_ice_adds_a_black_die_whatever_it_shows(face, options, shards, stone):
    drawn = alone("Wit 1", **options)
    for conflict in (drawn, drawn.roll(ScriptedDice([1, face]))):  # the warning, then the outcome
        assert conflict.sacks_after == (Sack.of({"Wit": 0}, shards, 2),)
        assert conflict.turning_to_stone == stone


def test_dice_put_back_are_home_before_stone_is_checked():
    drawn = alone("Wit 2, ice 0")
    assert (drawn.turning_to_stone, drawn.put_back(0, [0]).turning_to_stone) == ((0,), ())


def test_an_empty_sack_is_alive_with_nothing_to_say():
    conflict = alone("ice 0, black 0").roll(ScriptedDice([]))
    assert (conflict.order.statements, conflict.turning_to_stone) == ((), ())


def test_the_sense_follows_all_the_ice_rolled():
    assert ([hand.ice for hand in ROLLED.hands], ROLLED.sense.distance) == ([2, 1, 0], "about fifty miles")


def test_a_player_orders_her_own_groups_of_one_number():
    conflict = PLACED.speak()
    assert [group.characteristic for group in conflict.choices] == ["Charm", "Oath"]
    words = [turn.group.characteristic for turn in conflict.speak("Oath").order.statements]
    assert words == ["Sword", "Oath", "Charm", "Wit", "Spear"]
    assert (DONE.next_statement, DONE.choices) == (None, ())


@pytest.mark.parametrize(
    ("conflict", "move", "message"),
    [
        (SEATED, lambda c: c.roll(SeededDice(1)), "nobody has drawn"),
        (SEATED, lambda c: c.with_draws([[]]), "one draw for each"),
        (SEATED, lambda c: c.with_draws([["Wit"]] * 3), "Ada gets 5 dice here, not 1"),
        (SEATED, lambda c: c.with_draws([[ICE] * 5] * 3), "has 2 Ice dice"),
        (DRAWN, lambda c: c.draw(SeededDice(1)), "cannot draw now"),
        (DRAWN, lambda c: c.order, "no speaking order yet"),
        (DRAWN, lambda c: c.put_back(0, [2]), "Ice cannot be put back"),
        (DRAWN, lambda c: c.put_back(0, [0, 1]), "at least one other die"),
        (DRAWN, lambda c: c.put_back(0, [5]), "from 0 to 4"),
        (DRAWN, lambda c: c.put_back(-1, []), "from 0 to 2"),
        (DRAWN, lambda c: c.pick(0, ["Wit"] * 5), "Only a mook"),
        (DRAWN, lambda c: c.pick(2, ["Spear"] * 5), "gets 4 dice"),
        (DRAWN, lambda c: c.pick(2, [" ice "] * 4), "neither Ice nor black"),
        (DRAWN, lambda c: c.roll(ScriptedDice([1] * 12)), "More faces"),
        (ROLLED, lambda c: c.put_back(0, [0]), "cannot put dice back"),
        (ROLLED, lambda c: c.roll(SeededDice(1)), "cannot roll"),
        (ROLLED, lambda c: c.place_ice(0, "Wit"), "Bo places Ice before Ada"),
        (ROLLED, lambda c: c.place_ice(1, "Wit"), "Bo has no Wit group"),
        (ROLLED, lambda c: c.place_ice(1, "Oath", 1), "from 0 to 0"),
        (ROLLED, lambda c: c.place_ice(2, "Spear"), "no Ice to place"),
        (ROLLED, lambda c: c.speak(), "waiting to be placed"),
        (PLACED, lambda c: c.place_ice(0, "Wit"), "cannot place Ice"),
        (PLACED, lambda c: c.speak("Wit"), "Ada speaks next, with Sword"),
        (DONE, lambda c: c.speak(), "is over"),
    ],
)
def test_an_illegal_move_is_refused_and_changes_nothing(conflict, move, message):
    before = deepcopy(conflict)
    with pytest.raises(RuleError, match=message):
        move(conflict)
    assert conflict == before


def test_who_cannot_be_seated():
    with pytest.raises(RuleError, match="turned to stone"):
        Conflict.start([Character("Ada", Sack((), 0, 1))])
    with pytest.raises(RuleError, match="Two characters are called Ada"):
        Conflict.start([ADA, ADA])
    with pytest.raises(LimitError, match="24 characters"):
        Conflict.start([Mook(f"Guard {seat}", ["Duty"]) for seat in range(25)])


def test_a_sack_that_would_overflow_is_refused_before_any_die_is_rolled():
    conflict = Conflict.start([BO, Character("Ada", Sack((), 1000, 0))]).draw(SeededDice(1))
    dice = ScriptedDice([1] * 10)
    with pytest.raises(LimitError):
        conflict.roll(dice)
    assert dice.unused == 10


@pytest.mark.parametrize(
    ("drawn", "back"),
    [
        (("A", "A", "B", ICE, BLACK), (2,)),
        (("A", "B", "C", ICE), (1, 2)),
        (("A", "A"), ()),
        ((ICE, BLACK), ()),
    ],
)
def test_putting_back_singletons_keeps_a_voice(drawn, back):
    assert dice_to_put_back(drawn, "put-back-singletons") == back
    assert dice_to_put_back(drawn, "roll-everything") == ()


def test_a_habit_leaves_choices_already_made_and_mooks_alone():
    conflict = DRAWN.put_back(1, [0]).pick(2, ["Spear", "Spear", "Spear", "Duty"])
    played = play_out(conflict, SeededDice(1), "put-back-singletons")
    assert [seat.put_back for seat in played.conflictees] == [(1,), (0,), ()]
    assert played.hands[1].group("Oath").magical


@settings(max_examples=200)
@given(
    ice.seated(ice.characters | ice.mooks), ice.options, st.integers(1, 9), st.randoms(use_true_random=True)
)
def test_every_die_is_accounted_for(cast, options, size, chooser):
    cast = [who for who in cast if isinstance(who, Mook) or not who.sack.is_stone(options)] or [ADA]
    dice = SeededDice(chooser.getrandbits(32))
    conflict = Conflict.start(cast, size, chooser.randrange(len(cast)), options).draw(dice)
    for at, seat in enumerate(conflict.conflictees):
        free = [index for index, kind in enumerate(seat.drawn) if kind not in (ICE, BLACK)]
        free = free[1:] if ICE in seat.drawn else free
        conflict = conflict.put_back(at, chooser.sample(free, chooser.randint(0, len(free))))
    conflict = conflict.roll(dice)
    while conflict.placing is not None:
        hand = conflict.hands[conflict.placing]
        word = chooser.choice(hand.groups).characteristic
        conflict = conflict.place_ice(conflict.placing, word, chooser.randrange(len(hand.loose_ice)))
    made = []
    while conflict.next_statement:
        made.append((conflict.next_statement.seat, chooser.choice(conflict.choices)))
        conflict = conflict.speak(made[-1][1].characteristic)

    assert made == [(turn.seat, turn.group) for turn in conflict.order.statements]
    assert Counter(made) == Counter(
        (at, group) for at, hand in enumerate(conflict.hands) for group in hand.groups
    )
    for seat, hand, after in zip(conflict.conflictees, conflict.hands, conflict.sacks_after):
        on_table = [(ICE, face) for face in hand.loose_ice]
        for group in hand.groups:
            on_table += [(group.characteristic, face) for face in group.faces] + [
                (ICE, face) for face in group.ice
            ]
        assert Counter(on_table) == Counter(zip(seat.kept, seat.faces, strict=True))
        assert len(seat.drawn) == hand.size + len(seat.put_back) + seat.drawn.count(BLACK)
        if seat.sack is None:
            assert (after, hand.ice) == (None, 0)
            continue
        assert Counter(seat.drawn) <= Counter(dict(seat.sack.counts))
        spent = Counter(kind for kind, _ in on_table if kind != ICE or options.ice_is_spent)
        gained = Counter({BLACK: seat.drawn.count(ICE)})
        assert Counter(dict(after.counts)) + spent == Counter(dict(seat.sack.counts)) + gained


def test_speaking_the_rest_is_speaking_each_in_turn():
    conflict = play_out(Conflict.start(READY_MADE), SeededDice(4))
    conflict = one_by_one = conflict.speak(conflict.choices[-1].characteristic)
    while one_by_one.step == "speak":
        one_by_one = one_by_one.speak()
    assert conflict.speak_the_rest() == one_by_one
