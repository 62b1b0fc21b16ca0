"""The referee's end of a live table of Ice."""

from dataclasses import replace
from typing import Any

from pyice.errors import RuleError
from pyice.ice.cast import Character
from pyice.ice.table.campaign import Campaign
from pyice.ice.table.cast_moves import Join, joining
from pyice.ice.table.chronicle import for_players, tell
from pyice.ice.table.conflict_moves import CallOff
from pyice.ice.table.conflicts import awaited
from pyice.ice.table.fields import line
from pyice.ice.table.flow_moves import Award
from pyice.ice.table.game import Game
from pyice.ice.table.story_moves import SetScene
from pyice.play.log import Entry
from pyice.screens.table.cast import with_answer
from pyice.screens.table.excerpts import excerpt_at
from pyice.screens.table.games import present_link
from pyice.screens.table.live.turns import member_of, whats_due
from pyice.screens.table.moves import headline, take, unusual_sack
from pyice.screens.table.parts import character_view
from pyice.screens.table.pictures import picture_of
from pyice.screens.table.state import Table
from pyice.share.live import AWARD_WISH, SCENE_WISH, Ask, PublicState
from pyice.share.table.live import MESSAGES
from pyice.text import listed
from pyice.widgets import controls as ui
from pyice.widgets.html import Child, Html, h
from pyice.widgets.shell.live import host
from pyice.widgets.shell.live.host_view import DrawnHosting
from pyice.widgets.shell.live.hosting import Hosting
from pyice.widgets.shell.live.invitation import Wish
from pyice.widgets.shell.parts import words
from pyice.widgets.shell.state import Excerpt
from pyice.widgets.widget import Tap

ON_DEMAND = True
# Characters of the story that go with every state, and of each text if there are more.
_MOST_SENT, _SHORTENED = 20_000, 100
_LAST_SAID = 6


class IceHosting(DrawnHosting):
    meanwhile = " To reach the players meanwhile, tick “By post” under Game and send them links."

    def characters(self, game: Game) -> list[tuple[str, Character]]:
        return [(member.key, member.character) for member in game.cast if member.role == "player"]

    def view(self, campaign: Campaign) -> Game:
        return _shortened(Hosting.view(self, campaign))

    def news(self, entry: Entry[Game]) -> tuple[tuple[str, str], ...] | None:
        lines = for_players(tell(entry))
        # The board shows the rest of what happens in a conflict, but it is gone once that is called off.
        told = [said for said in lines if isinstance(entry.move, CallOff) or not (said.within or said.part)]
        return tuple([(headline(entry.move, said), said.words) for said in told]) if lines else None

    def picture(self, game: Game) -> Child:
        return picture_of(game)

    def excerpt(self, campaign: Campaign, start: int | None, length: int) -> Excerpt:
        return excerpt_at(campaign, start, True, length)

    def noted(self, table: Any, tap: Tap, claim: Ask) -> Any:
        who = claim.character or dict(self.characters(table.game))[claim.who]
        return with_answer(table, tap, who, claim.text)

    def joined(self, table: Any, tap: Tap, character: Character) -> Any:
        return take(table, tap, joining(replace(character, name=table.game.free_name(character.name))))

    def newcomer_view(self, table: Any, character: Character) -> Child:
        remark = unusual_sack(Join(character.name, "player", character.sack))
        return [
            ui.disclosure("Sack and history", character_view(character)),
            bool(remark) and ui.hint(remark),
        ]

    def wish(self, game: Game, seat: str, asked: Ask) -> Wish:
        if asked.kind == SCENE_WISH:
            return Wish(seat, line(asked.text))
        to = {member.key: member for member in game.players}.get(asked.who)
        if asked.kind != AWARD_WISH or to is None:
            raise RuleError("That cannot be done here.")
        # This refuses a word that is not hers.
        Award(to.name, line(asked.text), "evocative").apply(game)
        return Wish(seat, line(asked.text), asked.who)

    def wishes_view(self, table: Any, wishes: tuple[Wish, ...]) -> Child:
        game = table.game
        return table.screen == "play" and [
            _wish(game, wish) for wish in wishes if wish.to or not game.conflict
        ]

    def step(self, game: Game) -> object:
        return game.conflict and (game.conflict.spoken, game.conflict.hands)

    def awaited(self, game: Game, seats: list[str]) -> str:
        if game.conflict is None or game.conflict.step != "put-back":
            return ""
        waiting = [member.name for member in awaited(game) if member.key in seats]
        return f"waiting for {listed(waiting)}" if waiting else "every phone has chosen"

    def due(self, shown: PublicState[Game], seat: str) -> str:
        game, member = shown.game, member_of(shown.game, seat)
        if member is None:
            return ""
        is_putting_back = game.conflict and game.conflict.step == "put-back"
        has_chosen = (
            member.name in game.has_chosen if is_putting_back else shown.is_ending and member.scene_die
        )
        words, is_hers = whats_due(game, member, shown.is_ending)
        return words if is_hers and not has_chosen else ""

    def presenting(self, table: Any) -> Child:
        large = ui.hint("The players’ view in large type. A second window of this browser needs no network.")
        return [large, ui.actions(present_link(table))]


