"""A ready-made party on a page, alone or at a live table."""

from tests.widgets.driver import Device
from tests.widgets.table.wire import Wire

GAMES = ("nsr", "icon")
SECRET = "The warden is her brother"


def started(game, device=None):
    return (device or Device()).open(f"{game}-party").tap("Try a ready-made party")


def sheet(tab, key):
    return tab.state.party.member(key).character


def write(tab, game, field, text):
    return tab.fill(field, text) if game == "nsr" else tab.fill("write", text, field)


def backup(tab):
    return tab.press("show", "game").tap("Download a backup").downloads[-1][1]


def log_of(tab):
    """Oldest first."""
    tab.press("show", "log")
    return [" ".join(line).strip() for line in tab.state.excerpt.scenes]


def with_foe(tab, name="Eel", hp=20, **numbers):
    tab.press("show", "fight").submit("add-foe", name=name, hp=str(hp), **numbers)
    return tab.game.foes[-1].key


class LiveParty:
    def __init__(self, game):
        self.game, self.wire = game, Wire()
        self.gm = self.wire.add(started(game))
        self.gm.press("show", "game").tap("Invite the players")
        self.wire.settle()
        self.links = self.gm.state.live.links
        self.gm.tap("Play")

    def arrived(self, device=None, link=0):
        phone = self.wire.add((device or Device()).open(f"{self.game}-party", self.links[link]))
        phone.press("join")
        self.wire.settle()
        return phone

    def admit(self):
        self.wire.settle()
        self.gm.tap("Admit")
        self.wire.settle()

    def seated(self, key):
        phone = self.arrived().press("claim", key)
        self.admit()
        return phone
