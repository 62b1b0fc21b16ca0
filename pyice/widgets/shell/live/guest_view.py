"""A guest's screen: joining, claiming a character, and how her device stands with the referee's."""

from collections.abc import Callable
from typing import Any

from pyice.share.live import CLAIM, PAUSE, PublicState
from pyice.text import counted, listed
from pyice.widgets import controls as ui
from pyice.widgets.html import Child, Html, h, site_link
from pyice.widgets.shell import frame
from pyice.widgets.shell.live.connection import relay_names, relay_trouble
from pyice.widgets.shell.live.session import GuestSession, StoredSeat
from pyice.widgets.shell.parts import PAUSED, dock, heading
from pyice.widgets.shell.state import AnyTable, T

LEAVE = ui.quiet("Go to my own games", "go-home", "games")


class DrawnSession(GuestSession):
    """A session with the screens that every game shares. Each game extends this."""

    def layout(self, table: T, view: Callable[[T], Child]) -> Child:
        return [frame.notices(table), _session_view(table, self, view)]


def _session_view(table: T, visit: GuestSession, view: Callable[[T], Child]) -> Child:
    seat, shown = visit.kept, visit.shown
    if seat is None:
        return [
            heading("A live table"),
            ui.warning(visit.fault) if visit.fault else h("p", "Reading the invitation…"),
            LEAVE,
        ]
    if visit.relays:
        return _consent(table, seat, visit.relays)
    if visit.is_over:
        replaced = ui.warning(f"This invitation has been replaced. Ask the {table.referee} for the new link.")
        return [
            heading(seat.name),
            replaced,
            seat.character is not None and visit.character_view(table, seat.character),
            give_back_fold(table, visit),
            LEAVE,
        ]
    if shown is None:
        return [heading("A live table"), _status(table, visit), LEAVE]
    notices = [_status(table, visit), _added(table, visit), shown.is_paused and PAUSED]
    if not seat.can_play:
        return visit.watching_view(table, notices)
    notices.append(bool(visit.refusal) and _refusal(visit.refusal))
    if visit.own.seat:
        return visit.seated_view(table, notices, view)
    if table.screen == "play":
        return [
            heading(shown.game.name),
            notices,
            _claiming(table, visit, shown),
            give_back_fold(table, visit),
            LEAVE,
        ]
    return [notices, view(table)]


def give_back_fold(table: AnyTable[Any], visit: GuestSession) -> Child:
    return bool(visit.shown and visit.kept and visit.kept.character) and ui.disclosure(
        f"If the {table.referee} has lost the game",
        ui.hint(f"This phone can make a file from which she carries on. {visit.missing}"),
        ui.actions(ui.button("Give the game back", "give-back")),
    )


def _refusal(why: str) -> Html:
    return h("div.caution.table-row", h("p", f"Not done. {why}"), ui.quiet("Dismiss", "dismiss"))


def _consent(table: AnyTable[Any], seat: StoredSeat, relays: tuple[str, ...]) -> Child:
    privacy = h("a", "what they can see", href=site_link("about/privacy/#live"))
    return [
        heading(f"{'You are invited to' if seat.can_play else 'Watch'} a game of {table.game_called}"),
        h(
            "p",
            f"The {table.referee}’s device runs the game. "
            "You need no account, and there is nothing to install.",
        ),
        ui.hint(
            f"Other people’s servers carry the messages: {listed(relay_names(relays))}. They cannot "
            "read them, but they see your network address, and when and how much you send: ",
            privacy,
            ". Nothing has been sent yet.",
        ),
        seat.can_play
        and ui.hint(
            f"Are you its {table.referee}? This link is for your players. Open the game in the browser or "
            "the installed app where you made it, or open its backup here, and take over."
        ),
        dock(
            ui.button("No, thanks", "go-home", "games"),
            ui.primary("Join" if seat.can_play else "Watch", "join"),
        ),
    ]


