"""Bringing in a sheet or a tracker: from this browser, a file or a link. The original is left as it is."""

from dataclasses import replace
from typing import Any

from pyice.codec.files import format_of
from pyice.codec.json_text import digest
from pyice.codec.links import unpack
from pyice.errors import RuleError, SaveError
from pyice.play.party_moves import Begin, Join, Update
from pyice.screens.party.moves import take
from pyice.screens.party.parts import back
from pyice.screens.party.state import Table
from pyice.share.link_kinds import opens_elsewhere
from pyice.share.party import Bringable
from pyice.store.documents import Documents
from pyice.store.identity import Identity, identity_in
from pyice.store.stored_records import file_in
from pyice.text import fold
from pyice.widgets import controls as ui
from pyice.widgets.html import Child, Html, h
from pyice.widgets.library import Listing
from pyice.widgets.on_demand import load_module
from pyice.widgets.shell import game_files, saving
from pyice.widgets.shell.address import invited, is_invitation
from pyice.widgets.shell.game_list import fresh_name, link_form
from pyice.widgets.shell.parts import dock, heading
from pyice.widgets.shell.router import Screen
from pyice.widgets.widget import Tap

_FILES = ".json,.txt,application/json"


def import_button(label: str) -> Html:
    return ui.file_button(label, "import", _FILES, "cast log undone")


def _sorts(table: Table) -> tuple[Bringable, ...]:
    return (table.sheets,) if table.visit else (table.sheets, table.trackers)


def _listed(before: Table, table: Table, store: Documents) -> Table:
    found = []
    for sort in _sorts(table):
        for document in store.of(sort.kind).all():
            try:
                name = sort.describe(sort.file.read(file_in(store.read(document)))[0])
            except SaveError:
                name = "Something that cannot be opened"
            found.append(Listing(document.key, name, "", document.when))
    return replace(table, stored_here=tuple(found))


def _tile(stored: Listing) -> Html:
    label = [h("b", h("bdi", stored.name)), h("span.hint", f" Last changed {stored.when}")]
    return h("li", ui.control("table-tile", "bring", stored.key, label))


def add_screen(table: Table) -> Child:
    stored = [_tile(listing) for listing in table.stored_here]
    sheets = h("a", "character sheet", href=table.sheet_link)
    return [
        back(table, "play"),
        heading("Your character" if table.visit else "Add a character"),
        [h("p", "Bring in a copy of what this browser has:"), h("ul.stack.tight", stored)]
        if stored
        else ui.hint("Any ", sheets, " that you save in this browser will be listed here."),
        ui.button("Write a new character", *table.way_to("editor")),
        import_button("Bring in a sheet from a file"),
        ui.disclosure("Bring in a sheet from a link", link_form()),
    ]


def joining(table: Table, tap: Tap, move: Any) -> Table:
    if table.visit and isinstance(move, Join):
        asked: Table = load_module(table.guest_module).claimed(table, tap, move.member)
        return asked
    return take(table, tap, move, "play")


def sheet_identity(table: Table, member: Any) -> Identity:
    """Of the sheet that she came from or, if she was made here, of any that is taken home."""
    return identity_in(member.sheet) or Identity(digest(f"{table.about_id} {member.key}", 8))


def known_as(table: Table, newcomer: Any) -> Any:
    """The member whose sheet this is or, failing that, the one who has her name."""
    hers, members = sheet_identity(table, newcomer).id, table.game.players
    same = [member for member in members if sheet_identity(table, member).id == hers]
    return next(iter(same + [member for member in members if fold(member.name) == fold(newcomer.name)]), None)


def known_screen(table: Table) -> Child:
    update, join = table.arriving
    return [
        heading(f"The party has {table.game.member(update.member.key).name} already"),
        h("p", f"In the party: {table.game.member(update.member.key).standing()}"),
        h("p", f"On the sheet: {join.member.standing()}"),
        ui.hint("Updating takes all that is on the sheet. Undo leads back."),
        dock(ui.button("Keep both", "join-anyway"), ui.primary("Update from the sheet", "update-member")),
    ]


def on_update_member(table: Table, tap: Tap) -> Table:
    return take(replace(table, arriving=()), tap, table.arriving[0], "play")


def on_join_anyway(table: Table, tap: Tap) -> Table:
    """She is another character from now on, and her sheet is neither's."""
    member = replace(table.arriving[1].member, sheet="")
    return take(replace(table, arriving=()), tap, Join(member), "play")


def _brought(table: Table, tap: Tap, sort: Bringable, record: Any, identity: Identity) -> Table:
    if table.screen == "games":
        table = saving.started(
            table, tap, Begin(replace(table.log_format.start, name=fresh_name(table, "New party")))
        )
    move: Any = sort.move(record, table.game)
    if sort.updated is None:
        return joining(table, tap, move)
    move = Join(replace(move.member, sheet=identity.text))
    known = None if table.visit else known_as(table, move.member)
    if known is None:
        return joining(table, tap, move)
    update = Update(replace(sort.updated(record, known), sheet=identity.text))
    return replace(
        table.showing("known"), arriving=(update, move), say=f"The party has {known.name} already."
    )


def on_bring(table: Table, tap: Tap) -> Table:
    for sort in _sorts(table):
        for document in tap.store.of(sort.kind).all():
            if document.key == tap.value:
                return _brought(table, tap, sort, *sort.file.read(file_in(tap.store.read(document))))
    raise RuleError("That has been deleted.")


def on_import(table: Table, tap: Tap) -> Table:
    named = format_of(tap.text)
    for sort in _sorts(table):
        if named == sort.file.envelope.name or table.visit:
            return _brought(table, tap, sort, *sort.file.read(tap.text))
    return game_files.on_import(table, tap)


def open_link(table: Table, tap: Tap, text: str) -> Table:
    """A party that someone has shared."""
    link = unpack(text)
    if link.kind != table.form.name:
        raise opens_elsewhere(link, f"This page opens only what belongs to a party of {table.game_called}.")
    return replace(table.at_home("seen"), seen=table.form.read_link(link.data))


def on_paste_link(table: Table, tap: Tap) -> Table:
    text = tap.field("link")
    if is_invitation(text):
        return invited(table, text)
    link = unpack(text)
    for sort in _sorts(table):
        if link.kind == sort.kind:
            return _brought(table, tap, sort, *sort.file.read_link(link.data, link.version))
    return open_link(replace(table, link=""), tap, text)


def _is_arriving(table: Table) -> bool:
    return bool(table.arriving and table.game.find(table.arriving[0].member.key))


SCREENS = {
    "add": Screen(add_screen, prepare=_listed),
    "known": Screen(
        known_screen,
        _is_arriving,
        taps={"update-member": on_update_member, "join-anyway": on_join_anyway},
        is_passing=True,
    ),
}
TAPS = {"bring": on_bring, "import": on_import, "paste-link": on_paste_link}
