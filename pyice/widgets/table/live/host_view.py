"""What the referee sees of her live table: the invitation, who is waiting, and what the players ask for."""

from typing import TYPE_CHECKING

from pyice.ice.table.cast_moves import Join
from pyice.ice.table.game import Game
from pyice.share.table.live import Ask
from pyice.text import counted, listed
from pyice.widgets import controls as ui
from pyice.widgets.html import Child, Html, h
from pyice.widgets.table.games_view import invite_offer, present_link
from pyice.widgets.table.live.connection import guest_code, relay_names, relay_trouble
from pyice.widgets.table.live.invitation import Invitation, Wish
from pyice.widgets.table.moves import unusual_sack
from pyice.widgets.table.parts import back, character_view, dock, heading, lazy_fold, words
from pyice.widgets.table.state import Table

if TYPE_CHECKING:
    from pyice.widgets.table.live.hosting import Hosting

_PLAY_ON = "You can play on here, and act for anyone."


def invite_view(table: Table, hosting: "Hosting | None") -> Child:
    invitation, top = hosting.invitation if hosting else None, [back(table.tab), heading("The live table")]
    if hosting and hosting.is_trying:
        return [
            top,
            h("p", "Trying the relays, to find some that will carry your messages. It takes a few seconds."),
        ]
    fault = bool(hosting and hosting.fault) and hosting is not None and ui.warning(hosting.fault)
    if hosting is None or invitation is None:
        return [top, fault, invite_offer(), _own_relays(()), ui.actions(present_link(table))]
    if not invitation.is_open:
        stopped = h(
            "p", "It is stopped, and nothing is being sent. The same link will work when you start it again."
        )
        return [top, stopped, dock(ui.primary("Start it again", "host-open", "on"))]
    return [
        top,
        fault,
        bool(hosting.links)
        and _link("Scan this, or send the link", hosting.links[0], hosting.links[2], data_invitation=True),
        _seats(table.game, invitation),
        h(
            "div.table-folds",
            bool(hosting.links)
            and lazy_fold(table, "watch", "The big screen", lambda: _big_screen(table, hosting.links)),
            ui.disclosure(
                "Replace the invitation",
                ui.hint(
                    "The old links stop working. A player who has a seat keeps it, and is sent the new one."
                ),
                _own_relays(invitation.own_relays),
                ui.actions(ui.button("Replace it", "invite", "again", form="relays")),
            ),
        ),
        ui.hint(f"Carried by {listed(relay_names(invitation.relays))}. Keep this page open while you play."),
        dock(ui.button("Stop", "host-open"), ui.primary("Play", "show", "play")),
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


def _big_screen(table: Table, links: tuple[str, ...]) -> Child:
    return [
        ui.hint("The players’ view in large type. A second window of this browser needs no network."),
        ui.actions(present_link(table)),
        _link("To watch on any device", links[1], links[3], data_watch=True),
    ]


def _seats(game: Game, invitation: Invitation) -> Html:
    rows = []
    for member in [one for one in game.cast if one.role == "player"]:
        seated = [guest for guest in invitation.guests if guest.seat == member.key]
        about = h("span.hint", f" on phone {guest_code(seated[0].id)}" if seated else " not claimed")
        remove = bool(seated) and ui.button(
            "Remove",
            "host-remove",
            seated[0].id,
            class_="quiet danger",
            aria_label=f"Remove {member.name}’s player",
        )
        rows.append(h("li", ui.setting([h("b", member.name), about], remove)))
    return h("ul.stack.tight", rows, aria_label="Seats")


def host_notices(table: Table, hosting: "Hosting") -> Child:
    invitation = hosting.invitation
    if invitation is None or not invitation.is_open or table.screen == "games":
        return None
    if hosting.is_elsewhere:
        here = ui.button("Run it here", "host-resume")
        return h(
            "div.caution.stack.tight", h("p", "Another tab is running the live table."), ui.actions(here)
        )
    fault = hosting.fault if table.screen != "invite" else ""
    trouble, game = relay_trouble(hosting.status) or fault, table.game
    by_post = " To reach the players meanwhile, tick “By post” under Game and send them links."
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
            class_="live" if hosting.status.connected else None,
        ),
        bool(trouble) and ui.warning(f"{trouble} {_PLAY_ON}", not hosting.status.connected and by_post),
        invitation.is_paused and paused,
        [_knock(game, invitation, guest_id, asked) for guest_id, asked in hosting.knocks],
        table.screen == "play"
        and [_wish(game, wish) for wish in invitation.wishes if wish.to or not game.conflict],
    ]


def _summary(game: Game, hosting: "Hosting", invitation: Invitation) -> str:
    if not hosting.status.connected:
        return "Not live" if hosting.status.trouble else "Connecting to the relays…"
    seated = [one for one in game.players if one.key in [guest.seat for guest in invitation.guests]]
    conflict = game.conflict
    if conflict is None or conflict.step != "put-back":
        return f"Live · {counted(len(seated), 'phone')} seated"
    drawn = [seat.name for seat in conflict.conflictees]
    waiting = [one.name for one in seated if one.name in drawn and one.name not in game.settled]
    return f"Live · waiting for {listed(waiting)}" if waiting else "Live · every phone has chosen"


def _knock(game: Game, invitation: Invitation, guest_id: str, asked: Ask) -> Html:
    made, names = asked.character, {member.key: member.name for member in game.cast}
    name = made.name if made else names.get(asked.who, "a character who has left")
    is_taken = not made and asked.who in [guest.seat for guest in invitation.guests]
    remark = (
        unusual_sack(Join(made.name, "player", made.sack))
        if made
        else is_taken and "That would take the seat from the phone that has it."
    )
    return h(
        "div.live-asking.stack.tight",
        h(
            "p",
            f"Phone {guest_code(guest_id)} asks to play ",
            h("b", h("bdi", name)),
            ", a new character." if made else ".",
        ),
        made is not None and ui.disclosure("Her sack and history", character_view(made)),
        bool(remark) and ui.hint(remark),
        h(
            "div.table-even",
            ui.button("Turn away", "host-turn-away", guest_id),
            ui.button("Admit", "admit", guest_id, class_="primary"),
        ),
    )


def _wish(game: Game, wish: Wish) -> Html:
    names = {member.key: member.name for member in game.cast}
    by, to = names.get(wish.by, "A player"), names.get(wish.to, "someone")
    told = (
        [h("p", f"{by} suggests a die of {wish.text} for {to}.")]
        if wish.to
        else [h("p", f"{by} asks for a scene."), words(wish.text)]
    )
    buttons = [
        ui.button("Not now", "host-drop-wish", wish.name),
        ui.button("Award it" if wish.to else "Play it", "host-grant", wish.name),
    ]
    return h("div.live-asking.stack.tight", told, h("div.table-even", buttons))
