"""The Table's widget: the frame around its screens, and the way of each action to its handler."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache

from pyice.dice import Dice
from pyice.errors import PyiceError
from pyice.ice.kinds import ICE
from pyice.share.table.save_file import Replay
from pyice.share.table.storage import Wanted
from pyice.text import capital
from pyice.widgets import controls as ui
from pyice.widgets import effects
from pyice.widgets.dice import die
from pyice.widgets.html import Child, Html, h
from pyice.widgets.table import (
    cast,
    chronicle,
    conflict,
    editor,
    game_files,
    games,
    games_view,
    line_up,
    links,
    member,
    moves,
    post,
    saving,
    scene,
)
from pyice.widgets.table.parts import dock, heading
from pyice.widgets.table.state import TABS, Handler, Question, Table, Writing
from pyice.widgets.widget import Effect, Tap, Widget

_PARTS = (
    cast,
    chronicle,
    conflict,
    editor,
    game_files,
    games,
    games_view,
    line_up,
    links,
    member,
    moves,
    post,
    saving,
    scene,
)
_HANDLERS: dict[str, Handler] = {name: one for part in _PARTS for name, one in part.HANDLERS.items()}
_SCREENS: dict[str, Callable[[Table], Child]] = {
    name: one for part in _PARTS for name, one in getattr(part, "SCREENS", {}).items()
}
# These need no game, and have no tabs.
_APART = ("games", "guest", "post")
_TROUBLES = {
    "full": "Not saved: this browser’s storage is full. Play on, but download the game before you leave.",
    "unavailable": "Not saved: this browser is not letting the Table store anything. "
    "Play on, but download the game before you leave.",
    "removed": "Not saved: this game has been removed from the browser’s storage, perhaps in another tab.",
}


def start(options: Mapping[str, str]) -> Table:
    return Table()


def update(before: Table, tap: Tap, dice: Dice) -> Table:
    unwritten = before.unwritten if tap.name == effects.STORAGE_FAILED else None
    table = replace(before, outbox=(), say="", unwritten=unwritten)
    if tap.name == saving.PAGES and table.waiting:
        table, tap = saving.resuming(table, tap)
    handler = post.MOVES.get(tap.name) if table.screen == "post" else None
    handler = handler or _HANDLERS.get(tap.name)
    if handler is None:
        raise tap.unknown()
    try:
        after = _settled(before, handler(table, tap, dice))
    except Wanted as wanted:
        return saving.waiting_for(table, tap, wanted.keys)
    except PyiceError as error:
        if table.waiting is before.waiting:
            raise
        # Raising would keep the old state, with this action still waiting in it.
        return replace(table, problem=str(error), say=str(error))
    if after.trouble and after.trouble != before.trouble and after.campaign:
        after = replace(after, say=_TROUBLES[after.trouble])
    return saving.autosaved(before, after)


def _settled(before: Table, table: Table) -> Table:
    """Leave a screen that no longer makes sense, as after another tab's move, and get ready to show it."""
    if not _can_show(table):
        table = replace(table.showing("play" if table.campaign else "games"), problem=table.problem)
    if table.screen == "chronicle" and (
        before.screen != "chronicle" or table.campaign is not before.campaign
    ):
        table = chronicle.with_latest(table)
    if _scene_of(table) != _scene_of(before) and before.started:
        table = table.doing(effects.reveal(".table"), Effect("restore-typing"))
    if (table.campaign is None) != (before.campaign is None):
        table = table.doing(Effect("keep-awake", ("on" if table.campaign else "",)))
    return table


def _can_show(table: Table) -> bool:
    screen = table.screen
    if screen in _APART:
        return screen == "games" or (table.guest if screen == "guest" else table.post) is not None
    if table.campaign is None or not (screen == "play" or screen in _SCREENS):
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
    return (
        table.post and table.post.progress,
        table.screen,
        table.subject,
        notices,
        step,
        game and (len(game.said), game.rerolls),
        table.chosen("skip"),
    )


def view(table: Table) -> Html:
    framed = table.screen not in _APART
    return h(
        "div.table",
        framed and _bar(table),
        _notices(table),
        _asking(table.question) if table.question else _SCREENS.get(table.screen, _play_screen)(table),
        data_screen=table.screen,
        data_at_risk=table.at_risk,
    )


def _play_screen(table: Table) -> Child:
    game = table.game
    if game.awaiting_last_words:
        return scene.stone_screen(game.awaiting_last_words[0])
    if game.conflict:
        return conflict.conflict_screen(table)
    return line_up.line_up_screen(table) if game.line_up else scene.scene_screen(table)


def _bar(table: Table) -> Html:
    campaign, game = table.open, table.game
    when = f"Session {game.session} · Scene {game.scene}"
    return _bar_of(game.name, when, table.tab, campaign.done > 1, campaign.done < campaign.length)


# Most taps leave it as it was.
@lru_cache(maxsize=4)
def _bar_of(name: str, when: str, open_tab: str, can_undo: bool, can_redo: bool) -> Html:
    tabs = [
        h(
            "button",
            capital(tab),
            type="button",
            data_action="show",
            data_value=tab,
            aria_current=tab == open_tab or None,
        )
        for tab in TABS
    ]
    return h(
        "div.table-bar.table-unprinted",
        h("p", h("b", name), h("span.hint", when)),
        ui.button("Undo", "undo", class_="quiet", aria_disabled=not can_undo or None),
        ui.button("Redo", "redo", class_="quiet", aria_disabled=not can_redo or None),
        h("nav.table-tabs", tabs, aria_label="The Table"),
    )


def _notices(table: Table) -> Child:
    return [
        bool(table.trouble) and _trouble(table),
        bool(table.problem) and ui.warning(table.problem),
        table.job is not None and h("p.table-news", _progress(table.job)),
        bool(table.news)
        and h("div.table-news.table-unprinted", _used(table), [h("p", line) for line in table.news]),
    ]


def _progress(job: Replay | Writing) -> str:
    if isinstance(job, Replay):
        return f"Checking the file: {job.campaign.done} of {job.length} actions…"
    return f"Writing the chronicle: game session {job.reached[-1]}…"


def _used(table: Table) -> Child:
    """The dice of a mundane use of Ice, beside the news of it."""
    use = table.latest.action if table.latest else {}
    return use.get("do") == "use-ice" and h("div.dice", [die(ICE, face) for face in use["faces"][0]])


def _trouble(table: Table) -> Html:
    if table.campaign is None:
        return ui.warning(
            "This browser is not letting the Table store anything. You can play, and keep a file."
        )
    buttons = [ui.button("Download it", "export"), ui.button("Try again", "save-again")]
    if table.trouble == "removed":
        buttons = [ui.button("Keep it", "keep-game"), ui.button("Let it go", "close-game")]
    return h(
        "div.caution.stack.tight.table-unprinted",
        h("p", _TROUBLES[table.trouble]),
        h("div.table-even", buttons),
    )


def _asking(question: Question) -> Child:
    name, value = (question.action.name, question.action.value) if question.action else ("yes", None)
    return [
        heading("Are you sure?"),
        ui.warning(question.text),
        dock(ui.button(question.yes, name, value, class_="danger"), ui.primary("Go back", "no")),
    ]


def announce(table: Table, tap: Tap) -> str:
    return table.say


def _effects(before: Table, after: Table, tap: Tap) -> Sequence[Effect]:
    return after.outbox


WIDGET = Widget("table", "The Table", start, update, view, announce, effects=_effects, listens=True)
