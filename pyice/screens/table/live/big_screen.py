"""The players' view for a room. It never scrolls: `features/table.js` sets each pane's type to fit."""

from pyice.ice.table.conflicts import to_move
from pyice.ice.table.game import Game, Member
from pyice.ice.table.scenes import scene_title
from pyice.play.move import ONLOOKER
from pyice.screens.ice.board.board import turn_of
from pyice.screens.ice.board.cost import darkened, fall_sentences, fall_view, just_stone, stone_view
from pyice.screens.ice.board.sights import (
    drawn_dice,
    hands,
    newest_statement,
    queue,
    recap,
    speaker_card,
    stakes_view,
)
from pyice.screens.ice.parts.cards import character_card
from pyice.screens.ice.parts.dice import legend_of
from pyice.screens.ice.parts.sacks import sack_view
from pyice.screens.table.pictures import picture_of
from pyice.screens.table.previously import countdown_view, previously_card
from pyice.text import counted, listed
from pyice.widgets import controls as ui
from pyice.widgets.html import Child, Html, h
from pyice.widgets.shell.parts import words

# So many statements are shown on either side of the newest.
_BEFORE, _AFTER = 3, 4


def big_screen(
    game: Game,
    *notices: Child,
    taken: tuple[str, ...] | None = None,
    joining: Child = None,
    leave: Child = None,
) -> Html:
    """`game` is an onlooker's view. At a live table, `taken` has the keys of the characters on phones."""
    scene = game.this_scene
    place = ui.hint(" · ".join([text for text in (game.name, scene.place) if text]))
    top = h(
        "div.big-top", not has_ended(game) and h("h2", scene_title(game.scene, scene)), place, notices, leave
    )
    panes = _conflict(game) if game.conflict else _between_conflicts(game, taken, joining)
    return h(
        "div.live-big",
        _pane(top, stakes_view(game)),
        h("div.big-panes", panes),
        data_md_color_scheme="slate",
    )


def moment_sentences(game: Game) -> str:
    """For a screen reader: what the big screen is dwelling on."""
    stone = [f"{member.name} turns to stone." for member in just_stone(game)]
    return " ".join([*stone, *map(fall_sentences, darkened(game))])


def _pane(*children: Child, look: str | None = None) -> Html:
    return h("div.big-pane", h("div.big-fitted", children), class_=look)


def _conflict(game: Game) -> Child:
    conflict, spoken = game.under_way(), len(game.said)
    title = h("p.speaker", turn_of(game, ONLOOKER)[0])
    if conflict.step == "put-back":
        choosing = [member.name for member in to_move(game) if member.role == "player"]
        title = h("p.speaker", f"Still choosing: {listed(choosing)}" if choosing else "The referee will roll")
        draws = [drawn_dice(game, dice) for dice in conflict.conflictees]
        return _pane(title, h("div.big-cards", draws))
    if conflict.step == "place-ice":
        return _pane(title, h("div.big-cards", hands(conflict), data_tumble=True))
    if conflict.step == "done":
        return _pane(title, recap(game, has_dice=True))
    coming = queue(game, spoken + 1, spoken + 1 + _AFTER)
    if not spoken:
        return _pane(speaker_card(game), coming, look="narrow")
    earlier = spoken > 1 and recap(game, None, max(0, spoken - 1 - _BEFORE), spoken - 1)
    return [_pane(earlier, newest_statement(game), look="telling"), _pane(speaker_card(game), coming)]


def _between_conflicts(game: Game, taken: tuple[str, ...] | None, joining: Child) -> Child:
    scene, stone, fallen = game.this_scene, just_stone(game), darkened(game)
    outcome = [words(outcome.text) for outcome in scene.outcomes[-1:]]
    if stone or fallen:
        return _pane(
            outcome, h("div.big-cards", [*map(stone_view, stone), *map(fall_view, fallen)]), look="dark"
        )
    if game.scene > 1 or game.active:
        told: Child = [outcome or words(scene.opening), countdown_view(game)]
        story = _pane(picture_of(game), told if game.scene_has_begun else previously_card(game), look="story")
        return [story, _pane(sacks_view(game))]
    players, is_over = [member for member in game.cast if member.role == "player"], has_ended(game)
    awaited = [member for member in game.players if taken is not None and member.key not in taken]
    cast = h("div.big-cards.arriving", [_arriving(member, member in awaited, is_over) for member in players])
    if is_over:
        title = h("p.speaker", f"So ends game session {game.session - 1}")
        closing = _pane(picture_of(game), title, words(_last_told(game)), cast, look="story closing")
        return [closing, bool(awaited and joining) and _pane(joining)]
    opening = words(scene.opening.partition("\n\n")[0])
    return [_pane(picture_of(game), h("p.speaker", game.name), opening, look="story"), _pane(joining, cast)]


def _last_told(game: Game) -> str:
    """The last outcome or summary of the game session that has ended."""
    told: list[str] = []
    for scene in game.recent:
        if scene.session == game.session - 1:
            told += [outcome.text for outcome in scene.outcomes] + [scene.summary]
    return "".join([text for text in told if text][-1:])


def has_ended(game: Game) -> bool:
    """Whether a game session has ended, and the next has yet to begin."""
    return game.session > 1 and game.scene == 1 and not (game.scene_has_begun or game.conflict)


def _arriving(member: Member, is_awaited: bool, is_over: bool) -> Html:
    state = "is not here yet" if is_awaited else "is here"
    if is_over or member.stone:
        black = member.sack.black
        state = (
            "is stone"
            if member.stone
            else counted(black, "black die", "black dice")
            if black
            else "is still warm"
        )
    card = character_card(member.who, h("span.hint", state), is_stone=member.stone)
    return h("div", card, class_="awaited" if is_awaited and not is_over else "come")


def sacks_view(game: Game, but: str = "") -> Html:
    members = [member for member in game.cast if member.role == "player" and member.key != but]
    return h("ul.stack.sacks", [h("li", sack_card(member)) for member in members])


def sack_card(member: Member) -> Html:
    who = member.character
    sack = h("span.hint", "Turned to stone") if member.stone else sack_view(who.sack, None, legend_of(who))
    truths = who.truths and h("span.table-truths", who.truths, dir="auto")
    return character_card(who, sack, truths, is_stone=member.stone)
