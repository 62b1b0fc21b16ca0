"""The post for the end of a scene. Its link has the players' characters as the scene left them."""

from dataclasses import dataclass, replace

from pyice import limits
from pyice.codec.data import Data
from pyice.codec.schema import LINK, TEXT, Layout, Many, Row, Shape
from pyice.errors import RuleError
from pyice.ice.cast import Character
from pyice.ice.table.campaign import Campaign
from pyice.ice.table.scenes import scene_title
from pyice.play.authority import view_for
from pyice.play.move import ONLOOKER
from pyice.share.ice.links import CHARACTER_LAYOUT
from pyice.share.report import Paragraph, Report, Strong
from pyice.share.table.post_reports import prose_blocks, sack_blocks
from pyice.store.log_file import read_id

SCENE_POST, SCENE_POST_VERSION = "scene", 2


@dataclass(frozen=True)
class ScenePost:
    """`players` has each one's key and character."""

    game_id: str
    game_name: str
    title: str
    players: tuple[tuple[str, Character], ...]


_PLAYERS = Many(Row(TEXT, CHARACTER_LAYOUT), limits.CAST)
_LAYOUT = Layout(
    ScenePost, ("game_id", Shape(read_id)), ("game_name", TEXT), ("title", TEXT), ("players", _PLAYERS)
)


def scene_post(game_id: str, campaign: Campaign) -> tuple[object, Report]:
    """The link's data and the words, for the scene that ended last."""
    view = view_for(campaign, ONLOOKER)
    if not view.recent:
        raise RuleError("No scene has ended yet.")
    scene, due = view.recent[-1], view.next_to_ask
    players = tuple([(member.key, replace(member.character, history="")) for member in view.players])
    post = ScenePost(game_id, view.name, f"The end of s{scene_title(scene.number, scene)[1:]}", players)
    blocks = prose_blocks(scene.summary)
    if due and len(players) > 1:
        blocks.append(Paragraph([Strong(f"Waiting for {due.name}"), " to ask for a scene."]))
    blocks += sack_blocks([(who.name, who.sack, False) for _, who in players])
    return _LAYOUT.write(post, LINK), Report(post.title, blocks, "See your character")


def read_scene_post(data: Data) -> ScenePost:
    return _LAYOUT.read(data, LINK)
