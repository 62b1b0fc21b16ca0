"""Witnessed dice follow from the page's procedure, are level, and give no retry."""

import random
from collections import Counter
from dataclasses import replace
from math import comb
from pathlib import Path

import pytest

from pyice import RuleError, SeededDice
from pyice.ice import Character, Conflict, Mook, Sack, TableOptions
from pyice.ice.habits import HABITS
from pyice.ice.notation.write import format_hands
from pyice.ice.table.conflicts import rolled
from pyice.ice.witness import BOTH, DRAW, ROLL, SetUp, Witness, check_witness, played_out
from tests.ice import from_the_fairness_page as page

WORDS = ["Sword", "Wit", "wile", "Grâce", "Меч", "李", "Old-oath"]
NUMBERS = (12, 47, 3, 99, 58, 21)
ADA, BO = Character("Ada", Sack.of({"Sword": 12, "Wit": 8})), Character("Bo", Sack.of({"Charm": 20}))


def bot(chance):
    return [chance.randint(1, 100) for _ in range(6)]


def anyone(chance, name):
    words = chance.sample(WORDS, chance.randint(1, 5))
    if chance.random() < 0.2:
        return Mook(name, words)
    counts = [(word, chance.choice([0, 1, 1, 2, 4, 4, 9]) + (not at)) for at, word in enumerate(words)]
    return Character(name, Sack.of(counts, chance.randint(0, 3), chance.randint(0, 3)))


def any_set_up(chance, throw):
    cast = [
        anyone(chance, name) for name in chance.sample(["Zoë", "Ann", "ben", "Зоя"], chance.randint(1, 4))
    ]
    cast += [replace(cast[0], name="Twin")] if chance.random() < 0.3 else []
    options = TableOptions(*[chance.random() < 0.2 for _ in range(4)])
    conflict = Conflict.start(cast, chance.randint(1, 8), 0, options).draw(SeededDice(chance.randrange(999)))
    hidden = [at for at, who in enumerate(cast) if isinstance(who, Character) and chance.random() < 0.2]
    orders = [chance.choice(HABITS)[0] for _ in cast] if throw == BOTH else []
    return SetUp(throw, conflict, tuple(hidden), tuple(orders))


def described(set_up):
    seats = []
    for at, seat in enumerate(set_up.conflict.conflictees):
        if set_up.throw == ROLL or at in set_up.hidden:
            holds, dice = "hand", Counter(seat.kept if set_up.throw == ROLL else seat.drawn)
        else:
            holds, dice = (
                ("sack", dict(seat.sack.counts)) if seat.sack else ("mook", Counter(seat.who.characteristics))
            )
        seats.append(
            {"name": seat.name, "holds": holds, "dice": dice, "orders": set_up.orders and set_up.orders[at]}
        )
    return seats


def faces(conflict):
    return [sorted(zip(seat.kept, seat.faces)) for seat in conflict.conflictees]


def at_once(*cast, size=None, habit="roll-everything", **more):
    return SetUp(BOTH, Conflict.start(cast, size, **more), (), (habit,) * len(cast))


def test_a_second_program_written_from_the_page_gets_the_same_dice_in_1000_conflicts():
    chance = random.Random(1)
    for count in range(1000):
        set_up, numbers = any_set_up(chance, BOTH if count % 2 else DRAW), bot(chance)
        throw, seats, size = set_up.throw, described(set_up), set_up.conflict.size
        options = [name for name in page.OPTIONS if getattr(set_up.conflict.options, name)]
        assert set_up.code == page.code(throw, size, options, seats)
        conflict, draws = set_up.drawn(numbers), page.draws(throw, size, seats, numbers)
        assert [Counter(seat.drawn) for seat in conflict.conflictees] == draws
        hands = list(map(page.kept, seats, draws))
        if throw == DRAW:
            for at, seat in enumerate(conflict.conflictees):
                spare = [die for die, kind in enumerate(seat.drawn) if kind not in ("ice", "black")][1:]
                conflict = conflict.put_back(at, [die for die in spare if chance.random() < 0.3])
            set_up, numbers = SetUp(ROLL, conflict), bot(chance)
            throw, seats = ROLL, described(set_up)
            hands = [seat["dice"] for seat in seats]
            assert set_up.code == page.code(ROLL, size, options, seats)
        assert faces(rolled(conflict, set_up.faces(numbers))) == page.rolls(throw, seats, numbers, hands)


def test_the_pages_example_is_what_comes_up():
    text = Path(__file__).parents[2].joinpath("docs/about/fairness.md").read_text(encoding="utf-8")
    assert f"`{at_once(ADA, BO).code}`" in text
    assert format_hands(played_out(at_once(ADA, BO), NUMBERS).hands) in text


def chi_squared(seen, shares):
    total = sum(seen.values())
    return sum((seen[key] - total * share) ** 2 / (total * share) for key, share in shares.items())


