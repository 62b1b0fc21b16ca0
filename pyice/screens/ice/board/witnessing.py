"""Asking a dice bot to witness a throw, and showing a reader what to compare with its post."""

from pyice.ice.conflict import Conflict
from pyice.ice.table.chronicle import faces_text
from pyice.ice.table.conflict_moves import Draw, Roll
from pyice.ice.witness import BOTH, ROLL, SetUp, Witness, throws
from pyice.share.ice.witnessing import THROWN, asked_for, read_answer, unchecked
from pyice.widgets import controls as ui
from pyice.widgets.html import Child, Html, h, site_link
from pyice.widgets.widget import Tap


def asking_view(set_up: SetUp, *below: Child) -> Html:
    """A line to copy, and a field for the answer. The form sends "witness", with the throw as its value."""
    line = ui.field(f"For {THROWN[set_up.throw]}, have a bot roll", "", set_up.bot_line, readonly=True)
    answer = ui.text_area("Paste its answer, or type its six numbers", "answer", rows=2, spellcheck="false")
    return h(
        "div.stack",
        h("div.beside", line, ui.button("Copy", "copy", set_up.bot_line)),
        ui.hint(
            "Roll it in the thread, with the code as its comment. ",
            h("a", "How it works", href=site_link("about/fairness/#witnessed")),
        ),
        ui.form("witness", answer, below, value=set_up.throw, class_="stack", id=f"witness-{set_up.throw}"),
    )


def witnessed_move(set_up: SetUp, tap: Tap) -> Draw | Roll:
    """The move that that form asks for."""
    numbers = read_answer(tap.field("answer"), set_up)
    return (
        Roll(numbers=numbers) if set_up.throw == ROLL else Draw(numbers=numbers, at_once=set_up.throw == BOTH)
    )


def comparing_view(conflict: Conflict, witness: Witness, hidden: tuple[int, ...] = ()) -> Html | None:
    rows = [
        h(
            "li",
            f"For {asked_for(set_up, witness)}: ",
            h("code", set_up.code),
            " and ",
            h("br"),
            h("code", faces_text(numbers)),
        )
        for set_up, numbers in throws(conflict, witness, hidden)
    ]
    if not rows:
        return None
    return h(
        "section.card.stack.tight.witnessed",
        h("p", h("b", "These dice follow from a dice bot’s numbers."), " Compare with its post:"),
        h("ul.stack.tight", rows),
        ui.hint(
            "The numbers may be in any order. The bot should have been asked once, and only once. ",
            h("a", "What this shows", href=site_link("about/fairness/#shows")),
        ),
        [ui.warning(text) for text in unchecked(conflict, witness, hidden)],
        aria_label="Witnessed dice",
    )
