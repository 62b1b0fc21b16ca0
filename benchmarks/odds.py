"""Exact odds against Icepool, on the same questions and with cold caches on both sides.

Run `python -m benchmarks.odds` from the project's root. Times are CPU time, the least of several tries.
"""

import gc
import time

import icepool

from pyice.ice.odds import draw_odds, duel, duel_odds
from tests.ice.odds import with_icepool
from tests.ice.odds.sacks import build

TRIES = 7

ONE, FOUR, TEN, TWENTY = build(20), build(5, 5, 5, 5), build(*[2] * 10), build(*[1] * 20)
UNEVEN = build(6, 4, 3, 3, 2, 1, 1)
VETERAN = build(12, 9, 7, 6, 4, 3, 2, 2, ice=4, black=6)

QUESTIONS = [
    ("1 characteristic, draw 5", (ONE,), 5),
    ("4 characteristics, draw 5", (FOUR,), 5),
    ("7 characteristics, draw 5", (UNEVEN,), 5),
    ("20 characteristics, draw 5", (TWENTY,), 5),
    ("55 dice, draw 10", (VETERAN,), 10),
    ("200 dice, draw 20", (build(*[12] * 15, ice=10, black=10),), 20),
    ("Duel, 1 against 4, draw 5", (ONE, FOUR), 5),
    ("Duel, 10 against 4, draw 5", (TEN, FOUR), 5),
    ("Duel, 20 against 7, draw 5", (TWENTY, UNEVEN), 5),
    ("Duel, 55 dice against 22, draw 10", (VETERAN, UNEVEN), 10),
]

# Icepool is given whichever way of asking is quicker for the question.
DRAW = draw_odds, (with_icepool.draw_odds, with_icepool.draw_odds_one_by_one)
DUEL = duel_odds, (with_icepool.duel_odds,)


def forget():
    """Icepool's other caches belong to its evaluators and dice, which each question makes afresh."""
    duel._latest.clear()
    icepool.math.comb_row_cache.clear()
    gc.collect()


def cold(ask, sacks, size):
    times = []
    while len(times) < TRIES and sum(times) < 5:
        forget()
        start = time.process_time()
        ask(*sacks, size)
        times.append(time.process_time() - start)
    return min(times)


def main():
    print(f"{'Question':36}{'pyice ms':>10}{'Icepool ms':>12}{'Ratio':>8}")
    for name, sacks, size in QUESTIONS:
        ask, rivals = DRAW if len(sacks) == 1 else DUEL
        ours, theirs = cold(ask, sacks, size), min(cold(rival, sacks, size) for rival in rivals)
        print(f"{name:36}{ours * 1000:10.2f}{theirs * 1000:12.2f}{theirs / ours:8.1f}", flush=True)


if __name__ == "__main__":
    main()
