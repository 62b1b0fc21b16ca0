"""Moves that write the story down: scenes, stakes, and words that are put in afterwards."""

from __future__ import annotations

from dataclasses import dataclass, replace

from pyice.checks import whole
from pyice.errors import RuleError
from pyice.ice.table.cast_moves import Enter, Exit
from pyice.ice.table.chronicle import Line, event, names_text
from pyice.ice.table.fields import line, prose
from pyice.ice.table.game import Game
from pyice.ice.table.notebook import NotebookEntry
from pyice.ice.table.scenes import Scene
from pyice.play.move import Move
from pyice.values import label

STAKES, OUTCOME = "stakes", "outcome"


@dataclass(frozen=True)
class SetScene(Move):
    """It names its scene, so that the chronicle can find a title without replaying the log."""

    verb, called = "scene", "setting the scene"
    session: int
    scene: int
    title: str = ""
    place: str = ""
    asked_by: str | None = None
    opening: str = ""
    entry: int | None = None

    def apply(self, game: Game) -> Game:
        if (self.session, self.scene) != (game.session, game.scene):
            raise RuleError(f"This is scene {game.scene} of game session {game.session}.")
        asker = "" if self.asked_by is None else game.member(self.asked_by).key
        if self.entry is not None:
            game = _staged(game, game.entry(self.entry))
        scene = replace(self.as_scene(), asked_by=asker, outcomes=game.this_scene.outcomes)
        return replace(game, this_scene=scene, is_reworded=True)

    def as_scene(self) -> Scene:
        return Scene(label(self.title, "A title"), label(self.place, "A place"), opening=prose(self.opening))

    def tell(self, before: Game, after: Game) -> list[Line]:
        were_on = [member.key for member in before.onstage]
        come = [member.name for member in after.onstage if member.key not in were_on]
        lines = [event(f"{names_text(come)} {'appears' if len(come) == 1 else 'appear'}.")] if come else []
        if self.asked_by is None or before.this_scene.asked_by == after.this_scene.asked_by:
            return lines
        asker = after.member(self.asked_by)
        return [Line(f"{asker.name}’s player asks for this scene.", private=asker.offstage), *lines]


def _staged(game: Game, entry: NotebookEntry) -> Game:
    """A prepared scene that names its people has them onstage, and none of the referee's others."""
    game = game.with_entry(replace(entry, revealed=True, closed=True))
    named = [game.find(name) for name in entry.people]
    people = [member for member in named if member and member.role != "player" and not member.stone]
    keys = [member.key for member in people]
    for member in game.onstage if people else ():
        if member.role != "player" and member.key not in keys:
            game = Exit(member.name).apply(game)
    for member in people:
        game = Enter(member.name).apply(game) if game.member(member.name).offstage else game
    game = game.with_active([member for member in game.onstage if member.key in keys])
    return replace(game, stakes=entry.stakes or game.stakes)


@dataclass(frozen=True)
class Reword(Move):
    """Other words for a conflict's `part`: its stakes, its outcome, or a statement by its number."""

    verb, called = "reword", "the change of words"
    conflict: int
    part: str
    text: str = ""

    def apply(self, game: Game) -> Game:
        whole(self.conflict, "The conflict’s number", 1, game.conflicts)
        is_statement = 0 < len(self.part) < 4 and not self.part.strip("0123456789") and self.part[0] != "0"
        if not (is_statement or self.part in (STAKES, OUTCOME)):
            raise RuleError(f"A conflict has no part called “{self.part[:20]}”.")
        text, is_over = self.words(), self.conflict <= game.conflicts - (1 if game.conflict else 0)
        game = replace(game, is_reworded=True)
        if is_over:
            recent = tuple([self._in(scene) for scene in game.recent])
            return replace(game, this_scene=self._in(game.this_scene), recent=recent)
        if self.part == STAKES:
            return replace(game, stakes=text)
        if not is_statement or int(self.part) > len(game.said):
            raise RuleError("The conflict has not come that far.")
        at = int(self.part) - 1
        return replace(game, said=(*game.said[:at], text, *game.said[at + 1 :]))

    def words(self) -> str:
        return line(self.text) if self.part == STAKES else prose(self.text)

    def _in(self, scene: Scene) -> Scene:
        outcomes = list(scene.outcomes)
        for at, outcome in enumerate(outcomes):
            if outcome.number == self.conflict and self.part == STAKES:
                outcomes[at] = replace(outcome, stakes=self.words())
            elif outcome.number == self.conflict and self.part == OUTCOME:
                outcomes[at] = replace(outcome, text=self.words())
        return replace(scene, outcomes=tuple(outcomes))


@dataclass(frozen=True)
class KeepOut(Move):
    verb, called = "keep-out", "what is kept out of the story"
    text: str = ""

    def apply(self, game: Game) -> Game:
        return replace(game, kept_out=prose(self.text))
