"""The chronicle: each logged action told in plain words."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, TypeAlias

from pyice.ice.conflict import Conflict
from pyice.ice.groups import Hand
from pyice.ice.habits import HABITS
from pyice.ice.kinds import ICE, kind_name
from pyice.ice.options import OPTION_LABELS
from pyice.ice.order import Statement
from pyice.ice.sack import Sack
from pyice.ice.sense import SenseRange
from pyice.ice.table.actions import Action, prose
from pyice.ice.table.campaign import Entry
from pyice.ice.table.flow_moves import mundane_use
from pyice.ice.table.game import Game, turned_to_stone
from pyice.text import counted, listed, tidy

Mark: TypeAlias = Literal["typed in", "reroll", "free edit", "called off", "same dice after undo", "stone"]


@dataclass(frozen=True)
class Line:
    """One sentence or two of the chronicle.

    Attributes:
        text: What happened.
        words: What someone typed about it, if anything.
        marks: Whatever a reader should know was out of the ordinary.
        within: Whether it is a step inside a conflict.
    """

    text: str
    words: str = ""
    marks: tuple[Mark, ...] = ()
    within: bool = False


def tell(entry: Entry) -> list[Line]:
    """The lines for one action. Choices that can still be changed are told once the dice are rolled."""
    verb = entry.action["do"]
    if verb in _IN_CONFLICT:
        lines = _IN_CONFLICT[verb](entry)
    elif verb == "edit":
        lines = _edit(entry)
    else:
        text = _cast_sentence(entry) or _flow_sentence(entry)
        lines = [Line(text, prose(entry.action.get("text", "")), _marks(entry.action))] if text else []
    stone = turned_to_stone(entry.before, entry.after)
    return lines + [Line(f"{member.name} turns to stone.", "", ("stone",)) for member in stone]


def sack_text(sack: Sack) -> str:
    """A sack in words, such as "Sword 8, Wit 2, Ice 1, Black 1"."""
    return ", ".join([f"{kind_name(kind)} {count}" for kind, count in sack.counts])


def changes(before: Sack, after: Sack) -> str:
    """How a sack has changed, such as "Sword −2, Black +1". Empty if no count has."""
    old, new = dict(before.counts), dict(after.counts)
    kinds = [kind for kind, _ in before.counts if kind not in new] + [kind for kind, _ in after.counts]
    moved = [(kind, new.get(kind, 0) - old.get(kind, 0)) for kind in kinds]
    return ", ".join([f"{kind_name(kind)} {'+' if by > 0 else '−'}{abs(by)}" for kind, by in moved if by])


def statement_text(statement: Statement) -> str:
    """Who speaks, with what, and how far it may reach."""
    group = statement.group
    magic = ", magical" if group.magical else ""
    return f"{statement.speaker} speaks with {kind_name(group.characteristic)} ({group.scope.name}{magic})."


def _marks(action: Action) -> tuple[Mark, ...]:
    marks: list[Mark] = ["reroll"] if action["do"] == "reroll" else []
    if action.get("typed"):
        marks.append("typed in")
    if action.get("again"):
        marks.append("same dice after undo")
    return tuple(marks)


def _felt(sense: SenseRange) -> str:
    return f"The Sense feels it {'across' if sense.feet is None else 'within'} {sense.distance}."


def _kinds(kinds: Sequence[str]) -> str:
    once = [kind for at, kind in enumerate(kinds) if kind not in kinds[:at]]
    return listed([f"{kinds.count(kind)} {kind_name(kind)}" for kind in once]) or "nothing"


def _faces(faces: Sequence[int]) -> str:
    return " ".join([str(face) for face in faces])


def _hand(hand: Hand) -> str:
    parts = []
    for group in hand.groups:
        ice = f"Ice {_faces(group.ice)}"
        own = f"{group.characteristic} {_faces(group.faces)}"
        parts.append(ice if group.characteristic == ICE else f"{own} with {ice}" if group.ice else own)
    if hand.loose_ice:
        parts.append(f"Ice {_faces(hand.loose_ice)}")
    return ", ".join(parts) or "nothing"


def _draw(entry: Entry) -> list[Line]:
    conflict = entry.after.under_way()
    names = [seat.name for seat in conflict.conflictees]
    size = counted(conflict.size, "die", "dice")
    opening = f"A conflict of {size}: {listed(names)}. {names[conflict.initiator]} begins it."
    if len(names) == 1:
        opening = f"A challenge of {size} for {names[0]}."
    return [Line(opening, "", _marks(entry.action))] + [
        Line(f"{seat.name} draws {_kinds(seat.drawn)}.", within=True)
        for seat in conflict.conflictees
        if seat.sack is not None
    ]


def _roll(entry: Entry) -> list[Line]:
    conflict = entry.after.under_way()
    lines = []
    for seat, hand in zip(conflict.conflictees, conflict.hands):
        saved = [seat.drawn[at] for at in seat.put_back] if entry.action["do"] == "roll" else []
        first = f"puts back {_kinds(saved)}, then " if saved else ""
        lines.append(Line(f"{seat.name} {first}rolls {_hand(hand)}.", "", _marks(entry.action), True))
    return lines + _settled(conflict)


def _place_ice(entry: Entry) -> list[Line]:
    action = entry.action
    placed = [[action["who"], action["characteristic"]], *action.get("ice", [])]
    lines = [Line(f"{name} places Ice on {word}.", within=True) for name, word in placed]
    return lines + _settled(entry.after.under_way())


def _settled(conflict: Conflict) -> list[Line]:
    return [] if conflict.step == "place-ice" else [Line(conflict.order.reason, within=True)]


def _lift_ice(entry: Entry) -> list[Line]:
    return [Line("The Ice is picked up, to be placed again.", within=True)]


def _speak(entry: Entry) -> list[Line]:
    said = entry.after.said
    return [Line(statement_text(entry.after.under_way().order.statements[len(said) - 1]), said[-1], (), True)]


def _finish(entry: Entry) -> list[Line]:
    conflict = entry.before.under_way()
    lines = [
        Line(statement_text(one), within=True) for one in conflict.order.statements[len(conflict.spoken) :]
    ]
    if conflict.sense:
        lines.append(Line(_felt(conflict.sense), within=True))
    lines.append(Line("The conflict ends.", prose(entry.action.get("text", "")), (), True))
    for before, after in zip(entry.before.cast, entry.after.cast):
        moved = "" if before.role == "mook" else changes(before.sack, after.sack)
        if moved:
            lines.append(Line(f"{after.name}’s sack: {moved}.", within=True))
    return lines


def _call_off(entry: Entry) -> list[Line]:
    if entry.before.conflict is None:
        return []
    return [Line("The conflict is dropped, and every die goes back.", "", ("called off",), True)]


_IN_CONFLICT = {
    "draw": _draw,
    "roll": _roll,
    "reroll": _roll,
    "place-ice": _place_ice,
    "lift-ice": _lift_ice,
    "speak": _speak,
    "finish": _finish,
    "call-off": _call_off,
}


def _edit(entry: Entry) -> list[Line]:
    old = entry.before.member(entry.action["who"])
    new = next(member for member in entry.after.cast if member.key == old.key)
    lines = [Line(f"{old.name} is now called {new.name}.")] if old.name != new.name else []
    if old.role != new.role:
        lines.append(Line(f"{new.name} passes to {'a player' if new.role == 'player' else 'the referee'}."))
    if old.role == "mook":
        return lines or [Line(f"{new.name}’s characteristics are changed.")]
    if old.character.history != new.character.history:
        lines.append(Line(f"{new.name}’s history is rewritten.", new.character.history))
    if old.sack != new.sack:
        moved = changes(old.sack, new.sack) or sack_text(new.sack)
        lines.append(Line(f"{new.name}’s sack is edited: {moved}.", "", ("free edit",)))
    if old.stone and not new.stone:
        lines.append(Line(f"{new.name} is stone no longer.", "", ("free edit",)))
    return lines


def _cast_sentence(entry: Entry) -> str:
    action, after = entry.action, entry.after
    verb = action["do"]
    if verb == "name":
        return f"The game is named {after.name}."
    if verb == "options":
        labels = [label for option, label in OPTION_LABELS if getattr(after.options, option)]
        return f"Table options: {'; '.join(labels) or 'none'}."
    if verb == "join":
        new = after.cast[-1]
        whose = "" if new.role == "player" else " as one of the referee’s characters"
        return f"{new.name} joins{whose}, with {sack_text(new.sack)}."
    if verb == "mook":
        return f"A mook appears: {after.cast[-1].name} ({tidy(', '.join(action['characteristics']))})."
    if verb == "leave":
        return f"{entry.before.member(action['who']).name} leaves the game."
    if verb == "seat":
        return f"The seats are now {listed([member.name for member in after.cast])}."
    if verb == "orders":
        orders = dict(HABITS).get(action.get("habit", ""), "none").lower()
        return f"Standing orders for {listed(action['cast']) or 'nobody'}: {orders}."
    return ""


def _flow_sentence(entry: Entry) -> str:
    action, before = entry.action, entry.before
    verb = action["do"]
    if verb == "note":
        return "A note."
    if verb == "end-scene":
        takes = [f"{name} takes a die of {word}" for name, word in action["awards"]]
        return f"The scene ends. {listed(takes)}." if takes else "The scene ends."
    if verb == "end-session":
        return f"Game session {before.session} ends.{_eased(before, entry.after)}"
    if verb == "last-words":
        return f"{action['who']}’s last moment is told."
    if verb == "award":
        why = "as a bonus" if action["reason"] == "bonus" else "for evocative play"
        return f"{action['who']} is awarded a die of {tidy(action['characteristic'])} {why}."
    if "shards" not in action:
        return ""
    member, shards = before.member(action["who"]), counted(action["shards"], "shard")
    if verb == "give-ice":
        return f"{member.name} gives {shards} of Ice to {action['to']}."
    if verb != "use-ice":
        return f"{member.name} {'gains' if verb == 'gain-ice' else 'is rid of'} {shards} of Ice."
    use = mundane_use(member, action)
    cost = counted(use.black_gained, "black die", "black dice") if use.black_gained else "no black dice"
    felt = f" {_felt(use.sense)}" if use.sense else ""
    return f"{member.name} uses {shards} of Ice, rolls {_faces(use.faces)} and gains {cost}.{felt}"


def _eased(before: Game, after: Game) -> str:
    names = [old.name for old, new in zip(before.cast, after.cast) if old.who != new.who]
    return f" {listed(names)} {'loses' if len(names) == 1 else 'each lose'} a black die." if names else ""
