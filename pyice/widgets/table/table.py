"""The Table's widget: the frame around its screens, and the way of each action to its handler."""

from dataclasses import replace
from functools import lru_cache

from pyice.dice import Dice
from pyice.ice.kinds import ICE
from pyice.ice.table.flow_moves import UseIce
from pyice.store.documents import Documents
from pyice.text import capital
from pyice.widgets import controls as ui
from pyice.widgets import effects
from pyice.widgets.conflict.controller import CONFLICT_TAPS
from pyice.widgets.dice import die
from pyice.widgets.html import Child, Html, h
from pyice.widgets.ice.parts.sack_editor import SACK_ACTIONS
from pyice.widgets.table import (
    address,
    cast,
    chronicle,
    conflict,
    editor,
    game_files,
    games,
    games_view,
    jobs,
    line_up,
    links,
    member,
    migration,
    moves,
    post,
    saving,
    scene,
)
from pyice.widgets.table.parts import dock, heading
from pyice.widgets.table.state import TABS, Handler, Question, Table
from pyice.widgets.widget import Effect, Saving, Tap, Widget

_PARTS = (
    *(address, cast, chronicle, conflict, editor, game_files, games, games_view, jobs),
    *(line_up, links, member, migration, moves, post, saving, scene),
)
_NAMED = {name.replace("_", "-"): one for part in _PARTS for name, one in part.__dict__.items()}
# A part's `on_end_scene` handles the tap "end-scene", and its `end_scene_screen` shows that screen.
_HANDLERS: dict[str, Handler] = {name[3:]: one for name, one in _NAMED.items() if name.startswith("on-")}
_HANDLERS.update(dict.fromkeys(CONFLICT_TAPS, conflict.moved))
_HANDLERS.update(dict.fromkeys(SACK_ACTIONS, editor.change_sack))
_SCREENS = {name[:-7]: one for name, one in _NAMED.items() if name.endswith("-screen")}
# These need no game, and have no tabs.
_APART = ("games", "guest", "post", "offer")
_TROUBLES = {
    "full": "Not saved: this browser’s storage is full. Play on, but download the game before you leave.",
    "unavailable": "Not saved: this browser is not letting the Table store anything. "
    "Play on, but download the game before you leave.",
    "removed": "Not saved: this game has been removed from the browser’s storage, perhaps in another tab.",
}


def update(before: Table, tap: Tap, dice: Dice) -> Table:
    handler = (post.MOVES.get(tap.name) if before.screen == "post" else None) or _HANDLERS.get(tap.name)
    if handler is None:
        raise tap.unknown()
    after = _settled(before, handler(replace(before, outbox=(), say="", chance=dice), tap))
    if after.trouble and after.trouble != before.trouble and after.campaign:
        after = replace(after, say=_TROUBLES[after.trouble])
    return address.addressed(before, after, tap)


def _resume(table: Table, documents: Documents) -> Table:
    return replace(_settled(Table(), saving.resume(table, documents)), outbox=())


def _settled(before: Table, table: Table) -> Table:
    """Leave a screen that no longer makes sense, as after another tab's move, and get ready to show it."""
    if not _can_show(table):
        table = replace(table.showing("play" if table.campaign else "games"), problem=table.problem)
    if (before.job or before.offer) and not table.job and table.screen != "offer":
        table.store.ask("drop-unwritten-parts")
        table = replace(table, offer=None)
    if table.screen in ("games", "guest"):
        table = replace(table, games=saving.listings(table))
    if table.screen == "chronicle" and (
        before.screen != "chronicle" or table.campaign is not before.campaign
    ):
        table = chronicle.with_excerpt(table)
    if _scene_of(table) != _scene_of(before) and before.started:
        table = table.doing(effects.reveal(".table"))
    if (table.campaign is None) != (before.campaign is None) or not before.started:
        table = table.doing(Effect("keep-awake", ("on" if table.campaign else "",)))
    return table


def _can_show(table: Table) -> bool:
    screen = table.screen
    if screen in _APART:
        needs = {"games": table.games, "guest": table.guest, "post": table.reply, "offer": table.offer}
        return needs[screen] is not None
    if (
        table.campaign is None
        or (screen == "reply" and not table.reply)
        or not (screen == "play" or screen in _SCREENS)
    ):
        return False
    game = table.game
    if screen in ("member", "editor", "mook") and (table.subject or screen == "member"):
        subject = game.find(table.subject)
        return subject is not None and (subject.role == "mook") == (screen == "mook")
    return game.conflict is None or screen not in ("end-scene", "end-session")


