"""Situations at the Table: one that comes by link or file, and the notebook going out as one."""

from dataclasses import replace

from pyice.codec.data import Data
from pyice.codec.files import file_name
from pyice.ice.table.campaign import new_campaign
from pyice.ice.table.notebook import SCENE
from pyice.ice.table.preparing import adding, running, situation_of
from pyice.ice.table.situation import Situation
from pyice.play.authority import take_now
from pyice.screens.table.games import begun, ways_view
from pyice.screens.table.pictures import picture
from pyice.screens.table.state import Table
from pyice.share.ice.situations import read_situation, read_situation_file, situation_text
from pyice.text import clean_name, counted, listed
from pyice.widgets import controls as ui
from pyice.widgets import effects
from pyice.widgets.html import Child, h
from pyice.widgets.shell import saving
from pyice.widgets.shell.game_files import pieces_reader
from pyice.widgets.shell.game_list import fresh_name
from pyice.widgets.shell.moves import moved_on
from pyice.widgets.shell.parts import dock, heading, words
from pyice.widgets.shell.router import Screen, brought_by_link
from pyice.widgets.widget import Tap

ON_DEMAND = True


def from_link(table: Table, tap: Tap, data: Data) -> Table:
    with data:
        return _arrived(table, tap, read_situation(data))


def from_file(table: Table, tap: Tap) -> Table:
    return _arrived(replace(table, link=""), tap, read_situation_file(tap.text, pieces_reader(tap.store)))


def on_fetched(table: Table, tap: Tap) -> Table:
    """One that she chose on the first screen, unless she has left that since."""
    if table.screen != "games":
        return table
    return _arrived(replace(table, link=""), tap, read_situation_file(tap.text), table.chosen("way"))


def _arrived(table: Table, tap: Tap, situation: Situation, way: str | None = None) -> Table:
    """It begins at once if there is nothing to ask: the `way` of playing is known, and it is new here."""
    situation = replace(situation, name=clean_name(situation.name))
    new_campaign(*running(situation, situation.name))  # what the rules refuse is refused now
    table = replace(saving.listed(table, table, tap.store), situation=situation)
    is_new = situation.name not in [game.name for game in table.library.listings]
    if is_new and (situation.solo or way is not None):
        return on_run_situation(replace(table, link=""), tap)
    table = replace(table.without("way").showing("situation"), say=f"Run {situation.name}?")
    return table.choosing("way", way) if way else table


def situation_screen(table: Table) -> Child:
    situation = table.situation
    assert situation is not None  # or this screen would have been left
    earlier = [game for game in table.library.readable if game.name == situation.name][:1]
    scenes = [entry for entry in situation.notebook if entry.kind == SCENE]
    can_add = table.campaign is not None and not situation.solo
    add = can_add and ui.button(f"Add it to {table.game.name}", "add-situation")
    return [
        situation.picture and picture(situation.picture),
        heading(situation.name),
        h(
            "p",
            f"It comes with {_contents(situation)}.",
            bool(table.library.listings) and " Your other games are kept.",
        ),
        not situation.solo and ways_view(table),
        table.campaign is None and [[h("h3", scene.name), words(scene.text)] for scene in scenes[:1]],
        [ui.hint(f"You have begun it already. {game.about}. Last changed {game.when}.") for game in earlier],
        ui.actions(bool(earlier) and ui.button("Begin it again", "run-situation"), add),
        dock(
            ui.button("No, thanks", "show", "play"),
            ui.primary("Go on with it", "open-game", earlier[0].key)
            if earlier
            else ui.primary("Begin a new game", "run-situation"),
        ),
    ]


def _contents(situation: Situation) -> str:
    """In numbers alone, as a player may be looking."""
    counts = [
        (len(situation.players) + len(situation.characters), "character", "characters"),
        (len(situation.mooks), "mook", "mooks"),
        (len(situation.notebook), "entry for the notebook", "entries for the notebook"),
    ]
    return listed([counted(*count) for count in counts if count[0]]) or "nothing"


def on_run_situation(table: Table, tap: Tap) -> Table:
    situation = table.situation
    if situation is None:
        return table
    table = table.without("way") if situation.solo else table
    table = begun(table, tap, *running(situation, fresh_name(table, situation.name)))
    return replace(table, say=f"{table.game.name} begins.")


def on_add_situation(table: Table, tap: Tap) -> Table:
    return added(table, tap, table.situation) if table.situation else table


def added(table: Table, tap: Tap, situation: Situation) -> Table:
    """All of it or, if the game has no room, none."""
    campaign = table.open
    for move in adding(table.game, situation):
        campaign = take_now(campaign, move, tap.dice)
    then = "notebook" if situation.notebook else "cast" if situation.players else "offstage"
    return moved_on(table, campaign, then).telling(f"Added: {_contents(situation)}.")


def on_export_situation(table: Table, tap: Tap) -> Table:
    name = file_name(table.game.name, "situation.json")
    text = situation_text(situation_of(table.game))
    return table.doing(effects.download(name, text))


SCREENS = {
    "situation": Screen(
        situation_screen,
        lambda table: table.situation,
        saving.listed,
        fragment=brought_by_link,
        is_apart=True,
        is_passing=True,
    )
}
TAPS = {
    "run-situation": on_run_situation,
    "add-situation": on_add_situation,
    "export-situation": on_export_situation,
}
EVENTS = {"situation-fetched": on_fetched}
