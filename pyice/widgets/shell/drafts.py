"""The shell's side of `drafts.js`: picks are stored as they change, and Undo gives words back."""

from collections.abc import Callable
from dataclasses import replace

from pyice.widgets import effects
from pyice.widgets.sent_words import words_back, words_followed
from pyice.widgets.shell.address import FOLLOW
from pyice.widgets.shell.state import T
from pyice.widgets.widget import ARRIVE, Event, Tap

# The picks that hold a character's words, where others hold a choice.
_TYPED_PICKS = ("name", "history", "truths", "typed")


def with_drafts_kept(before: T, table: T, tap: Tap, can_show: Callable[[T], bool]) -> T:
    table = _with_words_followed(before, table, tap) if before.about_id == table.about_id else table
    if before.scope != table.scope and before.about_id == table.about_id and before.started:
        back = replace(table, screen=before.screen, subject=before.subject)
        if (isinstance(tap, Event) and tap.name not in (ARRIVE, FOLLOW)) or not can_show(back):
            # She was taken from that screen, or it is gone, so its words are offered on this one.
            table = table.doing(effects.offer_drafts(before.scope, table.scope))
        if table.visit and not can_show(back):
            table = _with_typed_picks_offered(table, back)
    if table.picks is before.picks:
        return table
    keys = [key for key, _ in table.picks]
    gone = [effects.forget_drafts(key) for key, _ in before.picks if key not in keys]
    return table.doing(
        *gone, *[effects.keep_draft(*pick) for pick in table.picks if pick not in before.picks]
    )


def _with_typed_picks_offered(table: T, left: T) -> T:
    """As when a player is admitted in the middle of making another character."""
    typed = [name for name in _TYPED_PICKS if left.chosen(name)]
    offers = [effects.return_draft(f"{left.scope}|typed||{name}||", left.chosen(name)) for name in typed]
    return replace(table, picks=left.without(*_TYPED_PICKS).picks).doing(*offers)


def with_refused_words_back(table: T, tokens: list[str]) -> T:
    """The referee's device has refused the asks with these tokens."""
    return table.doing(*words_back([sent for sent in table.sent if sent.token in tokens]))


def _with_words_followed(before: T, table: T, tap: Tap) -> T:
    token = table.visit.last_token() if table.visit else ""
    sent, asked = words_followed(table.sent, table.about_id, before.position, table.position, tap, token)
    return (table if sent is table.sent else replace(table, sent=sent)).doing(*asked)
