"""Sharing the sack builder: a character, or a draft that has no name yet."""

from pyice.codec.links import Link
from pyice.codec.schema import LINK, TEXT
from pyice.ice.cast import Character
from pyice.screens.ice.conflict_sharing import shared_character
from pyice.screens.ice.sack_builder import Draft, draft_of
from pyice.share.ice.links import CHARACTER, COLOURS, colours_data, read_character, read_sack, sack_data
from pyice.share.ice.reports import sack_report
from pyice.share.sharing import Shared, Sharing
from pyice.widgets.autosave import Autosaved

_DRAFT = "sack-builder"


def share(state: Autosaved, value: str) -> Shared:
    draft: Draft = state.value
    if draft.name:
        return shared_character(Character(draft.name, draft.sack, draft.history, draft.truths, draft.colours))
    note = "Give this character a name, and the link can add it to a Table."
    added = [draft.truths, *colours_data(draft.colours)] if draft.truths or draft.colours else []
    data = [sack_data(draft.sack), draft.history, *added]
    return Shared(_DRAFT, data, sack_report(draft.sack), note=note, version=2 if added else 1)


def _read_draft(link: Link) -> Draft:
    if link.kind == CHARACTER:
        return draft_of(read_character(link.data))
    sack, history, truths, colours = link.data.row(4, "", [])
    return Draft("", read_sack(sack), history.text(), TEXT.read(truths, LINK), COLOURS.read(colours, LINK))


SHARINGS = (
    Sharing(_DRAFT, share, lambda present, link: present.brought(_read_draft(link), link.data.value)),
)
