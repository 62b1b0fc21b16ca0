"""A guest's screen: joining, claiming a character, and how her device stands with the referee's."""

from pyice.share.table.live import CLAIM, PAUSE, Shown
from pyice.text import capital, counted, listed
from pyice.widgets import controls as ui
from pyice.widgets.html import Child, Html, h, site_link
from pyice.widgets.table.live.big_screen import PAUSED, big_screen
from pyice.widgets.table.live.connection import relay_names, relay_trouble
from pyice.widgets.table.live.player_view import character_tab, chronicle_tab, play_tab
from pyice.widgets.table.live.seat import Seat, Visit
from pyice.widgets.table.parts import character_view, dock, heading, words
from pyice.widgets.table.state import Table

_LEAVE = ui.quiet("Go to my own games", "show", "games")


def visit_view(table: Table, visit: Visit) -> Child:
    seat, shown = visit.seat, visit.shown
    if seat is None:
        return [
            heading("A live table"),
            ui.warning(visit.fault) if visit.fault else h("p", "Reading the invitation…"),
            _LEAVE,
        ]
    if visit.relays:
        return _consent(seat, visit.relays)
    if visit.is_over:
        replaced = ui.warning("This invitation has been replaced. Ask the referee for the new link.")
        return [
            heading(seat.name),
            replaced,
            seat.character is not None and character_view(seat.character),
            _LEAVE,
        ]
    if shown is None:
        return [heading("A live table"), _status(visit), _LEAVE]
    notices = [_status(visit), shown.is_paused and PAUSED]
    if not seat.can_play:
        return big_screen(
            shown.game,
            notices,
            [h("p", text, " ", said) for text, said in shown.news],
            leave=ui.quiet("Leave", "show", "games"),
        )
    notices.append(
        bool(visit.refusal) and h("div.caution", h("p", f"Not done. {visit.refusal}"), words(visit.words))
    )
    if not visit.own.seat:
        return [heading(shown.game.name), notices, _claiming(visit, shown), _LEAVE]
    tab = table.chosen("tab")
    body = (
        chronicle_tab(table, visit)
        if tab == "chronicle"
        else [character_tab(table, visit, shown), _LEAVE]
        if tab
        else play_tab(table, visit, shown)
    )
    return [_bar(visit, seat, shown, tab), notices, body]


def _consent(seat: Seat, relays: tuple[str, ...]) -> Child:
    privacy = h("a", "what they can see", href=site_link("about/privacy/#live"))
    return [
        heading("You are invited to a game of Ice" if seat.can_play else "Watch a game of Ice"),
        h("p", "The referee’s device runs the game. You need no account, and there is nothing to install."),
        ui.hint(
            f"Other people’s servers carry the messages: {listed(relay_names(relays))}. They cannot "
            "read them, but they see your network address, and when and how much you send: ",
            privacy,
            ". Nothing has been sent yet.",
        ),
        dock(
            ui.button("No, thanks", "show", "games"), ui.primary("Join" if seat.can_play else "Watch", "join")
        ),
    ]


def _status(visit: Visit) -> Html:
    """Whatever is not live says so, and says what to do."""
    status, trouble = visit.status, visit.fault or relay_trouble(visit.status)
    is_live = status.referee == "live" and status.connected > 0
    if is_live and not trouble:
        is_waiting = any(asked.kind != CLAIM for asked in visit.state.asks)
        return h("p.live-status.live", "Sent. Waiting for the referee’s device…" if is_waiting else "Live")
    if status.is_full:
        trouble = "The table is full. Ask the referee to replace the invitation."
    elif not trouble and status.referee == "away":
        trouble = "The referee’s device is not answering. Ask her to open the game, or for a newer link."
    if not trouble:
        return h(
            "p.live-status",
            "Not live yet: "
            + ("calling the referee’s device…" if status.connected else "connecting to the relays…"),
        )
    stale = visit.shown and not is_live and f" This is not live{_ago(status.age)}."
    waiting = bool(visit.state.asks) and " What you have sent is kept, and goes through when it can."
    return h("p.caution", trouble, stale or None, waiting)


def _ago(age: int | None) -> str:
    if age is None or age < 60:
        return ""
    unit, name = (86400, "day") if age >= 86400 else (3600, "hour") if age >= 3600 else (60, "minute")
    return f": it is the game as it was {counted(age // unit, name)} ago"


def _claiming(visit: Visit, shown: Shown) -> Child:
    names = {member.key: member.name for member in shown.game.players}
    claims = [
        one.character.name if one.character else names.get(one.who, "a character")
        for one in visit.state.asks
        if one.kind == CLAIM
    ]
    waiting = [
        h(
            "p.table-news",
            f"You have asked to play {name}. Waiting for the referee to admit phone ",
            h("b", visit.code),
            ".",
        )
        for name in claims
    ]
    tiles = [
        h(
            "li",
            ui.control(
                "table-tile",
                "claim",
                key,
                h("b", h("bdi", name)),
                key in shown.taken and h("span.hint", " on another phone"),
            ),
        )
        for key, name in [(member.key, member.name) for member in shown.game.players]
    ]
    kept = visit.seat and visit.seat.character
    return [
        waiting,
        h("h3", "Choose someone else" if claims else "Who do you play?"),
        h("ul.stack.tight", tiles),
        ui.button("Make my own character", "show", "newcomer"),
        ui.disclosure(f"Your copy of {kept.name}", character_view(kept)) if kept else None,
    ]


def _bar(visit: Visit, seat: Seat, shown: Shown, open_tab: str) -> Html:
    game, tabs = shown.game, []
    for tab, action, value in (
        ("", "tab", ""),
        ("character", "tab", "character"),
        ("chronicle", "read", "-1"),
    ):
        is_open = tab == open_tab or None
        tabs.append(
            h(
                "button",
                capital(tab or "play"),
                type="button",
                data_action=action,
                data_value=value,
                aria_current=is_open,
            )
        )
    is_paused = shown.is_paused or any(asked.kind == PAUSE for asked in visit.state.asks)
    return h(
        "div.table-bar",
        h(
            "p",
            h("b", seat.character.name if seat.character else game.name),
            h("span.hint", f"{game.name} · Scene {game.scene}"),
        ),
        ui.quiet(
            "Pause", "pause", aria_label="Pause: nobody is told who asked", aria_disabled=is_paused or None
        ),
        h("nav.table-tabs", tabs, aria_label="Your seat"),
    )
