"""Witnessed dice, as the fairness page tells a stranger to work them out. It uses nothing of the package.

A seat is a dict with `name`, `holds` ("sack", "mook" or "hand"), `dice` (a count for each kind) and `orders`.
"""

import hashlib
import itertools
from collections import Counter

OPTIONS = ["ice_is_spent", "stone_ignores_ice", "lone_ice_speaks", "rounds_follow_on"]


def characteristics(dice):
    words = [word for word in dice if word not in ("ice", "black") and dice[word]]
    return sorted(words, key=lambda word: (-dice[word], word))


def row(dice):
    return [kind for kind in [*characteristics(dice), "ice", "black"] for _ in range(dice.get(kind, 0))]


def lines(throw, seats):
    found = []
    for seat in seats:
        words = characteristics(seat["dice"])
        counts = " ".join(str(seat["dice"].get(kind, 0)) for kind in [*words, "ice", "black"])
        orders = seat["orders"] if throw == "both" and seat["holds"] != "mook" else ""
        found.append("\t".join([seat["holds"], counts, orders, *words]))
    return [line + "\t" + seat["name"] if found.count(line) > 1 else line for line, seat in zip(found, seats)]


def code(throw, size, options, seats):
    first = "\t".join([throw, str(size), *[option for option in OPTIONS if option in options]])
    digits = hashlib.sha256("\n".join([first, *sorted(lines(throw, seats))]).encode()).hexdigest()[:10]
    letters = digits.translate(str.maketrans("0123456789abcdef", "bcdfghjkmnpqrstv"))
    return f"ice-{letters[:5]}-{letters[5:]}"


def streams(throw, seats, numbers, name):
    own = lines(throw, seats)
    return [stream(numbers, name, 1 + sorted(own).index(line)) for line in own]


def stream(numbers, name, place):
    for n in itertools.count(1):
        text = f"{' '.join(map(str, sorted(numbers)))}/{name}/{place}/{n}"
        yield int.from_bytes(hashlib.sha256(text.encode()).digest()[:4], "big")


def pick(values, k):
    return next(value for value in values if value < 2**32 - 2**32 % k) % k


def draws(throw, size, seats, numbers):
    hands = []
    for seat, values in zip(seats, streams(throw, seats, numbers, "draw")):
        dice = row(seat["dice"])
        if seat["holds"] == "sack":
            dice = [dice.pop(pick(values, len(dice))) for _ in range(min(size, len(dice)))]
        elif seat["holds"] == "mook":
            dice = [dice[pick(values, len(dice))] for _ in range(size - 1)]
        hands.append(Counter(dice))
    return hands


def kept(seat, drawn):
    words = characteristics(drawn)
    back = [word for word in words if drawn[word] == 1]
    if seat["holds"] == "mook" or seat["orders"] != "put-back-singletons":
        back = []
    elif back == words:
        back = back[1:]
    return Counter({kind: count for kind, count in drawn.items() if kind not in [*back, "black"]})


def rolls(throw, seats, numbers, hands):
    """For each seat, its (kind, face) pairs in order."""
    each = zip(hands, streams(throw, seats, numbers, "roll"))
    return [sorted((kind, 1 + pick(values, 6)) for kind in row(hand)) for hand, values in each]
