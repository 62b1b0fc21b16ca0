"""A guest's end of a live table of Ice. Here the conflict's buttons ask the referee's device."""

from dataclasses import replace
from typing import Any

from pyice.errors import RuleError
from pyice.ice.cast import Character
from pyice.ice.table.conflict_moves import PutBack
from pyice.ice.table.fields import line
from pyice.ice.table.flow_moves import ChooseDie, LastWords, UseIce
from pyice.ice.table.game import Game, Member
from pyice.ice.table.stone import stone_warning
from pyice.play.move import Move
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
from pyice.screens.table.parts import character_view
from pyice.screens.table.state import Table
from pyice.share.live import AWARD_WISH, SCENE_WISH
from pyice.share.table.live import MESSAGES
from pyice.widgets import controls as ui
from pyice.widgets.html import Child, h
from pyice.widgets.shell.frame import tab_button
from pyice.widgets.shell.live import guest
from pyice.widgets.shell.live.guest import asking, asking_move, joined
from pyice.widgets.shell.live.guest_view import LEAVE, seat_bar
from pyice.widgets.shell.live.seat import Visit
from pyice.widgets.shell.state import Question
from pyice.widgets.widget import Effect, Tap

ON_DEMAND, COMMON = True, guest
_TABS = (("", "tab", ""), ("character", "tab", "character"), ("chronicle", "read", "-1"))


class IceVisit(Visit):
    def turn(self) -> tuple[str, bool]:
        member = member_of(self)
        return turn_of(self.shown, member) if member and self.shown else ("", False)

    def character_view(self, table: Any, character: Character) -> Child:
        return character_view(character)

    def watching_view(self, table: Any, notices: Child) -> Child:
        assert self.shown is not None
        news = [h("p", text, " ", said) for text, said in self.shown.news]
        return big_screen(self.shown.game, notices, news, leave=ui.quiet("Leave", "show", "games"))

    def seated_view(self, table: Any, notices: Child) -> Child:
        tab, shown = table.chosen("tab"), self.shown
        assert shown is not None
        if tab == "chronicle":
            body = chronicle_tab(table, self)
        else:
            body = [character_tab(table, self, shown), LEAVE] if tab else play_tab(table, self, shown)
        tabs = [tab_button(name or "play", action, value, name == tab) for name, action, value in _TABS]
        return [seat_bar(self, f"{shown.game.name} · Scene {shown.game.scene}", tabs), notices, body]


def visit_of(table: Table) -> Visit:
    return IceVisit(MESSAGES)


def _playing(table: Table) -> tuple[Game, Member]:
    visit = joined(table)
    member = member_of(visit)
    if visit.shown is None or member is None:
        raise RuleError("You have no seat at this table.")
    return visit.shown.game, member


def _moving(table: Table, move: Move) -> Table:
    game, member = _playing(table)
    move.check_player(game, member.key)
    if not isinstance(move, UseIce):
        move.apply(game)  # what the rules refuse is refused at once
    return asking_move(table, move)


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
    return _moving(table, PutBack(member.name, seat.put_back))


def on_speak(table: Table, tap: Tap) -> Table:
    return _moving(table, move_for(_playing(table)[0], tap))


on_place_ice = on_speak


def on_choose_die(table: Table, tap: Tap) -> Table:
    return _moving(table, ChooseDie(_playing(table)[1].name, tap.value))


def on_use_ice(table: Table, tap: Tap) -> Table:
    game, member = _playing(table)
    move = UseIce(member.name, tap.numbers[0])
    warning = stone_warning(game, move)
    if warning and len(tap.numbers) == 1:
        return replace(
            table, question=Question(warning, "Go ahead", tap=Tap("use-ice", f"{move.shards}:1")), say=warning
        )
    return _moving(table, move)


def on_last_words(table: Table, tap: Tap) -> Table:
    return _moving(table, LastWords(_playing(table)[1].name, tap.field("text")))


def on_ask_scene(table: Table, tap: Tap) -> Table:
    return asking(table, SCENE_WISH, text=line(tap.field("text")))


def on_suggest(table: Table, tap: Tap) -> Table:
    word, _, key = tap.value.partition(" ")
    return asking(table, AWARD_WISH, who=key, text=word)
