"""The Table's widget: the frame around its screens."""

from pyice.ice.kinds import ICE
from pyice.ice.table.flow_moves import UseIce
from pyice.screens.table import notebook, scene
from pyice.screens.table.address import addressed
from pyice.screens.table.dispatch import CHRONICLE, handler_for, has_screen, screen_called
from pyice.screens.table.private import for_shared_screen, is_private, private_view
from pyice.screens.table.state import ABOUT_MEMBERS, LINE_UP, Table
from pyice.widgets import effects
from pyice.widgets.dice import die
from pyice.widgets.html import Child, Html, h
from pyice.widgets.on_demand import load_module
from pyice.widgets.shell import frame, saving
from pyice.widgets.shell.state import AWAY_FROM_GAME
from pyice.widgets.widget import Effect

# These need no game, and have no tabs.
_APART = ("games", "guest", "post", "offer", "situation", "scene-post", *AWAY_FROM_GAME)
# These try moves, or a draw, on the real game, and show what the players will be posted.
_NEEDS_THE_LOG = ("reply", "witness")


def _settled(before: Table, table: Table) -> Table:
    table = frame.settled(before, table, _can_show(table))
    if table.screen in ("guest", "situation"):
        table = saving.listed(table)
    if table.screen == "chronicle" and (
        before.screen != "chronicle" or table.campaign is not before.campaign
    ):
        table = load_module(CHRONICLE).opened(before, table)
    elif not before.started and table.excerpt and table.excerpt.steps:
        table = table.doing(effects.later("read-on"))  # a widget that is only starting has no effects
    if _scene_of(table) != _scene_of(before) and before.started:
        table = table.doing(effects.reveal(".table"))
    if (table.campaign is None) != (before.campaign is None) or not before.started:
        has_game = table.store.all() or table.store.of(table.seat_kind).all()
        table = table.doing(Effect("has-game", ("yes" if has_game else "",)))
    return table


def _can_show(table: Table) -> bool:
    screen = table.screen
    if screen in _APART:
        needs = {"games": table.games, "guest": table.guest, "post": table.reply, "offer": table.offer}
        more = {"situation": table.situation, "present": table.campaign, "seat": True, "newcomer": table.live}
        return {**needs, **more, "scene-post": table.scene_post}[screen] is not None and has_screen(
            table, screen
        )
    if table.campaign is None or (screen == "reply" and not table.reply) or not has_screen(table, screen):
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
    if table.screen in _APART:
        parts: Child = [_notices(table), _body(table)]
    else:
        is_hers = is_private(table)
        seen = table if is_hers else for_shared_screen(table)
        body = _body(table if table.screen in _NEEDS_THE_LOG else seen)
        body = private_view(body) if is_hers else body
        parts = [_bar(table), _columns(table, seen, body) if table.is_wide else [_notices(seen), body]]
    return h("div.table", parts, data_screen=table.screen, data_at_risk=table.at_risk)


def _body(table: Table) -> Child:
    if table.question:
        return frame.question_view(table.question)
    return (screen_called(table, table.screen) or _play_screen)(table)


def _columns(table: Table, seen: Table, body: Child) -> Html:
    main = h("div.table-main", _notices(seen), body)
    if table.tab != "play":
        return h("div.table-alone", main)
    shared = for_shared_screen(table) if seen is table else seen
    onstage = h("section.table-side", h("h3", "Cast"), scene.onstage_view(shared), aria_label="Cast")
    return h(
        "div.table-columns",
        onstage,
        main,
        h("section.table-side", notebook.notebook_column(shared), aria_label="Notebook"),
    )


def _play_screen(table: Table) -> Child:
    game = table.game
    if game.awaiting_last_words:
        return scene.stone_view(game.awaiting_last_words[0])
    if not (game.conflict or game.line_up):
        return scene.scene_view(table)
    line_up = load_module(LINE_UP)
    view: Child = line_up.conflict.conflict_view(table) if game.conflict else line_up.line_up_view(table)
    return view


def _bar(table: Table) -> Html:
    return frame.bar(table, f"Session {table.game.session} · Scene {table.game.scene}", "The Table")


def _notices(table: Table) -> Child:
    return frame.notices(table, _used(table))


def _used(table: Table) -> Child:
    """The dice of a mundane use of Ice, beside the news of it."""
    use = table.latest.move if table.latest else None
    return isinstance(use, UseIce) and h("div.dice", [die(ICE, face) for face in use.faces[0]])


WIDGET = frame.table_widget("table", "The Table", "game", Table(), handler_for, _settled, addressed, view)
