"""What a group needs to take its story up again. Each `game` here is a players' view."""

from pyice.ice.table.game import Game
from pyice.ice.table.notebook import COUNTDOWN, THREAD
from pyice.ice.table.scenes import Outcome, Scene, scene_title
from pyice.screens.table.state import Table
from pyice.widgets import controls as ui
from pyice.widgets.html import Child, Html, h
from pyice.widgets.shell.parts import lazy_fold, words


def previously_card(game: Game) -> Html | None:
    """Threads alone are no story so far."""
    if not (game.recent or _is_unfinished(game)):
        return None
    session = _session_told(game)
    last = session < game.session and f", in session {session}"
    return h("section.table-previously.stack", h("h2", "Previously", last), _told(game))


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


def _is_unfinished(game: Game) -> bool:
    """Whether there is anything to tell of the present scene."""
    return bool(game.this_scene.outcomes or game.this_scene.title or game.this_scene.place)


def _session_told(game: Game) -> int:
    return game.recent[-1].session if game.recent and not game.this_scene.outcomes else game.session


def _told(game: Game) -> list[Child]:
    """The scenes of the latest game session that has any, then the present one and the open threads."""
    session = _session_told(game)
    scenes = [_scene(scene.number, scene) for scene in game.recent if scene.session == session]
    scenes += [_scene(game.scene, game.this_scene, "unfinished")] if _is_unfinished(game) else []
    threads = _threads(game)
    told: list[Child] = [h("ul.stack.tight", scenes)] if scenes else []
    return [*told, h("h3", "Open threads"), h("ul.stack.tight", threads)] if threads else told


def _threads(game: Game) -> list[Html]:
    threads = [entry for entry in game.notebook if entry.kind == THREAD and not entry.closed]
    return [h("li", h("b", thread.name, dir="auto"), words(thread.text)) for thread in threads]


def _scene(number: int, scene: Scene, remark: str = "") -> Html:
    hints = [h("span.hint", f" · {text}") for text in (scene.place, remark) if text]
    title = h("p", h("b", scene_title(number, scene)), hints)
    return h("li", title, [_outcome(outcome) for outcome in scene.outcomes], words(scene.summary))


def _outcome(outcome: Outcome) -> Child:
    return [ui.hint(outcome.stakes or f"A conflict: {outcome.names}"), words(outcome.text)]
