"""The Table's widget: the frame around its screens."""

from dataclasses import replace
from functools import lru_cache

from pyice.dice import Dice
from pyice.ice.kinds import ICE
from pyice.ice.table.flow_moves import UseIce
from pyice.store.documents import Documents
from pyice.text import capital
from pyice.widgets import controls as ui
from pyice.widgets import effects
from pyice.widgets.dice import die
from pyice.widgets.html import Child, Html, h
from pyice.widgets.on_demand import part
from pyice.widgets.table import notebook, saving, scene
from pyice.widgets.table.address import addressed
from pyice.widgets.table.conflict import conflict_view
from pyice.widgets.table.dispatch import CHRONICLE, handler_for, screen_called
from pyice.widgets.table.jobs import job_view
from pyice.widgets.table.line_up import line_up_view
from pyice.widgets.table.parts import dock, heading
from pyice.widgets.table.state import ABOUT_MEMBERS, AWAY_FROM_GAME, TABS, Question, Table
from pyice.widgets.widget import Effect, Saving, Tap, Widget

# These need no game, and have no tabs.
_APART = ("games", "guest", "post", "offer", "situation", "scene-post", *AWAY_FROM_GAME)
_TROUBLES = {
    "full": "Not saved: this browser’s storage is full. Play on, but download the game before you leave.",
    "unavailable": "Not saved: this browser is not letting the Table store anything. "
    "Play on, but download the game before you leave.",
    "removed": "Not saved: this game has been removed from the browser’s storage, perhaps in another tab.",
}


def update(before: Table, tap: Tap, dice: Dice) -> Table:
    handler = handler_for(before, tap)
    after = _settled(before, handler(replace(before, outbox=(), say="", chance=dice), tap))
    if after.trouble and after.trouble != before.trouble and after.campaign:
        after = replace(after, say=_TROUBLES[after.trouble])
    return addressed(before, _with_live(before, after), tap)


def _with_live(before: Table, table: Table) -> Table:
    table = table.live.synced(table) if table.live else table
    is_new = (before.key, before.started, before.screen in AWAY_FROM_GAME) != (
        table.key,
        table.started,
        table.screen in AWAY_FROM_GAME,
    )
    if (
        is_new
        and table.campaign
        and any(one.id == table.game_id for one in table.store.of("invitation").all())
    ):
        return table.doing(effects.later("host-resume"))
    return table


def _resume(table: Table, documents: Documents) -> Table:
    return replace(_settled(Table(), saving.resume(table, documents)), outbox=())


def _settled(before: Table, table: Table) -> Table:
    """Leave a screen that no longer makes sense, as after another tab's move, and get ready to show it."""
    if not _can_show(table):
        table = replace(table.showing("play" if table.campaign else "games"), problem=table.problem)
    if (before.job or before.offer) and not table.job and table.screen != "offer":
        table.store.ask("drop-unwritten-parts")
        table = replace(table, offer=None)
    if table.screen in ("games", "guest", "situation"):
        table = replace(table, games=saving.listings(table), seats=saving.seat_listings(table))
    if table.screen == "chronicle" and (
        before.screen != "chronicle" or table.campaign is not before.campaign
    ):
        table = part(CHRONICLE).opened(before, table)
    elif not before.started and table.excerpt and table.excerpt.steps:
        table = table.doing(effects.later("read-on"))  # a widget that is only starting has no effects
    if _scene_of(table) != _scene_of(before) and before.started:
        table = table.doing(effects.reveal(".table"))
    if (table.campaign is None) != (before.campaign is None) or not before.started:
        table = table.doing(Effect("keep-awake", ("on" if table.campaign else "",)))
        table = table.doing(
            Effect("has-game", ("yes" if table.store.all() or table.store.of("seat").all() else "",))
        )
    return table


def _can_show(table: Table) -> bool:
    screen = table.screen
    if screen in _APART:
        needs = {"games": table.games, "guest": table.guest, "post": table.reply, "offer": table.offer}
        more = {"situation": table.situation, "present": table.campaign, "seat": True, "newcomer": table.live}
        return {**needs, **more, "scene-post": table.scene_post}[screen] is not None and bool(
            screen_called(screen)
        )
    if (
        table.campaign is None
        or (screen == "reply" and not table.reply)
        or not (screen == "play" or screen_called(screen))
    ):
        return False
    game = table.game
    if screen in ABOUT_MEMBERS and (table.subject or screen == "member"):
        subject = game.find(table.subject)
        return subject is not None and (subject.role == "mook") == (screen == "mook")
    if screen in ("entry", "reword", "ideas"):
        return bool(
            notebook.shown_entry(table)
            if screen == "entry"
            else table.draft
            if screen == "reword"
            else table.ideas
        )
    return game.conflict is None or screen not in ("end-scene", "end-session")


def _scene_of(table: Table) -> tuple[object, ...]:
    """What is on show, as far as it calls for the page to scroll back to the top."""
    game = table.campaign.game if table.campaign and table.screen == "play" else None
    step = game and (game.conflict.step if game.conflict else game.line_up is None)
    notices = (table.question is None, table.trouble, table.problem, table.job is None)
    post = table.reply and (len(table.reply.post.requests) - table.reply.choosing, table.reply.post.revision)
    turn = game and (len(game.said), game.rerolls, game.scene)
    return table.screen, table.subject, post, notices, step, turn, table.chosen("skip")


def view(table: Table) -> Html:
    if table.job:
        return h("div.table", job_view(table.job), data_at_risk=table.at_risk)
    framed = table.screen not in _APART
    body = _asking(table.question) if table.question else (screen_called(table.screen) or _play_screen)(table)
    parts = [
        framed and _bar(table),
        _columns(table, body) if framed and table.is_wide else [_notices(table), body],
    ]
    return h("div.table", parts, data_screen=table.screen, data_at_risk=table.at_risk)


def _columns(table: Table, body: Child) -> Html:
    main = h("div.table-main", _notices(table), body)
    if table.tab != "play":
        return h("div.table-alone", main)
    onstage = h("section.table-side", h("h3", "Cast"), scene.onstage_view(table), aria_label="Cast")
    return h(
        "div.table-columns",
        onstage,
        main,
        h("section.table-side", notebook.notebook_column(table), aria_label="Notebook"),
    )


def _play_screen(table: Table) -> Child:
    game = table.game
    if game.awaiting_last_words:
        return scene.stone_view(game.awaiting_last_words[0])
    if game.conflict:
        return conflict_view(table)
    return line_up_view(table) if game.line_up else scene.scene_view(table)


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
    live = table.live.notices(table) if table.live else None
    return [
        bool(table.trouble) and _trouble(table),
        live,
        bool(table.problem) and ui.warning(table.problem),
        told,
    ]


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
