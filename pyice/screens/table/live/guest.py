"""A guest's end of a live table of Ice. Here the conflict's buttons ask the referee's device."""

from collections.abc import Callable
from typing import Any

from pyice.ice.cast import Character
from pyice.ice.ready_made import ready_made
from pyice.ice.table.fields import line
from pyice.play.move import Move
from pyice.screens.ice.board.cost import darkened, fall_sentences
from pyice.screens.table.cast import card_list, choice_card, on_offer
from pyice.screens.table.conflict import BOARD_TAPS
from pyice.screens.table.live.big_screen import big_screen, has_ended, moment_sentences
from pyice.screens.table.live.giving_back import MISSING, moves_from
from pyice.screens.table.live.player_view import character_tab, chronicle_tab, play_tab
from pyice.screens.table.live.turns import member_of, whats_due
from pyice.screens.table.parts import character_view
from pyice.screens.table.state import Table
from pyice.share.live import AWARD_WISH, CLAIM, SCENE_WISH, PublicState
from pyice.share.table.live import MESSAGES
from pyice.widgets import controls as ui
from pyice.widgets import effects
from pyice.widgets.html import Child, h
from pyice.widgets.on_demand import load_module
from pyice.widgets.shell.frame import tab_button
from pyice.widgets.shell.live import guest
from pyice.widgets.shell.live.connection import HOLD_TAPS
from pyice.widgets.shell.live.guest import is_choosing, is_seated, joined
from pyice.widgets.shell.live.guest_view import LEAVE, DrawnSession, give_back_fold, seat_bar, taken_hint
from pyice.widgets.shell.live.session import GuestSession
from pyice.widgets.shell.parts import dock
from pyice.widgets.shell.router import Screen
from pyice.widgets.shell.state import T
from pyice.widgets.widget import Effect, Tap

ON_DEMAND = True
_NEWCOMER = "pyice.screens.table.live.newcomer"
_TABS = (("play", "show", "play"), ("character", "show", "character"), ("chronicle", "read", "-1"))
invited = guest.invited


class IceSession(DrawnSession):
    missing = MISSING

    def given_back(self, own: Character) -> list[Move]:
        return moves_from(self.known(), own)

    def turn(self) -> tuple[str, bool]:
        if self.shown is None:
            return "", False
        game = self.known()
        member = member_of(game, self.own.seat)
        if member is None:
            return moment_sentences(game), False
        if member in darkened(game) and member.answer is None and not self.shown.is_ending:
            return fall_sentences(member, True), True
        return whats_due(game, member, self.shown.is_ending)

    def noticed(self, table: T, before: GuestSession) -> T:
        """News stands above the board, so it moves whatever is under her finger."""
        was, now = before.shown, self.shown
        return table.doing(HOLD_TAPS) if was and now and now.game.conflict and was.news != now.news else table

    def choices_view(self, members: list[Any], shown: PublicState[Any]) -> Child:
        """Those who are at the table and free, then the ready-made ones, and last those who are taken."""
        seated = [
            (
                member.key in shown.taken,
                choice_card(
                    member.character, f"{member.name} is mine", "claim", member.key, taken_hint(member, shown)
                ),
            )
            for member in members
        ]
        made = [
            choice_card(who, f"{who.name} is mine", "claim-ready", who.name) for who in on_offer(shown.game)
        ]
        cards = [card for is_taken, card in seated if not is_taken] + made
        cards += [card for is_taken, card in seated if is_taken]
        return [card_list(cards), dock(ui.button("Make my own character", "show", "newcomer"))]

    def character_view(self, table: Any, character: Character) -> Child:
        return character_view(character)

    def watching_view(self, table: Any, notices: Child) -> Child:
        assert self.shown is not None
        shown, leave = self.shown, ui.quiet("Leave", "go-home", "games")
        # While the screen dwells on a moment, the news would only tell it twice.
        news = not (moment_sentences(shown.game) or has_ended(shown.game)) and [
            h("p.big-news", text, " ", said) for text, said in shown.news
        ]
        # A watcher's link cannot make the players', and is never sent it: the link to watch can be public.
        joining = ui.hint("To join, scan the code on the referee’s screen.")
        return big_screen(shown.game, notices, news, taken=shown.taken, joining=joining, leave=leave)

    def seated_view(self, table: T, notices: Child, view: Callable[[T], Child]) -> Child:
        game = self.known()
        tabs = [tab_button(name, action, value, name == table.screen) for name, action, value in _TABS]
        # A phone's bar has no room for both.
        within = game.name if game.session == 1 else f"Session {game.session}"
        return [seat_bar(self, f"{within} · Scene {game.scene}", tabs), notices, view(table)]


def new_session(table: Table) -> GuestSession:
    return IceSession(MESSAGES)


def on_join(table: Table, tap: Tap) -> Table:
    return guest.on_join(table, tap).doing(Effect("has-game", ("yes",)))


def on_claim(table: Table, tap: Tap) -> Table:
    return _claiming(table, tap, who=tap.value)


def on_claim_ready(table: Table, tap: Tap) -> Table:
    return _claiming(table, tap, character=ready_made(tap.value))


def _claiming(table: Table, tap: Tap, **whom: Any) -> Table:
    """That she is waiting is said at the top, far above the last card."""
    table = joined(table).asking(table, tap, CLAIM, text=line(tap.field("answer")), **whom)
    return table.doing(effects.reveal(".table"))


def on_ask_scene(table: Table, tap: Tap) -> Table:
    return joined(table).asking(table, tap, SCENE_WISH, text=line(tap.field("text")))


def on_suggest(table: Table, tap: Tap) -> Table:
    word, _, key = tap.value.partition(" ")
    return joined(table).asking(table, tap, AWARD_WISH, who=key, text=word)


def _play_screen(table: Table) -> Child:
    visit = joined(table)
    return visit.shown is not None and play_tab(table, visit.shown)


def _character_screen(table: Table) -> Child:
    visit = joined(table)
    return visit.shown is not None and [
        character_tab(table, visit, visit.shown),
        give_back_fold(table, visit),
        LEAVE,
    ]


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
    **BOARD_TAPS,
    "join": on_join,
    "claim": on_claim,
    "claim-ready": on_claim_ready,
    "ask-scene": on_ask_scene,
    "suggest": on_suggest,
}
EVENTS = guest.EVENTS
