"""What the referee sees of her live table: the invitation, who is waiting, and what the players ask for."""

from typing import Any

from pyice.share.live import Ask
from pyice.text import counted, listed
from pyice.widgets import controls as ui
from pyice.widgets.html import Child, Html, h
from pyice.widgets.shell.live.connection import guest_code, relay_names, relay_trouble
from pyice.widgets.shell.live.hosting import Hosting
from pyice.widgets.shell.live.invitation import TAKEN_OVER, Invitation
from pyice.widgets.shell.parts import back, dock, heading, invite_offer, lazy_fold
from pyice.widgets.shell.state import AnyTable

_PLAY_ON = "You can play on here, and act for anyone."
STOOD_DOWN = "Another device has taken over the live table. The players do not see what you do here."


def invite_view(table: AnyTable[Any], hosting: Hosting) -> Child:
    invitation, top = hosting.invitation, [back(table.tab), heading("Invite your players")]
    if hosting.is_trying:
        return [
            top,
            h("p", "Trying the relays, to find some that will carry your messages. It takes a few seconds."),
        ]
    fault = bool(hosting.fault) and ui.warning(hosting.fault)
    if invitation is None:
        return [top, fault, _own_relays(()), invite_offer("primary")]
    if not invitation.is_open:
        stopped = h(
            "p", "It is stopped, and nothing is being sent. The same link will work when you start it again."
        )
        return [top, stopped, dock(ui.primary("Start it again", "host-open", "on"))]
    if hosting.left_by:
        return [top, fault]
    faults = [ui.hint(f"{relay_names([relay])[0]}: {reason}") for relay, reason in hosting.status.faults]
    return [
        top,
        hosting.picture(table.game),
        fault,
        bool(hosting.links)
        and _link("Scan this, or send the link", hosting.links[0], hosting.links[2], data_invitation=True),
        _seats(hosting.characters(table.game), invitation, hosting.away),
        h(
            "div.table-folds",
            bool(hosting.links)
            and lazy_fold(table, "watch", "The big screen", lambda: _big_screen(table, hosting)),
            ui.disclosure(
                "Replace the invitation",
                ui.hint(
                    "The old links stop working. A player who has a seat keeps it, and is sent the new one."
                ),
                ui.hint(f"This one is carried by {listed(relay_names(invitation.relays))}."),
                _own_relays(invitation.own_relays),
                ui.actions(ui.button("Replace it", "invite", "again", form="relays")),
            ),
        ),
        ui.hint("Keep this page open while you play."),
        faults,
        dock(ui.button("Stop the live table", "host-open"), ui.primary("Play", "show", "play")),
    ]


def _own_relays(relays: tuple[str, ...]) -> Html:
    entry = ui.text_area(
        "Relays of your own (optional), one on each line",
        "relays",
        "\n".join(relays),
        2,
        placeholder="wss://…",
        spellcheck="false",
        autocapitalize="none",
    )
    return ui.form("invite", entry, id="relays")


def _link(label: str, link: str, qr_code: str, **attributes: bool) -> Html:
    picture = h("img.live-qr", src=qr_code, alt="QR code of the link")
    return h(
        "div.stack.tight",
        picture,
        h(
            "div.beside",
            ui.field(label, "link", link, readonly=True, **attributes),
            ui.button("Copy", "host-copy", link),
        ),
    )


def _big_screen(table: AnyTable[Any], hosting: Hosting) -> Child:
    return [
        hosting.presenting(table),
        _link("To watch on any device", hosting.links[1], hosting.links[3], data_watch=True),
    ]


def _seats(characters: list[tuple[str, Any]], invitation: Invitation, away: tuple[str, ...]) -> Html:
    rows = []
    for key, member in characters:
        seated = [guest for guest in invitation.guests if guest.seat == key]
        where = f" seated, with code {guest_code(seated[0].id)}" if seated else " not claimed"
        about = h("span.hint", where, ", reading another page" if seated and seated[0].id in away else None)
        remove = bool(seated) and ui.button(
            "Remove",
            "host-remove",
            seated[0].id,
            class_="quiet danger",
            aria_label=f"Remove {member.name}’s player",
        )
        rows.append(h("li", ui.setting([h("b", member.name), about], remove)))
    return h("ul.stack.tight", rows, aria_label="Seats")


