"""Links that arrive at the Table: a character on offer, or a conflict that is being played by post."""

from dataclasses import replace

from pyice.codec.links import is_link, unpack
from pyice.dice import Dice
from pyice.errors import LinkError, RuleError
from pyice.ice.table.campaign import Entry
from pyice.ice.table.chronicle import tell
from pyice.ice.table.openings import begun, joining
from pyice.ice.table.play import apply
from pyice.share.ice.links import CHARACTER, read_character
from pyice.share.table.post import POST, catch_up, read_post
from pyice.share.table.save_file import new_id
from pyice.share.table.storage import HEADS
from pyice.text import counted
from pyice.widgets import controls as ui
from pyice.widgets import effects
from pyice.widgets.html import Child, h
from pyice.widgets.ice.parts.sacks import sack_view
from pyice.widgets.table import saving
from pyice.widgets.table.games import check_safe, fresh_name
from pyice.widgets.table.moves import take
from pyice.widgets.table.parts import dock, heading, words
from pyice.widgets.table.post import as_player
from pyice.widgets.table.state import Handler, Table
from pyice.widgets.widget import ARRIVE, Tap


def _arrive(table: Table, tap: Tap, dice: Dice) -> Table:
    table = table if table.started else saving.start(table)
    # Later, because the saved game opens first.
    return replace(table, link=tap.text).doing(effects.later("open-link")) if is_link(tap.text) else table


def _open_link(table: Table, tap: Tap, dice: Dice) -> Table:
    try:
        return _opened(table, table.link)
    except LinkError as error:
        return replace(table, problem=str(error), say=str(error))


def _paste_link(table: Table, tap: Tap, dice: Dice) -> Table:
    return _opened(table, tap.field("link"))


def _opened(table: Table, text: str) -> Table:
    link = unpack(text)
    if link.kind == CHARACTER:
        guest = read_character(link.data)
        return replace(table.showing("guest"), guest=guest, say=f"Add {guest.name} to a game?").doing(
            saving.listing()
        )
    if link.kind != POST:
        raise LinkError(
            "The Table opens links to characters, and to conflicts played by post. That one is neither."
        )
    post = read_post(link.data)
    table = replace(table, post=post)
    if table.saved and table.saved.game_id == post.game_id:
        return _as_referee(table)
    if table.trouble == "unavailable":
        return as_player(table)
    return table.doing(saving.loading(post.game_id, "post-game"))


def _post_game(table: Table, tap: Tap, dice: Dice) -> Table:
    """Whoever has the game is its referee."""
    if not any(key.startswith(HEADS) for key, _ in tap.fields):
        return as_player(table)
    check_safe(table)
    table = saving.loaded(table, tap, dice)
    return table if table.problem else _as_referee(table)


def _as_referee(table: Table) -> Table:
    return replace(table.showing("reply"), say="A link from play by post.")


def reply_screen(table: Table) -> Child:
    game, post = table.game, table.post
    leave = ui.button("Back to the game", "dismiss")
    peek = ui.button("See it as a player does", "as-player", class_="quiet")
    try:
        moves = catch_up(game, post) if post else []
    except LinkError as error:
        return [heading("A stale link"), ui.warning(str(error)), peek, dock(leave)]
    if not moves:
        return [
            heading("Nothing new"),
            h("p", "The Table has everything that is in this link."),
            peek,
            dock(leave),
        ]
    lines = []
    for move in moves:
        after = apply(game, move)
        lines += [h("li", line.text, words(line.words)) for line in tell(Entry(game, move, after))]
        if move["do"] == "put-back":
            seat = after.under_way().conflictees[after.seat_of(move["who"])]
            back = ", ".join([seat.drawn[at] for at in seat.put_back])
            count = counted(len(seat.put_back), "die", "dice")
            lines.append(
                h(
                    "li",
                    f"{seat.name} puts back {count}: {back}." if back else f"{seat.name} puts nothing back.",
                )
            )
        game = after
    return [
        heading("The players have replied"),
        h("ul.card.stack.tight", lines),
        dock(ui.button("Ignore it", "dismiss"), ui.primary("Take these moves", "take-reply")),
    ]


def guest_screen(table: Table) -> Child:
    guest = table.guest
    if guest is None:
        return None
    here = table.stored.game_id if table.campaign else ""
    others = [
        ui.chip(game.name, "guest-to", game.game_id)
        for game in table.games
        if not game.broken and game.game_id != here
    ]
    called = table.game.free_name(guest.name) if here else guest.name
    return [
        heading(f"Add {guest.name} to a game?"),
        sack_view(guest.sack),
        words(guest.history),
        called != guest.name
        and ui.hint(f"{table.game.name} has someone of that name, so this would be {called}."),
        bool(here) and ui.chips("Or add to", others, ui.chip("A new game", "guest-new", "")),
        not here and bool(others) and ui.chips("Or add to", others),
        dock(
            ui.button("No, thanks", "dismiss"),
            ui.primary(f"Add to {table.game.name}", "guest-here")
            if here
            else ui.primary("Add to a new game", "guest-new"),
        ),
    ]


def _cleared(table: Table) -> Table:
    return replace(table, guest=None, post=None, link="").doing(effects.set_fragment(""))


def _dismiss(table: Table, tap: Tap, dice: Dice) -> Table:
    return (
        _cleared(table).showing("play")
        if table.campaign
        else _cleared(table).showing("games").doing(saving.listing())
    )


def _take_reply(table: Table, tap: Tap, dice: Dice) -> Table:
    moves = catch_up(table.game, table.post) if table.post else []
    return _cleared(take(table, dice, *moves, then="play") if moves else table.showing("play"))


def _guest_here(table: Table, tap: Tap, dice: Dice) -> Table:
    if table.guest is None:
        raise RuleError("There is no character on offer.")
    guest = replace(table.guest, name=table.game.free_name(table.guest.name))
    return _cleared(take(table, dice, joining(guest), then="cast"))


def _guest_new(table: Table, tap: Tap, dice: Dice) -> Table:
    check_safe(table)
    return _guest_here(saving.adopted(table, new_id(dice), begun(fresh_name(table, "New game"))), tap, dice)


def _guest_to(table: Table, tap: Tap, dice: Dice) -> Table:
    check_safe(table)
    return table.doing(saving.loading(tap.value, "guest-game"))


def _guest_game(table: Table, tap: Tap, dice: Dice) -> Table:
    opened = saving.loaded(table, tap, dice)
    return opened if opened.campaign is table.campaign else opened.showing("guest")


def _peek(table: Table, tap: Tap, dice: Dice) -> Table:
    return as_player(table)


HANDLERS: dict[str, Handler] = {
    ARRIVE: _arrive,
    "open-link": _open_link,
    "paste-link": _paste_link,
    "post-game": _post_game,
    "as-player": _peek,
    "dismiss": _dismiss,
    "take-reply": _take_reply,
    "guest-here": _guest_here,
    "guest-new": _guest_new,
    "guest-to": _guest_to,
    "guest-game": _guest_game,
}
SCREENS = {"reply": reply_screen, "guest": guest_screen}
