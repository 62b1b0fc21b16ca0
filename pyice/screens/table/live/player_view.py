"""A seated player's three tabs. She has buttons only for what is hers to choose."""

from dataclasses import replace

from pyice.ice.table.fields import LINE_LENGTH
from pyice.ice.table.game import Game, Member
from pyice.screens.ice.board.board import board_view, own_folds, scene_die_view
from pyice.screens.ice.board.cost import darkened, falls_view, just_stone, last_words_view, stone_view
from pyice.screens.table.conflict import board_at
from pyice.screens.table.live.big_screen import sack_card, sacks_view
from pyice.screens.table.live.turns import member_of, whats_due
from pyice.screens.table.notebook import revealed_view
from pyice.screens.table.parts import character_view
from pyice.screens.table.pictures import picture_of
from pyice.screens.table.previously import countdown_view, kept_out_fold, previously_card, previously_fold
from pyice.screens.table.state import Table
from pyice.screens.table.story_view import story_view
from pyice.share.live import PublicState
from pyice.widgets import controls as ui
from pyice.widgets.html import Child, h
from pyice.widgets.shell.live.guest_view import chronicle_view
from pyice.widgets.shell.live.session import GuestSession
from pyice.widgets.shell.parts import heading, lazy_fold, words


def play_tab(table: Table, shown: PublicState[Game]) -> Child:
    seat, game = table.seat, table.game
    member = member_of(game, seat.actor)
    if member is None:
        return [heading("Your character is offstage"), sacks_view(game)]
    news = bool(shown.news) and h(
        "div.table-news", [[h("p", text), words(said)] for text, said in shown.news]
    )
    title, is_hers = whats_due(game, member, shown.is_ending)
    if member in game.awaiting_last_words:
        return last_words_view(seat, member)
    if game.conflict:
        return [news, board_view(replace(board_at(table), folds=_suggesting(table, game, member)))]
    if is_hers:
        return [heading(title), scene_die_view(seat), news, _suggesting(table, game, member)]
    return [news, _scene(table, game, member, heading(title))]


def _scene(table: Table, game: Game, member: Member, title: Child) -> Child:
    scene, due = game.this_scene, game.next_to_ask
    is_new_session = game.session > 1 and game.scene == 1 and not game.scene_has_begun
    wanted = ui.field("What would you like to see?", "text", data_limit=LINE_LENGTH)
    is_dwelling = just_stone(game) or darkened(game)
    return [
        not is_dwelling and picture_of(game),
        title,
        bool(scene.place) and ui.hint(scene.place),
        [words(outcome.text) for outcome in scene.outcomes[-1:]],
        [stone_view(other) for other in just_stone(game)],
        falls_view(table.seat),
        ui.disclosure("Opening words", words(scene.opening))
        if scene.opening and scene.outcomes
        else words(scene.opening),
        countdown_view(game),
        h("div.card", sack_card(member), role="group", aria_label="Your sack"),
        is_new_session and previously_card(game),
        h(
            "div.table-folds",
            ui.disclosure(
                "Ask for a scene",
                due is member and ui.hint("It is your turn to ask."),
                ui.one_field_form("ask-scene", wanted, "Ask"),
            ),
            own_folds(table.seat),
            _suggesting(table, game, member),
            not is_new_session and previously_fold(table, game),
            kept_out_fold(game),
        ),
    ]


def _suggesting(table: Table, game: Game, member: Member) -> Child:
    others = [other for other in game.players if other.key != member.key]

    def choices() -> Child:
        return [
            ui.chips(to.name, [ui.chip(word, "suggest", f"{word} {to.key}") for word in to.sack.words])
            for to in others
        ]

    return bool(others) and lazy_fold(table, "suggest", "Suggest an award", choices)


def character_tab(table: Table, visit: GuestSession, shown: PublicState[Game]) -> Child:
    who = visit.kept.character if visit.kept else None
    share = ui.quiet("Share", "share", "seat")
    own = who is not None and [
        h("div.table-row", heading(who.name), share),
        character_view(who),
        ui.hint("This phone keeps a copy, for when the referee is away."),
    ]
    return [
        own,
        h("h3", "The others"),
        sacks_view(shown.game, visit.own.seat),
        revealed_view(table, shown.game),
    ]


def chronicle_tab(table: Table, visit: GuestSession) -> Child:
    return [
        picture_of(table.game),
        chronicle_view(table, visit, "chronicle", lambda scenes: story_view(table, scenes, False)),
    ]
