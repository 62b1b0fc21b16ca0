"""What a group needs to take its story up again. Each `game` here is a players' view."""

from pyice.ice.table.game import Game
from pyice.ice.table.notebook import COUNTDOWN, THREAD
from pyice.ice.table.scenes import Outcome, Scene, scene_title
from pyice.screens.table.state import Table
from pyice.widgets import controls as ui
from pyice.widgets.html import Child, Html, h
from pyice.widgets.shell.parts import lazy_fold, words


def previously_card(game: Game) -> Html | None:
    told, is_last = _told(game), game.recent and game.recent[-1].session < game.session
    last = bool(is_last) and not game.this_scene.outcomes and f", in session {game.recent[-1].session}"
    return h("section.table-previously.stack", h("h2", "Previously", last), told) if told else None


def previously_fold(table: Table, game: Game | None = None) -> Html | None:
    shown = game or table.game
    has_any = shown.recent or shown.this_scene.outcomes or _threads(shown)
    return lazy_fold(table, "previously", "The story so far", lambda: _told(shown)) if has_any else None


def countdown_view(game: Game) -> Html | None:
    """The countdown's latest step."""
    steps = [entry for entry in game.notebook if entry.kind == COUNTDOWN]
    if not steps:
        return None
    return h(
        "div.caution",
        h("span.label", "The countdown: "),
        h("bdi.name", steps[-1].name),
        words(steps[-1].text),
    )


def kept_out_fold(game: Game) -> Html | None:
    return ui.disclosure("Subjects that we keep out", words(game.kept_out)) if game.kept_out else None


def _told(game: Game) -> list[Child]:
    """The scenes of the latest game session that has any, then the open threads."""
    is_under_way = bool(game.this_scene.outcomes)
    session = game.session if is_under_way or not game.recent else game.recent[-1].session
    scenes = [_scene(scene.number, scene) for scene in game.recent if scene.session == session]
    scenes += [_scene(game.scene, game.this_scene)] if is_under_way else []
    threads = _threads(game)
    told: list[Child] = [h("ul.stack.tight", scenes)] if scenes else []
    return [*told, h("h3", "Open threads"), h("ul.stack.tight", threads)] if threads else told


def _threads(game: Game) -> list[Html]:
    threads = [entry for entry in game.notebook if entry.kind == THREAD and not entry.closed]
    return [h("li", h("b", thread.name, dir="auto"), words(thread.text)) for thread in threads]


def _scene(number: int, scene: Scene) -> Html:
    title = h("p", h("b", scene_title(number, scene)), scene.place and h("span.hint", f" · {scene.place}"))
    return h("li", title, [_outcome(outcome) for outcome in scene.outcomes], words(scene.summary))


def _outcome(outcome: Outcome) -> Child:
    return [ui.hint(outcome.stakes or f"A conflict: {outcome.names}"), words(outcome.text)]
