"""Noticing typed faces that a bot has sorted, which gives the first characteristic all the high ones."""

from collections.abc import Sequence
from math import comb

# Honest dice fall in order too. These are the longest odds at which that passes without a word.
_ONE_HAND, _EVERY_HAND = 30, 15


def looking_sorted(kinds: Sequence[Sequence[str]], faces: Sequence[Sequence[int]]) -> list[int]:
    """The seats whose faces look sorted, given the kind and the face of each seat's dice."""
    # Order is nothing to dice of one kind, and a bot cannot change that of equal faces.
    mixed = [at for at, own in enumerate(faces) if len(set(kinds[at])) > 1 and len(set(own)) > 1]
    rising = [at for at in mixed if list(faces[at]) == sorted(faces[at])]
    falling = [at for at in mixed if list(faces[at]) == sorted(faces[at])[::-1]]
    if mixed in (rising, falling) and _is_rare([len(faces[at]) for at in mixed], 2 * _EVERY_HAND):
        return mixed
    # One player may use a bot while the others do not. Highest first is the usual way to sort.
    return [at for at in falling if _is_rare([len(faces[at])], _ONE_HAND)]


def _is_rare(counts: Sequence[int], odds: int) -> bool:
    """Whether hands of so many dice all run one given way less than once in `odds` throws."""
    in_order = throws = 1
    for count in counts:
        in_order *= comb(count + 5, 5) - 6
        throws *= 6**count
    return in_order * odds < throws
