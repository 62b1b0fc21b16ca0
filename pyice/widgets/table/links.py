"""Links that arrive at the Table: a character, a situation, or a conflict that is being played by post."""

from dataclasses import replace

from pyice.codec.links import unpack
from pyice.errors import LinkError, RuleError
from pyice.ice.table.cast_moves import Join, SetAids, joining
from pyice.ice.table.chronicle import tell
from pyice.ice.table.conflict_moves import PutBack
from pyice.ice.table.game import BY_POST, Game
from pyice.play.log import Entry
from pyice.share.ice.links import CHARACTER, read_character
from pyice.share.table.post import POST, read_post
from pyice.share.table.replies import take_reply
from pyice.text import counted
from pyice.widgets import controls as ui
from pyice.widgets.html import Child, h
from pyice.widgets.on_demand import part
from pyice.widgets.table import games, saving
from pyice.widgets.table.moves import moved_on, take, unusual_sack
from pyice.widgets.table.parts import character_view, dock, heading, words
from pyice.widgets.table.post import as_player
from pyice.widgets.table.state import GUEST, SITUATIONS, Reply, Table
from pyice.widgets.widget import Tap


def is_invitation(text: str) -> bool:
    return "#live" in "#" + text.strip()[:2000].lower()


def open_link(table: Table, text: str) -> Table:
    if is_invitation(text):
        return part(GUEST).invited(table, text.strip().split("#")[-1])  # type: ignore[no-any-return]
    link = unpack(text)
    if link.kind == CHARACTER:
        guest = read_character(link.data)
        return replace(table.showing("guest"), guest=guest, say=f"Add {guest.name} to a game?")
    if link.kind == "situation":
        return part(SITUATIONS).from_link(table, link.data)  # type: ignore[no-any-return]
    if link.kind != POST:
        raise LinkError("The Table opens only links to characters, situations and conflicts played by post.")
    post = read_post(link.data)
    # Whoever has the game is its referee. Of several copies, it is the one that the post came from.
    copies = [saving.opened(table, one) for one in table.store.all() if one.id == post.game_id]
    if not copies:
        return as_player(table, post)
    fitting = [one for one in copies if one.campaign and one.campaign.position_of(post.revision) is not None]
    found = [one for one in fitting if one.key == table.key] + fitting + copies
    if found[0].campaign is None:
        return found[0]
    # What has nothing to take leaves the address, so that a reload does not bring its notice back.
    is_news = take_reply(found[0].open, post)[0] is not found[0].open
    table = replace(found[0].showing("reply"), link=table.link if is_news else "")
    return replace(table, reply=Reply(post), say="A link from play by post.")


def reply_screen(table: Table) -> Child:
    after, refusals = take_reply(table.open, table.reply.post) if table.reply else (table.open, [])
    refused = [ui.warning(text) for text in refusals[:3]]
    if after is table.open:
        return [
            heading("A stale link" if refusals else "Nothing new"),
            refused or h("p", "The Table has everything that is in this link."),
            refusals and ui.hint("Nothing has been changed."),
            ui.quiet("See it as a player does", "as-player"),
            dock(ui.button("Back to the game", "show", "play")),
        ]
    return [
        heading("The players have replied"),
        h("div.card", h("ul.stack.tight", [_told(entry) for entry in after.entries(table.open.done)])),
        refused,
        dock(ui.button("Ignore it", "show", "play"), ui.primary("Take these moves", "take-reply")),
    ]


def _told(entry: Entry[Game]) -> Child:
    if not isinstance(entry.move, PutBack):
        return [h("li", line.text, words(line.words)) for line in tell(entry)]
    seat = entry.after.under_way().conflictees[entry.after.seat_of(entry.move.who)]
    back = ", ".join([seat.drawn[at] for at in seat.put_back])
    count = counted(len(seat.put_back), "die", "dice")
    return h("li", f"{seat.name} puts back {count}: {back}." if back else f"{seat.name} puts nothing back.")


def guest_screen(table: Table) -> Child:
    guest = table.guest
    if guest is None:
        return None
    here = table.key
    others = [
        ui.chip(one.name, "guest-to", one.key) for one in table.games if not one.broken and one.key != here
    ]
    called = table.game.free_name(guest.name) if here else guest.name
    remark = unusual_sack(Join(called, "player", guest.sack))
    return [
        heading(f"Add {guest.name} to a game?"),
        character_view(guest),
        bool(remark) and ui.warning(remark),
        called != guest.name
        and ui.hint(f"{table.game.name} has someone of that name, so this would be {called}."),
        bool(here or others)
        and ui.chips("Or add to", others, bool(here) and ui.chip("A new game", "guest-new", "")),
        dock(
            ui.button("No, thanks", "show", "play"),
            ui.primary(f"Add to {table.game.name}", "guest-here")
            if here
            else ui.primary("Add to a new game", "guest-new"),
        ),
    ]


def on_take_reply(table: Table, tap: Tap) -> Table:
    if BY_POST not in table.game.aids:
        table = take(table, SetAids((*table.game.aids, BY_POST)))
    after = take_reply(table.open, table.reply.post)[0] if table.reply else table.open
    return replace(moved_on(table, after, "play"), say="The players’ moves are taken.")


def on_guest_here(table: Table, tap: Tap) -> Table:
    guest = table.guest
    if guest is None:
        raise RuleError("There is no character on offer.")
    return take(table, joining(replace(guest, name=table.game.free_name(guest.name))), then="cast")


def on_guest_new(table: Table, tap: Tap) -> Table:
    return on_guest_here(saving.started(table, games.fresh_name(table, "New game")), tap)


def on_guest_to(table: Table, tap: Tap) -> Table:
    table = games.opened(table, tap.value)
    return table if table.problem else table.showing("guest")


def on_paste_link(table: Table, tap: Tap) -> Table:
    return open_link(replace(table, link=""), tap.field("link"))


def on_as_player(table: Table, tap: Tap) -> Table:
    return as_player(table, table.reply.post) if table.reply else table
