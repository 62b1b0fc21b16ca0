"""What was typed for the last few steps, so that Undo puts it back in its box."""

from collections.abc import Sequence
from dataclasses import dataclass

from pyice.widgets import effects
from pyice.widgets.widget import Effect, Tap

_MOST_SENT = 20


@dataclass(frozen=True)
class Sent:
    """What was typed for the move at a `position` of a document, as the key and the text of each draft.

    If it was sent through a relay, `token` is what its answer will be known by.
    """

    about_id: str
    position: int
    drafts: tuple[tuple[str, str], ...]
    token: str = ""


def words_back(undone: Sequence[Sent]) -> list[Effect]:
    return [effects.return_draft(key, text) for sent in undone for key, text in sent.drafts]


def words_followed(
    all_sent: tuple[Sent, ...], about_id: str, was: int, now: int, tap: Tap, token: str = ""
) -> tuple[tuple[Sent, ...], list[Effect]]:
    """What to keep, and to tell the loader, once a tap has taken a document from position `was` to `now`."""
    ours = [sent for sent in all_sent if sent.about_id == about_id]
    if now < was:
        return all_sent, words_back([sent for sent in ours if now <= sent.position < was])
    passed = [sent for sent in ours if was <= sent.position < now]
    if tap.name == "redo":
        return all_sent, [effects.forget_drafts(key, text) for sent in passed for key, text in sent.drafts]
    if now == was and not (token and tap.form):
        return all_sent, []
    # What had been undone here is gone for good.
    kept = [sent for sent in all_sent if sent not in passed]
    drafts = tuple([(f"{tap.form}{name}||", text) for name, text in tap.fields if text and tap.form])
    kept += [Sent(about_id, now - 1 if now > was else -1, drafts, token)] if drafts else []
    return tuple(kept[-_MOST_SENT:]), []
