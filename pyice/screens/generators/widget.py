"""The generators on a page of their own, with a link that takes the result to the Table."""

from pyice.dice import SeededDice
from pyice.errors import PyiceError
from pyice.screens.generators import generator
from pyice.screens.generators.generator import Generated
from pyice.share.ice.links import character_link
from pyice.share.ice.situations import situation_link
from pyice.widgets.controls import actions
from pyice.widgets.html import Html, h, join, site_link
from pyice.widgets.widget import Widget


def _view(state: Generated) -> Html:
    return join(generator.view(state), _to_the_table(state))


def _to_the_table(state: Generated) -> Html | None:
    try:
        made = generator.as_situation(state)
    except PyiceError:
        return None  # the view says why
    link = character_link(made.characters[0]) if state.kind == "character" else situation_link(made)
    return actions(h("a.button.primary", "Take it to the Table", href=site_link(f"table/#{link}")))


WIDGET = Widget(
    "generators",
    "Generators",
    lambda options: generator.start("shard", SeededDice(1)),
    generator.update,
    _view,
    generator.announce,
)
