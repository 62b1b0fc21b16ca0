"""The shell's side of `drafts.js`: picks are stored as they change, and Undo gives words back."""

from dataclasses import replace

from pyice.widgets import effects
from pyice.widgets.shell.state import Sent, T
from pyice.widgets.widget import Tap

_MOST_SENT = 20


def with_drafts_kept(before: T, table: T, tap: Tap) -> T:
    table = _with_words_followed(before, table, tap) if before.about_id == table.about_id else table
    if table.picks is before.picks:
        return table
    keys = [key for key, _ in table.picks]
    gone = [effects.forget_drafts(key) for key, _ in before.picks if key not in keys]
    return table.doing(
        *gone, *[effects.keep_draft(*pick) for pick in table.picks if pick not in before.picks]
    )


def with_refused_words_back(table: T, tokens: list[str]) -> T:
    """The referee's device has refused the asks with these tokens."""
    return _with_words_back(table, [sent for sent in table.sent if sent.token in tokens])


def _with_words_back(table: T, undone: list[Sent]) -> T:
    return table.doing(*[effects.return_draft(key, text) for sent in undone for key, text in sent.drafts])


def _with_words_followed(before: T, table: T, tap: Tap) -> T:
    was, now = before.position, table.position
    ours = [sent for sent in table.sent if sent.about_id == table.about_id]
    if now < was:
        return _with_words_back(table, [sent for sent in ours if now <= sent.position < was])
    passed = [sent for sent in ours if was <= sent.position < now]
    if tap.name == "redo":
        return table.doing(
            *[effects.forget_drafts(key, text) for sent in passed for key, text in sent.drafts]
        )
    token = table.visit.last_token() if table.visit else ""
    if now == was and not (token and tap.form):
        return table
    # What had been undone here is gone for good.
    kept = [sent for sent in table.sent if sent not in passed]
    drafts = tuple([(f"{tap.form}{name}||", text) for name, text in tap.fields if text and tap.form])
    kept += [Sent(table.about_id, now - 1 if now > was else -1, drafts, token)] if drafts else []
    return replace(table, sent=tuple(kept[-_MOST_SENT:]))
