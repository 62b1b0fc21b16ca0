"""The fragment of each of the Table's screens, and the screen of each fragment."""

from dataclasses import replace

from pyice.codec.json_text import digest
from pyice.screens.table.games import old_games
from pyice.screens.table.state import ABOUT_MEMBERS, LINKS, POSTS, Table
from pyice.widgets import effects
from pyice.widgets.on_demand import load_module
from pyice.widgets.shell import address, game_list
from pyice.widgets.widget import Tap

# These ask about what has just come, so Back does not return to them.
_PASSING = ("guest", "reply", "situation", "offer")


def addressed(before: Table, table: Table, tap: Tap) -> Table:
    if tap.name in ("migrate", "migrate-place"):
        return table
    return address.addressed(before, table, tap, _fragment, _PASSING, before.reply is not table.reply)


def _fragment(table: Table) -> str:
    if table.screen == "post" and table.reply:
        return str(load_module(POSTS).fragment(table.reply))
    if table.screen in ("seat", "scene-post"):
        return table.link
    if table.screen in _PASSING or table.screen == "play":
        return table.link if table.screen in ("guest", "reply", "situation") else ""
    member = table.game.find(table.subject) if table.campaign and table.screen in ABOUT_MEMBERS else None
    subject = digest(member.key, 6) if member else table.subject
    return f"{table.screen}/{subject}" if subject else table.screen


def on_arrive(table: Table, tap: Tap) -> Table:
    table = replace(table, link=tap.text)
    if table.job:
        return table if table.job.fail else on_follow_address(replace(table, job=None), tap)
    if not table.started and old_games(table):
        return table.doing(effects.later("migrate"))
    return on_follow_address(table, tap)


def on_follow_address(table: Table, tap: Tap) -> Table:
    return address.followed(table, lambda table, link: load_module(LINKS).open_link(table, link), _place_of)


def _place_of(table: Table, screen: str, subject: str) -> Table:
    if screen == "present" and subject != table.key:
        table = game_list.opened(table, subject)
        if table.problem:
            return replace(table, link="")
    cast = table.game.cast if table.campaign else ()
    return address.at(
        table, screen, {digest(member.key, 6): member.name for member in cast}.get(subject, subject)
    )
