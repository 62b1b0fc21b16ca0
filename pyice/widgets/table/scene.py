"""Play between conflicts: the scene, its end, the end of a game session, and turning to stone."""

from dataclasses import replace

from pyice import limits
from pyice.ice.table.conflict_moves import SetLineUp
from pyice.ice.table.fields import PROSE_LENGTH
from pyice.ice.table.flow_moves import EndScene, EndSession, LastWords
from pyice.ice.table.game import Member
from pyice.text import counted, listed
from pyice.widgets import controls as ui
from pyice.widgets import effects
from pyice.widgets.dice import die
from pyice.widgets.html import Child, Html, h
from pyice.widgets.table.moves import take
from pyice.widgets.table.parts import back, dock, heading, member_tile, word_chips, words
from pyice.widgets.table.state import Table
from pyice.widgets.widget import Tap


def scene_view(table: Table) -> Child:
    game = table.game
    if not any(not member.stone for member in game.cast):
        return [heading("Nobody is at the table"), dock(ui.primary("Add characters", "show", "cast"))]
    earlier = table.latest.before if table.latest else game
    sacks = {member.key: member.sack for member in earlier.characters}
    tiles = [h("li", member_tile(member, before=sacks.get(member.key))) for member in game.characters]
    return [
        heading(f"Scene {game.scene}"),
        h("ul.stack.tight", tiles),
        ui.hint("Tap a character to award a die, or for Ice."),
        ui.quiet("End the game session", "close-session"),
        dock(
            ui.button("End the scene", "show", "end-scene"), ui.primary("Start a conflict", "start-conflict")
        ),
    ]


def stone_view(member: Member) -> Child:
    card = h(
        "div.table-stone.stack",
        h("div.dice", [die("black") for _ in range(min(member.sack.black, 12))]),
        heading(f"{member.name} turns to stone"),
        words(member.character.history),
        h(
            "p",
            f"The table falls quiet. How it happens is for {member.name}’s player alone to tell, "
            "and nothing that has been narrated can be undone by it.",
        ),
        ui.form(
            "last-words",
            ui.text_area("Write it down, if you wish", "text", maxlength=PROSE_LENGTH),
            value=member.name,
            id="last-words",
        ),
    )
    return [card, dock(ui.submit("It has been told", class_="primary", form="last-words"))]


def end_scene_screen(table: Table) -> Child:
    game = table.game
    present = [one for one in game.characters if one.role == "player" or one.key in game.active]
    absent = [one for one in game.characters if one.role != "player" and one.key not in game.active]
    owed = [one.name for one in present if one.key in game.active and not table.chosen(_key(table, one))]
    label = "End the scene, then the session" if table.subject == "session" else "End the scene"
    return [
        back("play"),
        heading(f"The end of scene {game.scene}"),
        ui.hint("Everyone who was active in it adds one die of their choice."),
        [_award_row(table, member) for member in present],
        bool(absent)
        and ui.disclosure("The referee’s other characters", [_award_row(table, one) for one in absent]),
        dock(
            ui.button(f"End it, with no die for {listed(owed, 'or')}", "end-scene")
            if owed
            else ui.primary(label, "end-scene")
        ),
    ]


def _key(table: Table, member: Member) -> str:
    return f"die {table.game.cast.index(member)}"


def _award_row(table: Table, member: Member) -> Html:
    key = _key(table, member)
    return ui.chips(member.name, word_chips(member.sack, "choose", f"{key}=", table.chosen(key)))


def end_session_screen(table: Table) -> Child:
    boxes = []
    for member in table.game.characters:
        label = f"{member.name}: {counted(member.sack.black, 'black die', 'black dice')}"
        boxes.append(ui.tick_box(label, "was-here", member.name, _was_here(table, member)))
    return [
        back("play"),
        heading(f"The end of game session {table.game.session}"),
        ui.hint("Each player takes one black die out of the sack. Untick anyone who was not here."),
        h("div", boxes),
        dock(ui.primary("End the game session", "end-session")),
    ]


def _was_here(table: Table, member: Member) -> bool:
    return table.chosen(f"here {member.name}", "on" if member.role == "player" else "") == "on"


def backup_screen(table: Table) -> Child:
    return [
        heading("Keep a copy"),
        h("p", "A browser can forget a game: some do after a week away. A backup file holds all of it."),
        dock(ui.button("Not now", "show", "play"), ui.primary("Download a backup", "export")),
    ]


def on_start_conflict(table: Table, tap: Tap) -> Table:
    """The players' characters, and the referee's who are in this scene. A first conflict has the mooks."""
    game = table.game
    sides = ("player",) if game.conflicts else ("player", "mook")
    names = [one.name for one in game.cast if not one.stone and (one.role in sides or one.key in game.active)]
    table = take(table, SetLineUp(tuple(names[: limits.CONFLICTEES])), then="play")
    return replace(table, say="Choose who is in the conflict.")


def on_end_scene(table: Table, tap: Tap) -> Table:
    chosen = [(member.name, table.chosen(_key(table, member))) for member in table.game.characters]
    move = EndScene(tuple([pair for pair in chosen if pair[1]]))
    return take(table, move, then="end-session" if table.subject == "session" else "play")


def on_close_session(table: Table, tap: Tap) -> Table:
    """A scene that is still open ends first, so that nobody misses a die."""
    return table.showing("end-scene", "session") if table.game.active else table.showing("end-session")


def on_end_session(table: Table, tap: Tap) -> Table:
    cast = [member.name for member in table.game.characters if _was_here(table, member)]
    return take(table, EndSession(tuple(cast)), then="backup").doing(effects.keep_storage())


def on_last_words(table: Table, tap: Tap) -> Table:
    return take(table, LastWords(tap.value, tap.field("text")))


def on_was_here(table: Table, tap: Tap) -> Table:
    return table.choosing(f"here {tap.value}", tap.text)
