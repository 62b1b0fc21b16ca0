"""Witnessed dice, as the fairness page tells a stranger to work them out. It uses nothing of the package."""

from collections import Counter
from hashlib import sha256
from itertools import count

OPTIONS = ["ice_is_spent", "stone_ignores_ice", "lone_ice_speaks", "rounds_follow_on"]
LETTERS = "bcdfghjkmnpqrstv"


def words(dice):
    """The characteristics that have dice, ranked."""
    found = [kind for kind in dice if kind not in ("ice", "black") and dice[kind] > 0]
    return sorted(found, key=lambda word: (-dice[word], word))


def ranked(dice):
    return [*words(dice), "ice", "black"]


def row(dice):
    return [kind for kind in ranked(dice) for _ in range(dice.get(kind, 0))]


def orders(seat):
    return "" if seat["holds"] == "mook" else seat["orders"] or ""


def line(throw, seat):
    dice = seat["dice"]
    holds = "hand" if throw == "roll" else seat["holds"]
    counts = " ".join(str(dice.get(kind, 0)) for kind in ranked(dice))
    return "\t".join([holds, counts, orders(seat) if throw == "both" else "", *words(dice)])


def lines(throw, seats):
    """Each seat's line, in the order given."""
    plain = [line(throw, seat) for seat in seats]
    return [f"{text}\t{seat['name']}" if plain.count(text) > 1 else text for text, seat in zip(plain, seats)]


def code(throw, size, options, seats):
    first = "\t".join([throw, str(size), *(option for option in OPTIONS if option in options)])
    text = "\n".join([first, *sorted(lines(throw, seats))])
    letters = "".join(LETTERS[int(digit, 16)] for digit in sha256(text.encode()).hexdigest()[:10])
    return f"ice-{letters[:5]}-{letters[5:]}"


def stream(numbers, name, place):
    rising = " ".join(map(str, sorted(numbers)))
    for n in count(1):
        yield int.from_bytes(sha256(f"{rising}/{name}/{place}/{n}".encode()).digest()[:4], "big")


def streams(throw, seats, numbers, name):
    """Each seat's stream of that name, in the order given."""
    texts = lines(throw, seats)
    return [stream(numbers, name, sorted(texts).index(text) + 1) for text in texts]


def pick(values, k):
    return next(value for value in values if value < 2**32 - 2**32 % k) % k


def draws(throw, size, seats, numbers):
    result = []
    for seat, values in zip(seats, streams(throw, seats, numbers, "draw")):
        dice = row(seat["dice"])
        if throw == "roll" or seat["holds"] == "hand":
            drawn = dice
        elif seat["holds"] == "mook":
            drawn = [dice[pick(values, len(dice))] for _ in range(size - 1)]
        else:
            drawn = [dice.pop(pick(values, len(dice))) for _ in range(min(size, len(dice)))]
        result.append(Counter(drawn))
    return result


def kept(seat, drawn):
    hand = Counter({kind: n for kind, n in drawn.items() if kind != "black" and n > 0})
    if orders(seat) == "put-back-singletons":
        singles = [word for word in words(hand) if hand[word] == 1]
        if len(singles) == len(words(hand)):
            singles = singles[1:]
        hand -= Counter(singles)
    return hand


def rolls(throw, seats, numbers, hands):
    return [
        sorted((kind, pick(values, 6) + 1) for kind in row(hand) if kind != "black")
        for hand, values in zip(hands, streams(throw, seats, numbers, "roll"))
    ]
