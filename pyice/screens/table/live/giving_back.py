"""A game made again from a player's view of it, for a referee who has lost hers."""

from collections.abc import Iterator
from dataclasses import replace

from pyice.ice.cast import Character
from pyice.ice.table.fields import PROSE_LENGTH
from pyice.ice.table.flow_moves import EndScene, EndSession, Note
from pyice.ice.table.game import Game
from pyice.ice.table.preparing import carrying_over
from pyice.ice.table.scenes import RECENT_SCENES, UNSET_SCENE, Scene
from pyice.ice.table.story_moves import SetScene
from pyice.play.move import Move

MISSING = (
    "It lacks the referee’s characters and secrets, the other players’ histories, anyone offstage or turned "
    f"to stone, a conflict under way, and all of the chronicle but the last {RECENT_SCENES} scenes in brief. "
    "In a long story, texts end at “…”."
)


def moves_from(view: Game, own: Character) -> list[Move]:
    """Every player's sack, the revealed notebook and the last scenes, up to the scene under way."""
    players = [
        replace(member, who=replace(member.character, history=own.history))
        if member.name == own.name
        else member
        for member in view.players
    ]
    moves = carrying_over(replace(view, cast=tuple(players)))
    names = {member.key: member.name for member in players}
    session, number = 1, 1
    for scene in (*view.recent, replace(view.this_scene, session=view.session, number=view.scene)):
        # Scenes and sessions that she no longer has are passed over, with no dice given for them.
        moves += [EndSession(())] * (scene.session - session)
        moves += [EndScene(())] * (scene.number - (number if scene.session == session else 1))
        session, number = scene.session, scene.number + 1
        moves += _told(
            scene, names.get(scene.asked_by), (scene.session, scene.number) != (view.session, view.scene)
        )
    return [*moves, Note(f"The game was given back from the phone of {own.name}’s player. {MISSING}")]


def _told(scene: Scene, asked_by: str | None, is_over: bool) -> Iterator[Move]:
    if replace(scene, session=0, number=0, outcomes=(), summary="") != UNSET_SCENE:
        yield SetScene(scene.session, scene.number, scene.title, scene.place, asked_by, scene.opening)
    texts = [text for outcome in scene.outcomes for text in (outcome.stakes, outcome.text) if text]
    summary = "\n".join([text for text in (*texts, scene.summary) if text])
    # A summary shows in "The story so far", where a note does not.
    if not is_over or len(summary) > PROSE_LENGTH:
        yield from map(Note, texts)
        summary = scene.summary
    if is_over:
        yield EndScene((), summary)
