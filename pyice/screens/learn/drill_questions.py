"""Each kind of drill in words and dice: what is shown, what is asked, and the working afterwards."""

from pyice.ice.scope import scope_of
from pyice.ice.teaching.drills import Drill
from pyice.screens.ice.parts.dice import hand_legend, name
from pyice.screens.ice.parts.hands import group_title, hand_view
from pyice.screens.ice.parts.ladder import ladder_view
from pyice.screens.learn.pictures import group_line, hand_label, quoted, scattered, scope_ladder
from pyice.screens.learn.quiz import Answer
from pyice.text import capital
from pyice.widgets.controls import hint
from pyice.widgets.html import Child, Html, h, join

_RULINGS = {
    "allowed": "Yes, it stands",
    "scope": "No: it is too broad",
    "domain": "No: it ignores the characteristic",
    "magic": "No: it needs magic",
}
_ABOUT_A_HAND = ("count", "number", "opening")


def question(drill: Drill) -> str:
    who = drill.hands[0].name
    return {
        "count": f"How many statements does {who} make?",
        "number": f"What is the number of the {drill.word} group?",
        "opening": f"Which of {who}’s groups speaks soonest?",
        "reach": "At most, what may its statement reach?",
        "need": "How many dice does that take, at least?",
        "ruling": "Would a referee allow it?",
        "first": "Who speaks first?",
    }[drill.kind]


def scene(drill: Drill) -> Html:
    hand = drill.hands[0]
    if drill.kind == "first":
        return hint("Seats go clockwise, from the top.")
    if drill.kind in _ABOUT_A_HAND:
        iced = [f" The Ice joins {group.characteristic}." for group in hand.groups if group.ice]
        return join(h("p", name(hand.name), " rolls these.", iced), scattered(hand, hand_legend(hand)))
    parts = []
    if drill.word:
        parts.append(group_line(h("b", group_title(drill.group)), drill.group, hand_legend(hand)))
    if drill.claim:
        parts += [hint("You and your friends face bandits at a bridge. You say:"), quoted(drill.claim.words)]
    return h("div.card.stack.tight", parts)


def answers(drill: Drill) -> list[Answer]:
    return [Answer(value, _label(drill, value), verdict) for value, verdict in drill.answers()]


def working(drill: Drill) -> Html:
    """Why the answer is what it is."""
    hand = drill.hands[0]
    if drill.kind in _ABOUT_A_HAND:
        return hand_view(hand, hand_legend(hand))
    if drill.kind != "first":
        reach = drill.claim.reach if drill.claim and not drill.word else drill.group.size
        return join(scene(drill), scope_ladder(reach))
    first = drill.order.first
    seats = h("div.stack.tight", [h("div.card", _seat(drill, seat)) for seat in range(len(drill.hands))])
    return join(seats, ladder_view(first, [one.name for one in drill.hands]) if first else None)


def _seat(drill: Drill, seat: int) -> Html:
    hand = drill.hands[seat]
    return hand_label(hand, hand_legend(hand), "initiator" if seat == drill.initiator else "")


def _label(drill: Drill, value: str) -> Child:
    if drill.kind == "first":
        return _seat(drill, int(value))
    if drill.kind == "reach":
        return capital(scope_of(int(value)).reach)
    if drill.kind == "ruling":
        return _RULINGS[value]
    return value if drill.kind == "opening" else int(value)