def hosting_of(table: Table) -> Hosting:
    return IceHosting(MESSAGES, table.game_id)


def _shortened(view: Game) -> Game:
    """The chronicle has it all whole, and is sent only when it is asked for."""
    texts = [entry.text for entry in view.notebook] + [scene.summary for scene in view.recent]
    texts += [outcome.text for scene in view.recent for outcome in scene.outcomes]
    texts += [*view.said[:-_LAST_SAID], *[member.last_words or "" for member in view.cast]]
    if sum(map(len, texts)) <= _MOST_SENT:
        return view

    def cut(text: str) -> str:
        return text if len(text) <= _SHORTENED else text[:_SHORTENED] + "…"

    recent = []
    for scene in view.recent:
        outcomes = tuple([replace(outcome, text=cut(outcome.text)) for outcome in scene.outcomes])
        recent.append(replace(scene, summary=cut(scene.summary), outcomes=outcomes))
    notebook = tuple([replace(entry, text=cut(entry.text)) for entry in view.notebook])
    cast = tuple(
        [replace(member, last_words=member.last_words and cut(member.last_words)) for member in view.cast]
    )
    # The statements that are being answered stay whole.
    said = (*map(cut, view.said[:-_LAST_SAID]), *view.said[-_LAST_SAID:])
    return replace(view, notebook=notebook, recent=tuple(recent), cast=cast, said=said)


def _wish(game: Game, wish: Wish) -> Html:
    names = {member.key: member.name for member in game.cast}
    by, to = names.get(wish.by, "A player"), names.get(wish.to, "someone")
    told = (
        [h("p", f"{by} suggests a die of {wish.text} for {to}.")]
        if wish.to
        else [h("p", f"{by} asks for a scene."), words(wish.text)]
    )
    buttons = [
        ui.button("Not now", "host-drop-wish", wish.name),
        ui.button("Award it" if wish.to else "Play it", "host-grant", wish.name),
    ]
    return h("div.live-asking.stack.tight", told, h("div.table-even", buttons))


def on_host_grant(table: Table, tap: Tap) -> Table:
    """A scene that has begun ends first, and the wish waits for that."""
    game, names = table.game, {member.key: member.name for member in table.game.cast}
    for wish in [wish for wish in host.invitation_of(table, tap).wishes if wish.name == tap.value]:
        if wish.to:
            table = take(table, tap, Award(names.get(wish.to, wish.to), wish.text, "evocative"))
        elif game.scene_has_begun:
            return table.showing("end-scene")
        else:
            table = take(
                table, tap, SetScene(game.session, game.scene, asked_by=names.get(wish.by), opening=wish.text)
            )
    return host.on_host_drop_wish(table, tap)


SCREENS, EVENTS = host.SCREENS, host.EVENTS
TAPS = {**host.TAPS, "host-grant": on_host_grant}