class DrawnHosting(Hosting):
    """A hosting with the notices that every game shares. Each game extends this."""

    def notices(self, table: AnyTable[Any]) -> Child:
        return _notices(table, self)


def _notices(table: AnyTable[Any], hosting: Hosting) -> Child:
    invitation = hosting.invitation
    if invitation is None or not invitation.is_open or table.screen == "games":
        return None
    if hosting.left_by:
        return _take_over(hosting.left_by)
    if hosting.is_elsewhere:
        here = ui.button("Run it here", "host-resume")
        return h(
            "div.caution.stack.tight", h("p", "Another tab is running the live table."), ui.actions(here)
        )
    fault = hosting.fault if table.screen != "invite" else ""
    trouble, game = relay_trouble(hosting.status) or fault, table.game
    paused = h(
        "div.live-pause.stack.tight",
        h("p", "Someone has asked for a pause."),
        ui.actions(ui.button("We are ready to go on", "host-go-on")),
    )
    return [
        ui.control(
            "live-status",
            "show",
            "invite",
            _summary(game, hosting, invitation),
            class_="live" if hosting.status.is_carried else None,
        ),
        bool(trouble)
        and ui.warning(f"{trouble} {_PLAY_ON}", not hosting.status.connected and hosting.meanwhile),
        invitation.is_paused and paused,
        [
            _join_request(table, hosting, invitation, guest_id, asked)
            for guest_id, asked in hosting.join_requests
        ],
        hosting.wishes_view(table, invitation.wishes),
    ]


def _take_over(left_by: str) -> Html:
    why = STOOD_DOWN if left_by == TAKEN_OVER else "This backup has the game’s live table, with its seats."
    return h(
        "div.caution.stack.tight",
        h("p", why),
        ui.hint(
            "If you take over, the players stay seated and see the game as it is here. "
            "If play has gone on elsewhere, open a newer backup first."
        ),
        h("div.table-even", ui.button("Not now", "host-open"), ui.button("Take over", "take-over")),
    )


def _summary(game: Any, hosting: Hosting, invitation: Invitation) -> str:
    if not hosting.status.is_carried:
        return "Not live" if hosting.status.trouble else "Connecting to the relays…"
    seats = [
        member.key for member in game.players if member.key in [guest.seat for guest in invitation.guests]
    ]
    away = [guest.seat for guest in invitation.guests if guest.id in hosting.away]
    reading = listed([member.name for member in game.players if member.key in away])
    doing = hosting.awaited(game, seats) or f"{counted(len(seats), 'phone')} seated"
    # Who is away comes first, as a phone cuts the line short.
    return f"Live · {reading} away · {doing}" if reading else f"Live · {doing}"


def _join_request(
    table: AnyTable[Any], hosting: Hosting, invitation: Invitation, guest_id: str, asked: Ask
) -> Html:
    made, names = asked.character, {key: character.name for key, character in hosting.characters(table.game)}
    name = made.name if made else names.get(asked.who, "a character who has left")
    is_taken = not made and asked.who in [guest.seat for guest in invitation.guests]
    return h(
        "div.live-asking.stack.tight",
        h(
            "p",
            "Someone asks to play ",
            h("b", h("bdi", name)),
            ", a new character." if made else ".",
            f" Their screen shows the code {guest_code(guest_id)}.",
        ),
        made is not None and hosting.newcomer_view(table, made),
        is_taken and ui.hint("That would take the seat from the phone that has it."),
        h(
            "div.table-even",
            ui.button("Turn away", "host-turn-away", guest_id),
            ui.button("Admit", "admit", guest_id, class_="primary"),
        ),
    )
