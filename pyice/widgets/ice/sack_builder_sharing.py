"""Sharing a character, or a draft that has no name yet."""

from pyice.codec.links import Link
from pyice.ice.cast import Character
from pyice.share.ice.links import CHARACTER, read_character, read_sack, sack_data
from pyice.share.ice.reports import sack_report
from pyice.share.sharing import Shared, Sharing
from pyice.widgets.documents.state import DocumentState
from pyice.widgets.ice.parts.links import shared_character
from pyice.widgets.ice.sack_builder import Draft, draft_of

_DRAFT = "sack-builder"


def share(state: DocumentState, value: str) -> Shared:
    draft: Draft = state.value
    if draft.name:
        return shared_character(Character(draft.name, draft.sack, draft.history))
    note = "Give this character a name, and the link can add her to a Table."
    return Shared(_DRAFT, [sack_data(draft.sack), draft.history], sack_report(draft.sack), note=note)


def open_link(state: DocumentState, link: Link) -> DocumentState:
    if link.kind == CHARACTER:
        return state.showing(draft_of(read_character(link.data)), "link")
    sack, history = link.data.row(2)
    return state.showing(Draft("", read_sack(sack), history.text()), "link")


SHARING = Sharing(_DRAFT, share, open_link, (_DRAFT, CHARACTER))
