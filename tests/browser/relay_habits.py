"""What public relays do to their users, for `Relay.habit`.

Each is given a client's message and the time in seconds. It returns the answer with which the message is
turned down, or nothing to let it through. Every client counts as the same address, as in one room.
"""

from collections import deque


def _refusing(message, words):
    return ["OK", message[1]["id"], False, words]


def small_events(longest=4096):
    def habit(message, time):
        if message[0] == "EVENT" and len(message[1]["content"]) > longest:
            return ["OK", "", False, "invalid: too large"]
        return None

    return habit


def slow_refill():
    """Ten events, and then two every three minutes."""
    sent, start = [], []

    def habit(message, time):
        start.append(time)
        if message[0] == "EVENT":
            if len(sent) >= 10 + 2 * ((time - start[0]) // 180):
                return _refusing(message, "rate-limited: slow down")
            sent.append(time)
        return None

    return habit


def stores_nothing():
    """What it passes on is kept from every later request."""

    def habit(message, time):
        if message[0] == "REQ":
            message[2:] = [{**wanted, "limit": 0} for wanted in message[2:]]

    return habit


def few_filters(most=3):
    def habit(message, time):
        if message[0] == "REQ" and len(message) - 2 > most:
            return ["CLOSED", message[1], "error: too many filters"]
        return None

    return habit


def per_minute(most=24):
    recent = deque(maxlen=most)

    def habit(message, time):
        if message[0] == "EVENT":
            if len(recent) == most and time - recent[0] < 60:
                return _refusing(message, "rate-limited: slow down")
            recent.append(time)
        return None

    return habit


def banning():
    """Six events a minute, and a ban at the tenth refusal."""
    limit, refused = per_minute(6), []

    def habit(message, time):
        if len(refused) >= 10 and message[0] == "EVENT":
            return _refusing(message, "banned: too many violations")
        answer = limit(message, time)
        refused.extend([answer] if answer else [])
        return answer

    return habit


def by_notice(words="could not store that"):
    return lambda message, time: ["NOTICE", words] if message[0] == "EVENT" else None


def refusing(words="restricted: members only"):
    return lambda message, time: _refusing(message, words) if message[0] == "EVENT" else None


HABITS = {
    "4,096 characters": small_events,
    "ten events, then few": slow_refill,
    "stores nothing": stores_nothing,
    "three filters": few_filters,
    "bans": banning,
    "refuses by notice": by_notice,
    "24 a minute": per_minute,
    "64 KiB": lambda: small_events(65_000),
    "members only": refusing,
}