def _status(table: AnyTable[Any], visit: GuestSession) -> Html:
    """Whatever is not live says so, and says what to do."""
    status, trouble = visit.status, visit.fault or relay_trouble(visit.status)
    is_live = status.referee == "live" and status.connected > 0
    if is_live and not trouble:
        is_waiting = any(asked.kind != CLAIM for asked in visit.state.asks)
        return h(
            "p.live-status.live", f"Sent. Waiting for the {table.referee}’s device…" if is_waiting else "Live"
        )
    if status.is_full:
        trouble = f"The table is full. Ask the {table.referee} to replace the invitation."
    elif not trouble and status.referee == "away":
        trouble = (
            f"The {table.referee}’s device is not answering. Ask her to open the game, or for a newer link."
        )
    ago = _ago(status.age) if visit.shown else ""
    if not trouble:
        doing = f"calling the {table.referee}’s device" if status.connected else "connecting to the relays"
        return h("p.live-status", f"Not live yet: {doing}…", f" This is {ago}." if ago else None)
    stale = (
        visit.shown and not is_live and (f" This is not live: it is {ago}." if ago else " This is not live.")
    )
    waiting = bool(visit.state.asks) and " What you have sent is kept, and goes through when it can."
    return h("p.caution", trouble, stale or None, waiting)


def _ago(age: int | None) -> str:
    if age is None:
        return ""
    if age < 60:
        return "the game as it was less than a minute ago"
    unit, name = (86400, "day") if age >= 86400 else (3600, "hour") if age >= 3600 else (60, "minute")
    return f"the game as it was {counted(age // unit, name)} ago"


def _added(table: AnyTable[Any], visit: GuestSession) -> Child:
    return bool(visit.added) and ui.hint(
        f"The {table.referee}’s device has moved the table, which is now also carried by "
        f"{listed(relay_names(visit.added))}. A relay sees your network address, but cannot read the game."
    )


def _claiming(table: AnyTable[Any], visit: GuestSession, shown: PublicState[Any]) -> Child:
    names = {member.key: member.name for member in shown.game.players}
    asks = [asked for asked in visit.state.asks if asked.kind == CLAIM]
    claims = [
        asked.character.name if asked.character else names.get(asked.who, "a character") for asked in asks
    ]
    others = [member for member in shown.game.players if member.key not in [asked.who for asked in asks]]
    waiting = [
        h(
            "p.table-news",
            f"You have asked to play {name}. Waiting for the {table.referee} to let you in. Your code is ",
            h("b", visit.code),
            ".",
        )
        for name in claims
    ]
    kept = visit.kept and visit.kept.character
    return [
        waiting,
        h("h3", "Choose someone else" if claims else "Who do you play?"),
        visit.choices_view(others, shown),
        ui.disclosure(f"Your copy of {kept.name}", visit.character_view(table, kept)) if kept else None,
    ]


def claim_tiles(members: list[Any], shown: PublicState[Any]) -> Child:
    tiles = [
        h(
            "li",
            ui.control(
                "table-tile", "claim", member.key, h("b", h("bdi", member.name)), taken_hint(member, shown)
            ),
        )
        for member in members
    ]
    return h("ul.stack.tight", tiles)


def taken_hint(member: Any, shown: PublicState[Any]) -> Child:
    return member.key in shown.taken and h("span.hint", " on another phone")


def seat_bar(visit: GuestSession, about: str, tabs: Child) -> Html:
    who, shown = visit.kept and visit.kept.character, visit.shown
    is_paused = bool(shown and shown.is_paused) or any(asked.kind == PAUSE for asked in visit.state.asks)
    pause = ui.quiet(
        "Pause", "pause", aria_label="Pause: nobody is told who asked", aria_disabled=is_paused or None
    )
    return frame.bar_view(who.name if who else "", about, pause, tabs, "Your seat")


def chronicle_view(
    table: AnyTable[Any],
    visit: GuestSession,
    called: str,
    told: Callable[[list[Any]], Child],
    is_newest_first: bool = False,
) -> Child:
    """The page that she has asked for, of what her game has `called` its chronicle."""
    page = visit.page
    asking = visit.state.reading is not None and ui.hint(
        f"Asking the {table.referee}’s device for the {called}…"
    )
    if page is None:
        return asking or ui.button(f"Ask for the {called}", "read", "-1")
    earlier, later = [
        start is not None and ui.button(label, "read", start)
        for label, start in (("Earlier", page.earlier), ("Later", page.later))
    ]
    above, below = (later, earlier) if is_newest_first else (earlier, later)
    return [asking, h("div.table-log.stack", above, told(list(page.scenes)), below)]
