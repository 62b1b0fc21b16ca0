"""A seated player's three tabs. She has buttons only for what is hers to choose."""

from pyice.codec.json_text import digest
from pyice.errors import PyiceError
from pyice.ice.table.conflict_moves import PutBack
from pyice.ice.table.conflicts import as_it_stands
from pyice.ice.table.fields import LINE_LENGTH, PROSE_LENGTH
from pyice.ice.table.game import Game, Member
from pyice.ice.table.scenes import scene_title
from pyice.screens.ice.parts.dice import legend_of
from pyice.screens.ice.parts.put_back import draw_view
from pyice.screens.ice.parts.queue import turn_view
from pyice.screens.ice.parts.sacks import sack_view
from pyice.screens.table.live.big_screen import draws_view, sacks_view
from pyice.screens.table.notebook import revealed_view
from pyice.screens.table.parts import character_view, word_chips
from pyice.screens.table.previously import countdown_view, kept_out_fold, previously_card, previously_fold
from pyice.screens.table.state import Table
from pyice.screens.table.steps import hands, placing_step, queue, recap, stakes_view
from pyice.screens.table.story_view import story_view
from pyice.share.live import MOVE, PublicState
from pyice.text import counted
from pyice.widgets import controls as ui
from pyice.widgets.html import Child, h
from pyice.widgets.shell.live.guest_view import chronicle_view
from pyice.widgets.shell.live.session import GuestSession
from pyice.widgets.shell.parts import dock, heading, lazy_fold, words


def member_of(visit: GuestSession) -> Member | None:
    """Her character, if she has a seat and it is onstage."""
    found: list[Member] = (
        [one for one in visit.shown.game.cast if one.key == visit.own.seat] if visit.shown else []
    )
    return found[0] if found else None


def turn_of(shown: PublicState[Game], member: Member) -> tuple[str, bool]:
    """What is due, and whether she has something to do, or soon will."""
    game, conflict = shown.game, shown.game.conflict
    if member.stone and member.last_words is None:
        return "You turn to stone", True
    if conflict is None:
        is_hers = shown.is_ending and not member.stone
        return "Your die for this scene" if is_hers else scene_title(game.scene, game.this_scene), is_hers
    if conflict.step == "put-back":
        is_hers = member.name in [seat.name for seat in conflict.conflictees]
        return "Your draw" if is_hers else "The others put back", is_hers
    if conflict.placing is not None:
        placing = conflict.hands[conflict.placing].name
        return "Your Ice" if placing == member.name else f"{placing} places Ice", placing == member.name
    due = [one.speaker for one in conflict.order.statements[len(game.said) : len(game.said) + 2]]
    if member.name in due:
        return "You speak now" if due[0] == member.name else f"You speak next, after {due[0]}", True
    return f"{due[0]} speaks" if due else "The referee narrates", False


def choice_key(game: Game, member: Member) -> str:
    """Names her draw, so that a choice made for one is never applied to another."""
    drawn = game.under_way().conflictees[game.seat_of(member.name)].drawn
    return f"back {game.conflicts} {digest(' '.join(drawn), 6)}"


def as_she_has_it(table: Table, game: Game, member: Member) -> Game:
    """With the dice that she has tapped, and not yet settled, put back."""
    chosen = table.chosen(choice_key(game, member))
    try:
        return PutBack(member.name, tuple(map(int, chosen.split(",")[1:]))).apply(game) if chosen else game
    except PyiceError:
        return game


