"""A guest makes her own character, in the Table's editor, and asks the referee to admit her."""

from pyice.ice.cast import Character
from pyice.ice.table.fields import prose
from pyice.screens.table import editor
from pyice.screens.table.state import Table
from pyice.share.live import CLAIM
from pyice.widgets import controls as ui
from pyice.widgets.html import Child
from pyice.widgets.shell.live.guest import joined
from pyice.widgets.shell.parts import dock, heading
from pyice.widgets.widget import Tap

ON_DEMAND = True


def newcomer_screen(table: Table) -> Child:
    return [
        ui.button("‹ Back", "show", "play", class_="quiet table-back", aria_label="Back"),
        heading("Your character"),
        editor.character_form(table),
        dock(ui.primary("Ask to join", "claim-made", form=editor.FORM)),
    ]


def on_claim_made(table: Table, tap: Tap) -> Table:
    made = editor.drafted(table, tap)
    character = Character(made["name"], made["sack"], prose(made["history"]), made["truths"], made["colours"])
    return joined(table).asking(table.showing("play"), tap, CLAIM, character=character)


TAPS = {**editor.TAPS, "claim-made": on_claim_made}