def test_faces_and_draws_are_level_though_the_bot_sorts():
    """Each bound is passed by chance once in a thousand times."""
    chance, set_up = random.Random(2), at_once(ADA, BO, Mook("Dog", ("Teeth", "Nose", "Legs")))
    shown, pairs, drawn, picked, swords = (
        {"Sword": Counter(), "Wit": Counter(), "ice": Counter()},
        *(Counter() for _ in range(4)),
    )
    for _ in range(3000):
        ada, bo, dog = played_out(set_up, sorted(bot(chance))).conflictees
        for kind, face in zip(ada.kept, ada.faces):
            shown[kind][face] += 1
        pairs[ada.faces[0], bo.faces[0]] += 1
        swords[ada.drawn.count("Sword")] += 1
        drawn.update(ada.drawn)
        picked.update(dog.drawn)
    for counts in shown.values():
        assert chi_squared(counts, dict.fromkeys(range(1, 7), 1 / 6)) < 20.5
    assert chi_squared(pairs, {(one, two): 1 / 36 for one in range(1, 7) for two in range(1, 7)}) < 66.6
    assert chi_squared(drawn, {kind: count / 22 for kind, count in ADA.sack.counts}) < 16.3
    assert chi_squared(swords, {k: comb(12, k) * comb(10, 5 - k) / comb(22, 5) for k in range(6)}) < 20.5
    assert chi_squared(picked, dict.fromkeys(("Teeth", "Nose", "Legs"), 1 / 3)) < 13.8


def rearranged(who, chance, name):
    if isinstance(who, Mook):
        return Mook(name, chance.sample(who.characteristics, len(who.characteristics)))
    pairs = chance.sample(who.sack.characteristics, len(who.sack.words))
    return Character(name, Sack.of(pairs, who.sack.ice, who.sack.black), "A new history.")


def groups(conflict):
    return {
        hand.name: sorted((one.characteristic, one.faces, one.ice) for one in hand.groups)
        for hand in conflict.hands
    }


@pytest.mark.parametrize("habit", [habit for habit, _ in HABITS])
def test_names_seats_the_legends_order_and_the_numbers_order_give_no_retry(habit):
    chance = random.Random(3)
    for _ in range(100):
        cast, numbers = [anyone(chance, name) for name in "ABC"], bot(chance)
        names = dict(zip("ABC", chance.sample("XYZ", 3)))
        others = [rearranged(who, chance, names[who.name]) for who in chance.sample(cast, 3)]
        one, two = at_once(*cast, habit=habit), at_once(*others, habit=habit, initiator=1)
        assert one.code == two.code
        expected = {names[name]: dice for name, dice in groups(played_out(one, numbers)).items()}
        assert groups(played_out(two, numbers[::-1])) == expected


def test_twins_keep_their_dice_in_any_seats_and_cannot_be_renamed_unseen():
    twin = replace(ADA, name="Eve")
    one, two = at_once(ADA, twin), at_once(twin, ADA)
    dice = groups(played_out(one, NUMBERS))
    assert (one.code, dice) == (two.code, groups(played_out(two, NUMBERS)))
    assert dice["Ada"] != dice["Eve"]
    assert at_once(replace(ADA, name="Zoe"), twin).code != one.code


def test_every_change_to_the_set_up_changes_the_code():
    sacks = [ADA.sack.add(kind) for kind in ("Sword", "Luck", "ice", "black")]
    sacks += [Sack.of({"Sword": 8, "Wit": 12}), Sack.of({"Blade": 12, "Wit": 8})]
    drawn = SetUp(DRAW, Conflict.start([ADA, BO])).drawn(NUMBERS)
    set_ups = [
        *[at_once(replace(ADA, sack=sack), BO) for sack in (ADA.sack, *sacks)],
        at_once(ADA, size=5),
        at_once(ADA, BO, Mook("Dog", ("Teeth",))),
        at_once(ADA, BO, size=6),
        at_once(ADA, BO, habit="put-back-singletons"),
        at_once(ADA, BO, options=TableOptions(rounds_follow_on=True)),
        SetUp(DRAW, drawn),
        SetUp(DRAW, drawn, (0,)),
        SetUp(ROLL, drawn),
        SetUp(ROLL, drawn.put_back(0, [0])),
    ]
    assert len({one.code for one in set_ups}) == len(set_ups)


def test_the_draws_numbers_cannot_roll_dice_that_were_chosen_after_them():
    set_up = at_once(ADA, BO)
    chosen = set_up.drawn(NUMBERS).put_back(0, [4])
    conflict = rolled(chosen, SetUp(ROLL, chosen).faces(NUMBERS))
    for orders in ((), set_up.orders):
        with pytest.raises(RuleError, match="known before"):
            check_witness(conflict, Witness(NUMBERS, NUMBERS, orders))
