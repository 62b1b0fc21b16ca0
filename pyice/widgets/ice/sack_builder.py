"""Making a character: ready-made or from nothing, checked against the rules as it goes."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from pyice.codec.schema import TEXT, Layout
from pyice.dice import Dice
from pyice.errors import NotationError
from pyice.ice.cast import Character
from pyice.ice.notation.read_sack import parse_character, parse_sack
from pyice.ice.notation.write import format_sack
from pyice.ice.ready_made import READY_MADE, ready_made
from pyice.ice.sack import STARTING_DICE, Sack, creation_faults
from pyice.share.ice.links import SACK, character_link
from pyice.store.record_file import RecordFile
from pyice.text import clean_name, tidy
from pyice.widgets.controls import chip, disclosure, form, hint, name_field, submit, text_area
from pyice.widgets.dice import die
from pyice.widgets.documents.frame import draft_frame
from pyice.widgets.documents.state import DocumentState, DocumentType
from pyice.widgets.documents.widget import document_widget
from pyice.widgets.html import Html, h, join
from pyice.widgets.ice.parts.dice import look
from pyice.widgets.ice.parts.sack_editor import SACK_ACTIONS, edit_sack, edit_sentence, sack_editor
from pyice.widgets.ice.parts.sacks import ready_made_chips, sack_sentence
from pyice.widgets.odds.short_form import short_form
from pyice.widgets.widget import Tap

# A heap of more dice than this says nothing that the counts do not.
_LARGEST_HEAP = 60


@dataclass(frozen=True)
class Draft:
    """A character in the making, whose name may still be blank."""

    name: str
    sack: Sack
    history: str = ""


def draft_of(character: Character) -> Draft:
    return Draft(character.name, character.sack, character.history)


def update(draft: Draft, tap: Tap, dice: Dice) -> Draft:
    if tap.name in SACK_ACTIONS:
        return replace(draft, sack=edit_sack(draft.sack, tap))
    if tap.name == "ready-made":
        return draft_of(ready_made(tap.value))
    if tap.name == "blank":
        return Draft("", Sack())
    if tap.name == "name":
        return replace(draft, name=tidy(tap.text) and clean_name(tap.text))
    if tap.name == "history":
        return replace(draft, history=tap.text)
    if tap.name == "paste":
        return _pasted(draft, tap.field("text"))
    raise tap.unknown()


def _pasted(draft: Draft, text: str) -> Draft:
    sack = parse_sack(text)
    try:
        return draft_of(parse_character(text))
    except NotationError:  # a sack with no name before it
        return replace(draft, sack=sack)


def view(draft: Draft) -> Html:
    sack = draft.sack
    chosen = draft.name if any(draft == draft_of(who) for who in READY_MADE) else ""
    typed = text_area("A sack, or a name and a sack", "text", format_sack(sack), rows=2, spellcheck="false")
    pasting = [typed, hint("Such as “Ada: Sword 12, Wit 8”."), submit("Use it")]
    return join(
        ready_made_chips("Start from", chosen, chip("Nothing", "blank", "", draft == Draft("", Sack()))),
        name_field("Name", "name", draft.name, data_action="name"),
        text_area("History", "history", draft.history, data_action="history"),
        sack_editor(sack),
        h("div.card.stack.tight", _heap(sack), h("p", _verdict(sack))),
        short_form(sack, fragment=character_link(Character(draft.name or "Your sack", sack))),
        disclosure("Type or paste a sack", form("paste", pasting, class_="stack tight")),
    )


def _heap(sack: Sack) -> Html | None:
    if sack.total > _LARGEST_HEAP:
        return None
    words = sack.words
    return h("div.dice.heap", [[die(look(kind, words))] * count for kind, count in sack.counts])


def _verdict(sack: Sack) -> str:
    return " ".join(creation_faults(sack)) or f"{STARTING_DICE} characteristic dice: ready to play."


def _edit(draft: Draft, tab: str, tap: Tap, dice: Dice) -> tuple[Draft, str]:
    draft = update(draft, tap, dice)
    if tap.name in SACK_ACTIONS:
        return draft, edit_sentence(draft.sack, tap)
    if tap.name in ("name", "history"):
        return draft, ""
    return draft, f"{sack_sentence(draft.sack)} {_verdict(draft.sack)}"


def _start(options: Mapping[str, str]) -> DocumentState:
    return DocumentState(draft_of(ready_made(options.get("character", "Brand"))))


_LAYOUT = Layout(Draft, ("name", TEXT), ("sack", SACK), ("history", TEXT))
KIND: DocumentType[Draft] = DocumentType(
    "sack-builder",
    "Sack builder",
    "character",
    RecordFile("pyice-sack-builder", "character", _LAYOUT, version=1),
    _start({}).value,
    Draft("", Sack()),
    lambda draft: draft.name,
    _edit,
    lambda draft, tab: view(draft),
    lambda earlier, now: earlier,
    drafts=10,
)
WIDGET = replace(document_widget(KIND, draft_frame), start=_start, options=("character",))