def _scene_of(table: Table) -> tuple[object, ...]:
    """What is on show, as far as it calls for the page to scroll back to the top."""
    game = table.campaign.game if table.campaign else None
    step = game and (game.conflict.step if game.conflict else game.line_up is None)
    notices = (table.question is None, table.trouble, table.problem, table.job is None)
    post = table.reply and (len(table.reply.post.requests) - table.reply.choosing, table.reply.post.revision)
    turn = game and (len(game.said), game.rerolls)
    return table.screen, table.subject, post, notices, step, turn, table.chosen("skip")


def view(table: Table) -> Html:
    if table.job:
        return h("div.table", jobs.job_view(table.job), data_at_risk=table.at_risk)
    framed = table.screen not in _APART
    body = _asking(table.question) if table.question else _SCREENS.get(table.screen, _play_screen)(table)
    parts = [framed and _bar(table), _notices(table), body]
    return h("div.table", parts, data_screen=table.screen, data_at_risk=table.at_risk)


def _play_screen(table: Table) -> Child:
    game = table.game
    if game.awaiting_last_words:
        return scene.stone_view(game.awaiting_last_words[0])
    if game.conflict:
        return conflict.conflict_view(table)
    return line_up.line_up_view(table) if game.line_up else scene.scene_view(table)


def _bar(table: Table) -> Html:
    campaign, game = table.open, table.game
    when = f"Session {game.session} · Scene {game.scene}"
    return _bar_of(game.name, when, table.tab, campaign.done > 1, campaign.done < campaign.length)


# Most taps leave it as it was.
@lru_cache(maxsize=4)
def _bar_of(name: str, when: str, open_tab: str, can_undo: bool, can_redo: bool) -> Html:
    tabs = []
    for tab in TABS:
        is_open = tab == open_tab or None
        tabs.append(
            h("button", capital(tab), type="button", data_action="show", data_value=tab, aria_current=is_open)
        )
    return h(
        "div.table-bar.table-unprinted",
        h("p", h("b", name), h("span.hint", when)),
        ui.quiet("Undo", "undo", aria_disabled=not can_undo or None, data_repeats=True),
        ui.quiet("Redo", "redo", aria_disabled=not can_redo or None, data_repeats=True),
        h("nav.table-tabs", tabs, aria_label="The Table"),
    )


def _notices(table: Table) -> Child:
    news = [_used(table), [h("p", line) for line in table.news]]
    told = bool(table.news) and h("div.table-news.table-unprinted", news)
    return [bool(table.trouble) and _trouble(table), bool(table.problem) and ui.warning(table.problem), told]


def _used(table: Table) -> Child:
    """The dice of a mundane use of Ice, beside the news of it."""
    use = table.latest.move if table.latest else None
    return isinstance(use, UseIce) and h("div.dice", [die(ICE, face) for face in use.faces[0]])


def _trouble(table: Table) -> Html:
    if table.campaign is None:
        return ui.warning("This browser is not letting the Table store anything. Keep a file of your game.")
    buttons = [ui.button("Download it", "export"), ui.button("Try again", "save-again")]
    if table.trouble == "removed":
        buttons = [ui.button("Keep it", "save-again"), ui.button("Let it go", "close-game")]
    trouble = h("p", _TROUBLES[table.trouble])
    return h("div.caution.stack.tight.table-unprinted", trouble, h("div.table-even", buttons))


def _asking(question: Question) -> Child:
    name, value = (question.tap.name, question.tap.value) if question.tap else ("yes", None)
    answers = dock(ui.button(question.yes, name, value, class_="danger"), ui.primary("Go back", "no"))
    return [heading("Are you sure?"), ui.warning(question.text), answers]


WIDGET = Widget(
    "table",
    "The Table",
    lambda options: Table(),
    update,
    view,
    lambda table, tap: table.say,
    effects=lambda before, after, tap: after.outbox,
    listens=True,
    saving=Saving("game", _resume, saving.save),
    remembered=saving.remembered,
)
