"""The Table: a seeded game session with reloads, a post and its reply, and the files that it hands over."""

from pyice.ice.cast import Character
from pyice.ice.sack import Sack
from pyice.screens.table import table, table_sharing
from pyice.share.ice.links import character_link
from tests.parity.transcript import RELOAD, step
from tests.widgets.loader import Browser, Loader

AFTERWARDS = [
    *[("call-off",), ("show", "member:Zoë <i>"), ("odds",), ("shards", "1"), ("ice", "use-ice")],
    *[("edit", "Wren"), ("sack-step", "0:1:-1"), RELOAD, ("save-character",), ("close-session",)],
    *[("choose", "die c4dffe=Coin"), ("end-scene",), ("end-session",), ("show", "chronicle"), RELOAD],
    *[("turn-to", "", "1"), ("search", "", "", (("words", "ÇA GÈLE"),)), ("export-chronicle", "players")],
    *[("export-chronicle",), ("print",), ("show", "notebook"), ("ideas", "situation"), RELOAD, ("use-idea",)],
    *[("reveal", "2"), ("play-scene", "1"), ("width", "wide"), ("show-private",), ("show", "games")],
    ("export",),
]


def opened(seed, fragment=""):
    return Loader(Browser(seed), table.__name__, table_sharing.__name__, fragment)


def next_tap(game):
    conflict = game.conflict
    if conflict is None:
        return ("draw",) if game.line_up else ("start-conflict",)
    if conflict.step == "place-ice":
        return ("place-ice", conflict.hands[conflict.placing].groups[-1].characteristic)
    if conflict.step == "speak":
        return ("speak", conflict.choices[-1].characteristic, "", (("words", "Ça gèle 🧊\n<b>" * 20),))
    return ("roll",) if conflict.step == "put-back" else ("finish",)


def by_post(referee):
    """A player makes whatever move is hers, and the referee takes it."""
    player = opened(5, referee.link("post"))
    yield player.html
    post = player.state.reply.post
    if not post.awaited:
        return
    yield from step(player, "play-as", post.awaited[0].key)
    yield from step(player, *(("settle",) if post.game.conflict.step == "put-back" else next_tap(post.game)))
    offer = player.reload().offer("reply")
    yield offer["link"]
    yield from offer["formats"][0][1]
    yield referee.follow(offer["link"]).html
    done = referee.state.campaign.done
    yield from step(referee, "take-reply")
    assert referee.state.campaign.done == done + 1


def run():
    tab = opened(4)
    yield tab.html
    yield from step(tab, "quick-start")
    zoe = Character("Zoë <i>", Sack.of([("李", 7), ("Grâce", 4)], 3), "Sonne les cloches 🔔")
    yield tab.follow(character_link(zoe)).html
    yield from step(tab, "guest-here")
    yield from step(tab, "orders", "Isa", "put-back-singletons")
    yield from step(tab, "aid", "post", "on")
    for count in range(36):
        yield from step(tab, *next_tap(tab.state.game))
        if count % 12 == 2:
            yield from step(tab, "undo")
            yield from step(tab, *RELOAD)
        if count % 4 == 1 and tab.state.game.conflict:
            yield from by_post(tab)
    for action in AFTERWARDS:
        yield from step(tab, *action)
    yield tab.back().html
    (_, story), (_, chronicle), (_, file) = tab.downloads
    yield story
    yield chronicle
    yield file
    yield from step(tab, "import", "", file)
    other = opened(6)
    yield from step(other, "import", "", file.replace('"roll"', '"role"'))
    yield from step(other, "import", "", file)
    yield from step(other, "undo")
    yield from step(other, *RELOAD)
    yield from step(other, "import", "", file)
    yield from step(other, "accept", "newer")
    assert other.reload().state.game == tab.state.game
