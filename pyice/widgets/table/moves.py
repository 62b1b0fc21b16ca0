"""Taking the game's actions from the page: with a warning before stone, and with undo and redo."""

from dataclasses import replace

from pyice.dice import Dice
from pyice.ice.table.actions import ACTIONS
from pyice.ice.table.actions import Action as Move
from pyice.ice.table.campaign import Entry
from pyice.ice.table.chronicle import tell
from pyice.ice.table.game import turned_to_stone
from pyice.ice.table.stone import stone_ahead
from pyice.text import listed
from pyice.widgets import effects
from pyice.widgets.table.state import Handler, Question, Table
from pyice.widgets.widget import Tap

# The screen shows what these did, so they are only spoken.
_SHOWN = (
    *("line-up", "draw", "pick", "put-back", "roll", "place-ice", "lift-ice", "speak"),
    *("seat", "options", "orders", "mook", "note"),
)
_NEWS = {
    "reroll": "Rolled again. The chronicle marks it as a reroll.",
    "finish": "The conflict is over, and its dice are spent.",
}


def take(table: Table, dice: Dice, *moves: Move, then: str = "") -> Table:
    """Take actions, all or none, and go on to the screen `then`. One that leads to stone asks first."""
    names, certain = stone_ahead(table.game, moves[0])
    if not names:
        return _taken(table, dice, moves, then)
    who = listed(names)
    text = f"This turns {who} to stone." if certain else f"A six would turn {who} to stone."
    if moves[0]["do"] == "roll":
        text = f"Rolling these dice turns {who} to stone when the conflict ends."
    return replace(table, question=Question(text, "Go ahead", moves), say=text)


def _taken(table: Table, dice: Dice, moves: tuple[Move, ...], then: str) -> Table:
    campaign, latest, news, said = table.open, None, [], []
    for move in moves:
        after = campaign.act(move, dice)
        campaign, latest = after, Entry(campaign.game, after.action(campaign.done), after.game)
        lines = [line.text for line in tell(latest)]
        said += lines
        if move["do"] in _NEWS:
            news.append(_NEWS[move["do"]])
        elif move["do"] not in _SHOWN:
            news += lines
        if "faces" in latest.action and "faces" not in move:
            table = table.doing(effects.tumble())
    if turned_to_stone(table.game, campaign.game):
        then, news = "play", []
    table = replace(table.showing(then) if then else table, campaign=campaign, problem="", question=None)
    return replace(table, news=tuple(news), latest=latest, say=" ".join(said))


def _yes(table: Table, tap: Tap, dice: Dice) -> Table:
    if table.question is None:
        return table
    return _taken(table, dice, table.question.moves, "play")


def _no(table: Table, tap: Tap, dice: Dice) -> Table:
    return replace(table, question=None, say="Nothing has been changed.")


def _undo(table: Table, tap: Tap, dice: Dice) -> Table:
    campaign = table.open.undo()
    move = campaign.action(campaign.done)
    held = (
        " The same dice will come up again."
        if ("faces" in move or "draws" in move) and not move.get("typed")
        else ""
    )
    return _back_on_a_tab(replace(table, campaign=campaign)).telling(f"Undone: {_called(move)}.{held}")


def _redo(table: Table, tap: Tap, dice: Dice) -> Table:
    campaign = table.open.redo()
    move = campaign.action(campaign.done - 1)
    return _back_on_a_tab(replace(table, campaign=campaign)).telling(f"Redone: {_called(move)}.")


def _called(move: Move) -> str:
    return ACTIONS[move["do"]][0]


def _back_on_a_tab(table: Table) -> Table:
    return table.showing(table.tab)


def _show(table: Table, tap: Tap, dice: Dice) -> Table:
    screen, _, subject = tap.value.partition(":")
    return table.showing(screen, subject)


def _choose(table: Table, tap: Tap, dice: Dice) -> Table:
    """Set one of the draft's choices. Choosing the same again clears it."""
    key, _, text = tap.value.partition("=")
    return table.choosing(key, "" if table.chosen(key) == text else text)


def _unfold(table: Table, tap: Tap, dice: Dice) -> Table:
    return replace(table, unfolded=tuple(sorted({*table.unfolded, tap.value})))


HANDLERS: dict[str, Handler] = {
    "yes": _yes,
    "no": _no,
    "undo": _undo,
    "redo": _redo,
    "show": _show,
    "choose": _choose,
    "unfold": _unfold,
}
