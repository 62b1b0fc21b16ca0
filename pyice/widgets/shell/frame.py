"""What surrounds any game's screens: the steps around each tap, the bar, notices and questions."""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache
from typing import Any

from pyice.dice import Dice
from pyice.store.documents import Documents
from pyice.text import capital
from pyice.widgets import controls as ui
from pyice.widgets import effects
from pyice.widgets.html import Child, Html, h
from pyice.widgets.shell import saving
from pyice.widgets.shell.jobs import job_view
from pyice.widgets.shell.parts import dock, heading
from pyice.widgets.shell.state import AWAY_FROM_GAME, AnyTable, Question, T
from pyice.widgets.widget import Effect, Saving, Tap, Widget

_TROUBLES = {
    "full": "Not saved: this browser’s storage is full. Play on, but download the game before you leave.",
    "unavailable": "Not saved: this browser is not letting this page store anything. "
    "Play on, but download the game before you leave.",
    "removed": "Not saved: this game has been removed from the browser’s storage, perhaps in another tab.",
}


def table_widget(
    name: str,
    title: str,
    kind: str,
    start: T,
    handler_for: Callable[[T, Tap], Callable[[T, Tap], T]],
    settled: Callable[[T, T], T],
    addressed: Callable[[T, T, Tap], T],
    view: Callable[[T], Html],
) -> Widget[T]:
    """A widget that keeps games of a `kind`. After its handler, each tap is `settled` and `addressed`."""

    def update(before: T, tap: Tap, dice: Dice) -> T:
        handler = handler_for(before, tap)
        after = settled(before, handler(replace(before, outbox=(), say="", chance=dice), tap))
        if after.trouble and after.trouble != before.trouble and after.campaign:
            after = replace(after, say=_TROUBLES[after.trouble])
        return addressed(before, _with_live(before, after), tap)

    def resume(table: T, documents: Documents) -> T:
        return replace(settled(start, saving.resume(table, documents)), outbox=())

    return Widget(
        name,
        title,
        lambda options: start,
        update,
        lambda table: (
            h("div.table", job_view(table.job), data_at_risk=table.at_risk) if table.job else view(table)
        ),
        lambda table, tap: table.say,
        effects=lambda before, after, tap: after.outbox,
        listens=True,
        saving=Saving(kind, resume, saving.save),
        remembered=lambda table: table.remembered(),
    )


def _with_live(before: T, table: T) -> T:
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


def settled(before: T, table: T, can_show: bool) -> T:
    """Leave a screen that no longer makes sense, as after another tab's move, and get ready to show it."""
    if not can_show:
        table = replace(table.showing("play" if table.campaign else "games"), problem=table.problem)
    if (before.job or before.offer) and not table.job and table.screen != "offer":
        table.store.ask("drop-unwritten-parts")
        table = replace(table, offer=None)
    if (table.campaign is None) != (before.campaign is None) or not before.started:
        table = table.doing(Effect("keep-awake", ("on" if table.campaign else "",)))
    return saving.listed(table) if table.screen == "games" else table


def bar(table: AnyTable[Any], about: str, label: str) -> Html:
    """The game's name, Undo and the tabs, which a screen reader calls `label`."""
    done, length = table.open.done, table.open.length
    return _bar_of(table.game.name, about, table.tabs, table.tab, label, done > 1, done < length)


# Most taps leave it as it was.
@lru_cache(maxsize=4)
def _bar_of(
    name: str, about: str, tabs: tuple[str, ...], open_tab: str, label: str, can_undo: bool, can_redo: bool
) -> Html:
    return h(
        "div.table-bar.table-unprinted",
        h("p", h("b", name), h("span.hint", about)),
        ui.quiet("Undo", "undo", aria_disabled=not can_undo or None, data_repeats=True),
        ui.quiet("Redo", "redo", aria_disabled=not can_redo or None, data_repeats=True),
        h(
            "nav.table-tabs",
            [tab_button(tab, "show", tab, tab == open_tab) for tab in tabs],
            aria_label=label,
        ),
    )


def tab_button(tab: str, action: str, value: str, is_open: bool) -> Html:
    return h(
        "button",
        capital(tab),
        type="button",
        data_action=action,
        data_value=value,
        aria_current=is_open or None,
    )


def notices(table: AnyTable[Any], beside_news: Child = None) -> Child:
    news = [beside_news, [h("p", line) for line in table.news]]
    return [
        bool(table.trouble) and _trouble(table),
        table.live.notices(table) if table.live else None,
        bool(table.problem) and ui.warning(table.problem),
        bool(table.news) and h("div.table-news.table-unprinted", news),
    ]


def _trouble(table: AnyTable[Any]) -> Html:
    if table.campaign is None:
        return ui.warning("This browser is not letting this page store anything. Keep a file of your game.")
    buttons = [ui.button("Download it", "export"), ui.button("Try again", "save-again")]
    if table.trouble == "removed":
        buttons = [ui.button("Keep it", "save-again"), ui.button("Let it go", "close-game")]
    trouble = h("p", _TROUBLES[table.trouble])
    return h("div.caution.stack.tight.table-unprinted", trouble, h("div.table-even", buttons))


def question_view(question: Question) -> Child:
    name, value = (question.tap.name, question.tap.value) if question.tap else ("yes", None)
    answers = dock(ui.button(question.yes, name, value, class_="danger"), ui.primary("Go back", "no"))
    return [heading("Are you sure?"), ui.warning(question.text), answers]


def on_show(table: T, tap: Tap) -> T:
    screen, _, subject = tap.value.partition(":")
    return table.showing(screen, subject)


def on_choose(table: T, tap: Tap) -> T:
    """Set one of the draft's choices. Choosing the same again clears it."""
    key, _, text = tap.value.partition("=")
    return table.choosing(key, "" if table.chosen(key) == text else text)


def on_unfold(table: T, tap: Tap) -> T:
    return replace(table, unfolded=tuple(sorted({*table.unfolded, tap.value})))


def on_no(table: T, tap: Tap) -> T:
    return replace(table, question=None, say="Nothing has been changed.")
