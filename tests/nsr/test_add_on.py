import pytest

from pyice import RuleError
from pyice.nsr import TRADES, Check, Pool, Pools, Roll, convert, haven_turn, start_scenario

FULL = Pools(Pool(6, 3), Pool(0, 1))
AFTER = {
    "advantage": (5, 3, 1),
    "prepared": (6, 2, 1),
    "bargain": (6, 3, 3),
    "stress": (6, 4, 1),
    "convert-move": (5, 4, 1),
    "convert": (4, 4, 1),
    "question": (6, 2, 1),
    "initiative": (6, 2, 1),
    "action": (2, 3, 1),
    "reinforcement": (0, 3, 1),
}


@pytest.mark.parametrize("trade", TRADES, ids=lambda trade: trade.name)
def test_each_trade_has_its_price_on_either_side(trade):
    advantage, preparedness, theirs = AFTER[trade.name]
    mine, other = Pool(advantage, preparedness), Pool(0, theirs)
    assert FULL.trade(trade.name) == Pools(mine, other)
    assert Pools(FULL.gm, FULL.party).trade(trade.name, "gm") == Pools(other, mine)
    assert Pools().affords(trade) == (trade.name in ("bargain", "stress"))


def test_a_pool_cannot_be_overdrawn():
    with pytest.raises(RuleError, match="takes 4 advantage tokens, and the pool has 3"):
        Pools(Pool(3)).trade("action")


@pytest.mark.parametrize(
    ("face", "pools"),
    [(12, Pools(Pool(1))), (7, Pools()), (4, Pools(gm=Pool(0, 1))), (1, Pools(gm=Pool(0, 2)))],
)
def test_a_calculated_roll_feeds_the_pools(face, pools):
    roll = Roll(Check("good", "hard"), (face,))
    assert Pools().after(roll) == pools
    assert Pools().after(roll, "gm") == Pools(pools.gm, pools.party)


def test_decay_takes_one_of_each_kind_that_is_there():
    assert FULL.decay("party") == Pools(Pool(5, 2), FULL.gm)
    assert FULL.decay("gm") == Pools(FULL.party, Pool())


def test_ranks_and_threats_prepare_the_gm():
    assert start_scenario(Pools(), ["nil", "Minor", "major", "mega"]).gm == Pool(0, 6)
    assert haven_turn(FULL, "nemesis").gm == Pool(0, 4)


def test_conversion_follows_the_table():
    done = convert(5, 6, 7, 7, 7)
    assert [aspect.rank for aspect in done.basics] == ["poor", "average", "good", "good"]
    assert (done.rulings, done.faults) == ((), ())


def test_conversion_says_where_the_table_is_silent_and_what_creation_forbids():
    done = convert(4, 6, 6, 5, 8)
    assert [aspect.rank for aspect in done.basics] == ["poor", "average", "average", "elite"]
    assert (len(done.rulings), len(done.faults)) == (2, 1)
    with pytest.raises(RuleError, match="from 4 to 8"):
        convert(9, 6, 6, 6, 6)
