"""Everything that the bundler rewrites or stands in for."""

import json
import math
import os
import unicodedata
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cache, cached_property, lru_cache
from itertools import combinations, product
from typing import ClassVar, Generic, TypeAlias, TypeVar, cast

T = TypeVar("T")
Pair: TypeAlias = tuple[int, int]


@dataclass(frozen=True)
class Box(Generic[T]):
    """A docstring."""

    kind: ClassVar[str] = "box"
    thing: T
    size: int = 2

    def __post_init__(self):
        object.__setattr__(self, "size", abs(self.size))

    @cached_property
    def token(self):
        return []


@cache
def token(key, extra=0):
    return []


@lru_cache(maxsize=2)
def square(number):
    return number * number


def first(a, b):
    return a


@dataclass(frozen=True)
class Crate(Box):
    count: object = first
    size: int = 9


def _spaced(first, second=2):
    """Names that are local in one part and not in another, and text that looks like code."""
    squares = [square + first for square in range(second)]
    if not squares:
        return "if a :\n b , c"
    return square(second), [-len for len in squares], len(squares), "a , 'b' = \\", 'c ( "d" )'


def run():
    yield _spaced(1, second=3), _spaced(1, 0)
    crate = Crate("a", count=max)
    yield crate.size, crate.count(1, 2), Crate("a").count(1, 2), crate.token is replace(crate).token
    yield hash(crate) == hash(replace(crate)), replace(replace(crate, size=1), size=9) == crate
    box = Box("a", -3)
    yield box, replace(box, size=-5), Box.kind, box.token is box.token
    yield box == Box("a", 3), box != Box("a", 3), box == Box("b", 3), box == ("a", 3), len({box, Box("a", 3)})
    yield token(1) is token(1), token(1) is token(1, extra=2), [square(n % 5) for n in range(12)]
    pairs = [(n * 7 % 3, n) for n in range(40)]
    yield sorted(pairs, key=lambda pair: pair[0]), sorted(pairs, key=lambda pair: pair[0], reverse=True)
    yield [*range(2), 5, *"ab"], (0, *[1], 2, 3), sorted({*[1, 1], 2}), sorted({**dict(pairs), 1: 5}.items())
    width = 4
    yield f"{{{width}}} {'q'!r} {width:>{width}} {f'{width + 1}'} {1234567:,}"
    yield isinstance(1, str | int), isinstance(1, str | list | Box), cast(int, 3), first(1, 2)
    yield "|".join(
        ["Zoë ß ΣΑΣ İ 😀\0x".upper(), "ZOË ΣΑΣ İ\0X".lower(), unicodedata.normalize("NFKC", "ﬁe\u0301")]
    )
    yield [unicodedata.category(c) for c in "aÉ李\u0301 \u2028\u200d😀🏽5٣-“\0\ufeff€"]
    yield [math.comb(n, k) for n, k in ((5, 2), (3, 4), (1000, 30))], math.gcd(-12, 18)
    third = Fraction(2, -6)
    yield third, str(third + 1), str(1 - third), str(2 * third / 4), third < 0, third == Fraction(-1, 3)
    yield list(product("ab", range(2))), list(product(range(2), repeat=2)), list(combinations(range(4), 2))
    yield len(os.urandom(300)), os.urandom(16) == os.urandom(16)
    yield json.loads('["\\ud83d\\ude00 \\u00e9"]')[0]
    for value in (
        {"z": 1, "b": ["é"], "a": "{", "m": {"y": [{"k": 1, "c": 2}], "x": None}},
        {"q": 1, "b": 2, "k": 3},
    ):
        yield json.dumps(value, ensure_ascii=False, separators=(",", ":"), sort_keys=True)
    for text in ("[1,]", "[1 2]", '{"a" 1}', "", "[1]x", "[1]\0", "false"):
        try:
            yield json.loads(text)
        except ValueError:
            yield "refused"
