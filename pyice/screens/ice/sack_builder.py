"""Making a character: ready-made or from nothing, checked against the rules as it goes."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from pyice.codec.schema import TEXT, Layout
from pyice.ice.cast import Character
from pyice.ice.colours import Colours, clean_colours
from pyice.ice.notation.titles import TRUTHS
from pyice.ice.notation.write import format_sack
from pyice.ice.ready_made import READY_MADE, ready_made
from pyice.ice.sack import STARTING_DICE, Sack, creation_faults
from pyice.screens.ice.parts.colour_chooser import (
    COLOUR_ACTION,
    choose_colour,
    colour_chooser,
    colours_sentence,
)
from pyice.screens.ice.parts.dice import Legend, look, sack_legend
from pyice.screens.ice.parts.emblems import emblem
from pyice.screens.ice.parts.sack_editor import SACK_ACTIONS, edit_sack, edit_sentence, sack_editor
from pyice.screens.ice.parts.sacks import ready_made_chips, sack_picture, sack_sentence
from pyice.screens.ice.parts.short_odds import short_form
from pyice.screens.ice.pasted.sacks import pasted_sack
from pyice.share.ice.links import COLOURS, SACK, character_link
from pyice.store.record_file import RecordFile
from pyice.text import clean_name, tidy
from pyice.widgets.autosave import Autosaved, AutosavedKind
from pyice.widgets.controls import chip, disclosure, field, form, hint, name_field, submit, text_area
from pyice.widgets.dice import die
from pyice.widgets.html import Html, h, join
from pyice.widgets.widget import Tap

# A heap of more dice than this says nothing that the counts do not.
_LARGEST_HEAP = 60


@dataclass(frozen=True)
class Draft:
    """A character in the making, whose name may still be blank."""

    name: str
    sack: Sack
    history: str = ""
    truths: str = ""
    colours: Colours = ()

    def __post_init__(self) -> None:
        object.__setattr__(self, "colours", clean_colours(self.colours, self.sack))


def draft_of(character: Character) -> Draft:
    return Draft(character.name, character.sack, character.history, character.truths, character.colours)


def update(draft: Draft, tap: Tap) -> Draft:
    if tap.name in SACK_ACTIONS:
        return replace(draft, sack=edit_sack(draft.sack, tap))
    if tap.name == COLOUR_ACTION:
        return replace(draft, colours=choose_colour(draft.sack, draft.colours, tap))
    if tap.name == "ready-made":
        return draft_of(ready_made(tap.value))
    if tap.name == "blank":
        return Draft("", Sack())
    if tap.name == "name":
        return replace(draft, name=tidy(tap.text) and clean_name(tap.text))
    if tap.name == "history":
        return replace(draft, history=tap.text)
    if tap.name == "truths":
        return replace(draft, truths=tap.text)
    if tap.name == "paste":
        return _pasted(draft, tap.field("text"))
    raise tap.unknown()


def _pasted(draft: Draft, text: str) -> Draft:
    found = pasted_sack(text)
    if isinstance(found, Sack):
        return replace(draft, sack=found)
    is_only_dice = found == Character(found.name, found.sack)
    return replace(draft, sack=found.sack) if is_only_dice and found.name == draft.name else draft_of(found)


def view(draft: Draft) -> Html:
    sack, legend = draft.sack, sack_legend(draft.sack, draft.colours)
    chosen = draft.name if any(draft == draft_of(who) for who in READY_MADE) else ""
    typed = text_area("A sack, or a name and a sack", "text", format_sack(sack), rows=2, spellcheck="false")
    pasting = [typed, hint("Such as “Ada: Sword 12, Wit 8”."), submit("Use it")]
    build = Character(draft.name or "Your sack", sack, colours=draft.colours)
    return join(
        ready_made_chips("Start from", chosen, chip("Nothing", "blank", "", draft == Draft("", Sack()))),
        h("div.illustrated", emblem(draft.name), name_field("Name", "name", draft.name, data_action="name")),
        text_area("History", "history", draft.history, data_action="history"),
        # Only a character who has been played has any.
        bool(draft.truths) and field(TRUTHS, "truths", draft.truths, data_action="truths"),
        sack_editor(sack, 0, legend),
        colour_chooser(sack, draft.colours),
        h(
            "div.card.illustrated",
            sack_picture(sack),
            h("div.stack.tight", _heap(sack, legend), h("p", _verdict(sack))),
        ),
        short_form(sack, fragment=character_link(build)),
        disclosure("Type or paste a sack", form("paste", pasting, class_="stack tight")),
    )


def _heap(sack: Sack, legend: Legend) -> Html | None:
    if sack.total > _LARGEST_HEAP:
        return None
    return h("div.dice.heap", [[die(look(kind, legend))] * count for kind, count in sack.counts])


def _verdict(sack: Sack) -> str:
    return " ".join(creation_faults(sack)) or f"{STARTING_DICE} characteristic dice: ready to play."


def _edit(draft: Draft, tap: Tap) -> tuple[Draft, str]:
    draft = update(draft, tap)
    if tap.name in SACK_ACTIONS:
        return draft, edit_sentence(draft.sack, tap)
    if tap.name == COLOUR_ACTION:
        return draft, colours_sentence(draft.sack, draft.colours)
    if tap.name in ("name", "history", "truths"):
        return draft, ""
    return draft, f"{sack_sentence(draft.sack)} {_verdict(draft.sack)}"


def _is_another(before: Draft, after: Draft, tap: Tap) -> bool:
    return tap.name in ("ready-made", "blank") or (tap.name == "paste" and after.name != before.name)


def _start(options: Mapping[str, str]) -> Autosaved:
    return Autosaved(draft_of(ready_made(options.get("character", "Brand"))))


_LAYOUT = Layout(
    Draft, ("name", TEXT), ("sack", SACK), ("history", TEXT), ("truths", TEXT, ""), ("colours", COLOURS, ())
)
KIND: AutosavedKind[Draft] = AutosavedKind(
    "sack-builder",
    "Sack builder",
    "character",
    RecordFile("pyice-sack-builder", "character", _LAYOUT, version=1),
    _start({}).value,
    lambda draft: draft.name,
    _edit,
    most_kept=50,
    is_another=_is_another,
    stock=(Draft("", Sack()), *[draft_of(character) for character in READY_MADE]),
)
WIDGET = replace(
    KIND.widget(lambda state: KIND.framed(state, view(state.value))), start=_start, options=("character",)
)