def play_tab(table: Table, visit: GuestSession, shown: PublicState[Game]) -> Child:
    member, game = member_of(visit), shown.game
    if member is None:
        return [heading("Your character is offstage"), sacks_view(game)]
    news = bool(shown.news) and h(
        "div.table-news", [[h("p", text), words(said)] for text, said in shown.news]
    )
    # One move at a time: its buttons go until the referee's device has answered.
    can_move = not any(asked.kind == MOVE for asked in visit.state.asks)
    title = heading(turn_of(shown, member)[0])
    if member.stone and member.last_words is None:
        entry = ui.text_area(
            "How does it happen? That is yours alone to tell.", "text", data_limit=PROSE_LENGTH
        )
        return [
            title,
            can_move
            and ui.form("last-words", entry, ui.submit("It has been told", class_="primary"), class_="stack"),
        ]
    if game.conflict:
        return [
            stakes_view(game),
            title,
            _conflict(table, game, member, can_move),
            news,
            _suggesting(table, game, member),
        ]
    if shown.is_ending and not member.stone:
        chips = word_chips(member.character, "choose-die", chosen=member.scene_die)
        return [
            title,
            ui.chips("If you were active in it, add one die of your choice", chips),
            _suggesting(table, game, member),
        ]
    return [news, _scene(table, game, member, title, can_move)]


def _conflict(table: Table, game: Game, member: Member, can_move: bool) -> Child:
    conflict = game.under_way()
    if conflict.step == "put-back":
        is_in = member.name in [seat.name for seat in conflict.conflictees]
        return [is_in and _putting_back(table, game, member, can_move), draws_view(game, member.name)]
    if conflict.placing is not None:
        is_hers = conflict.hands[conflict.placing].name == member.name
        return placing_step(conflict) if is_hers and can_move else hands(conflict)
    due = conflict.next_statement
    if due is None:
        return recap(game)
    key = f"words-{game.conflicts}-{len(game.said)}"
    box = ui.text_area("Your statement, if you would like to type it", key, rows=2, data_limit=PROSE_LENGTH)
    return [
        due.speaker == member.name and can_move and ui.form("speak", turn_view(conflict, box), value=key),
        queue(table, game),
    ]


def _putting_back(table: Table, game: Game, member: Member, can_move: bool) -> Child:
    hers, seat = as_she_has_it(table, game, member), game.seat_of(member.name)
    is_settled = (
        member.name in game.settled
        and hers.under_way().conflictees[seat] == game.under_way().conflictees[seat]
    )
    return [
        ui.hint(
            "The referee has your choice, and will roll."
            if is_settled
            else "Tap a die to save it for later, then say that you have chosen."
        ),
        h("div.card", draw_view(as_it_stands(hers), seat)),
        can_move and not is_settled and dock(ui.primary("That is my choice", "settle")),
    ]


def _scene(table: Table, game: Game, member: Member, title: Child, can_move: bool) -> Child:
    scene, who, due = game.this_scene, member.character, game.next_to_ask
    is_new_session = game.scene == 1 and not game.scene_has_begun
    wanted = ui.field("What would you like to see?", "text", data_limit=LINE_LENGTH)
    uses = [
        ui.chip(counted(shards, "shard"), "use-ice", shards) for shards in range(1, min(who.sack.ice, 30) + 1)
    ]
    using = [
        ui.hint("For a task that nobody opposes. Each shard rolls a die, and each six adds a black die."),
        ui.chips("Use", uses),
    ]
    return [
        title,
        bool(scene.place) and ui.hint(scene.place),
        words(scene.opening),
        [words(outcome.text) for outcome in scene.outcomes[-1:]],
        countdown_view(game),
        h(
            "div.card.stack.tight",
            h("p.label", "Your sack"),
            sack_view(who.sack, None, legend_of(who)),
            who.truths and h("p.table-truths", who.truths, dir="auto"),
        ),
        is_new_session and previously_card(game),
        h(
            "div.table-folds",
            ui.disclosure(
                "Ask for a scene",
                due is member and ui.hint("It is your turn to ask."),
                ui.one_field_form("ask-scene", wanted, "Ask"),
            ),
            bool(uses) and can_move and not member.stone and ui.disclosure("Use your Ice", using),
            _suggesting(table, game, member),
            not is_new_session and previously_fold(table, game),
            kept_out_fold(game),
        ),
    ]


def _suggesting(table: Table, game: Game, member: Member) -> Child:
    others = [one for one in game.players if one.key != member.key]

    def choices() -> Child:
        return [
            ui.chips(one.name, [ui.chip(word, "suggest", f"{word} {one.key}") for word in one.sack.words])
            for one in others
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
    return chronicle_view(table, visit, "chronicle", lambda scenes: story_view(table, scenes, False))
