"""The combinatoric iterators."""

from collections.abc import Iterable, Iterator
from typing import Any


def product(*pools: Iterable[Any], repeat: int = 1) -> Iterator[tuple[Any, ...]]:
    rows: list[tuple[Any, ...]] = [()]
    for pool in [list(pool) for pool in pools] * repeat:
        rows = [(*row, item) for row in rows for item in pool]
    return iter(rows)


def combinations(items: Iterable[Any], size: int) -> Iterator[tuple[Any, ...]]:
    pool = list(items)
    if size == 0:
        yield ()
        return
    for at in range(len(pool) - size + 1):
        for rest in combinations(pool[at + 1 :], size - 1):
            yield (pool[at], *rest)
