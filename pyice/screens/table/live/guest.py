"""A guest's end of a live table of Ice. Here the conflict's buttons ask the referee's device."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from pyice.errors import RuleError
from pyice.ice.cast import Character
from pyice.ice.table.conflict_moves import PutBack
from pyice.ice.table.fields import line
from pyice.ice.table.flow_moves import ChooseDie, LastWords, UseIce
from pyice.ice.table.game import Game, Member
from pyice.screens.ice.board.announce import move_sentences
from pyice.screens.ice.board.controller import move_for
from pyice.screens.table.live.big_screen import big_screen
from pyice.screens.table.live.player_view import (
    as_she_has_it,
    character_tab,
    choice_key,
    chronicle_tab,
    member_of,
    play_tab,
    turn_of,
)
from pyice.screens.table.moves import take
from pyice.screens.table.parts import character_view
from pyice.screens.table.state import Table
from pyice.share.live import AWARD_WISH, SCENE_WISH
from pyice.share.table.live import MESSAGES
from pyice.widgets import controls as ui
from pyice.widgets.html import Child, h
from pyice.widgets.on_demand import load_module
from pyice.widgets.shell.frame import tab_button
from pyice.widgets.shell.live import guest
from pyice.widgets.shell.live.guest import is_choosing, is_seated, joined
from pyice.widgets.shell.live.guest_view import LEAVE, seat_bar
from pyice.widgets.shell.live.session import GuestSession
from pyice.widgets.shell.router import Screen
from pyice.widgets.shell.state import T
from pyice.widgets.widget import Effect, Tap

ON_DEMAND = True
_NEWCOMER = "pyice.screens.table.live.newcomer"
_TABS = (("play", "show", "play"), ("character", "show", "character"), ("chronicle", "read", "-1"))
invited = guest.invited


class IceSession(GuestSession):
    def turn(self) -> tuple[str, bool]:
        member = member_of(self)
        return turn_of(self.shown, member) if member and self.shown else ("", False)

    def character_view(self, table: Any, character: Character) -> Child:
        return character_view(character)

    def watching_view(self, table: Any, notices: Child) -> Child:
        assert self.shown is not None
        news = [h("p", text, " ", said) for text, said in self.shown.news]
        return big_screen(self.shown.game, notices, news, leave=ui.quiet("Leave", "go-home", "games"))

    def seated_view(self, table: T, notices: Child, view: Callable[[T], Child]) -> Child:
        game = self.known()
        tabs = [tab_button(name, action, value, name == table.screen) for name, action, value in _TABS]
        return [seat_bar(self, f"{game.name} · Scene {game.scene}", tabs), notices, view(table)]


def new_session(table: Table) -> GuestSession:
    return IceSession(MESSAGES)


def _playing(table: Table) -> tuple[Game, Member]:
    visit = joined(table)
    member = member_of(visit)
    if visit.shown is None or member is None:
        raise RuleError("You have no seat at this table.")
    return table.game, member


def on_join(table: Table, tap: Tap) -> Table:
    return guest.on_join(table, tap).doing(Effect("has-game", ("yes",)))


def on_put_back(table: Table, tap: Tap) -> Table:
    """Her choice stays on her phone until she settles it."""
    game, member = _playing(table)
    move = move_for(as_she_has_it(table, game, member), tap)
    assert isinstance(move, PutBack)
    move.check_player(game, member.key)
    said = move_sentences(move.apply(game).under_way(), tap)
    return replace(
        table.choosing(choice_key(game, member), ",".join(map(str, (-1, *move.indexes)))), say=said
    )


def on_settle(table: Table, tap: Tap) -> Table:
    game, member = _playing(table)
    seat = as_she_has_it(table, game, member).under_way().conflictees[game.seat_of(member.name)]
    return take(table, tap, PutBack(member.name, seat.put_back))


def on_speak(table: Table, tap: Tap) -> Table:
    return take(table, tap, move_for(_playing(table)[0], tap))


def on_choose_die(table: Table, tap: Tap) -> Table:
    return take(table, tap, ChooseDie(_playing(table)[1].name, tap.value))


def on_use_ice(table: Table, tap: Tap) -> Table:
    return take(table, tap, UseIce(_playing(table)[1].name, tap.number))


def on_last_words(table: Table, tap: Tap) -> Table:
    return take(table, tap, LastWords(_playing(table)[1].name, tap.field("text")))


def on_ask_scene(table: Table, tap: Tap) -> Table:
    return joined(table).asking(table, tap, SCENE_WISH, text=line(tap.field("text")))


def on_suggest(table: Table, tap: Tap) -> Table:
    word, _, key = tap.value.partition(" ")
    return joined(table).asking(table, tap, AWARD_WISH, who=key, text=word)


def _play_screen(table: Table) -> Child:
    visit = joined(table)
    return visit.shown is not None and play_tab(table, visit, visit.shown)


def _character_screen(table: Table) -> Child:
    visit = joined(table)
    return visit.shown is not None and [character_tab(table, visit, visit.shown), LEAVE]


SCREENS = {
    "play": Screen(_play_screen),
    "character": Screen(_character_screen, is_seated),
    "chronicle": Screen(lambda table: chronicle_tab(table, joined(table)), is_seated),
    "newcomer": Screen(
        lambda table: load_module(_NEWCOMER).newcomer_screen(table), is_choosing, modules=(_NEWCOMER,)
    ),
}
TAPS = {
    **guest.TAPS,
    "join": on_join,
    "put-back": on_put_back,
    "settle": on_settle,
    "speak": on_speak,
    "choose-die": on_choose_die,
    "use-ice": on_use_ice,
    "last-words": on_last_words,
    "ask-scene": on_ask_scene,
    "suggest": on_suggest,
    "place-ice": on_speak,
}
EVENTS = guest.EVENTS
