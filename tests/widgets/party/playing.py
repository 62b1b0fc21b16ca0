"""A ready-made party on a page, alone or at a live table."""

from dataclasses import replace

from pyice.icon.character import MOST_ACTIONS, Mark, Rating
from pyice.icon.clock import MOST_CLOCKS, Clock
from pyice.icon.health import Health
from pyice.icon.party import MOST_FOES, Foe
from pyice.limits import NAME_LENGTH
from pyice.nsr.character import MOST_ENTRIES, Aspect, Feature
from pyice.nsr.party import MOST_ENEMIES, Enemy
from pyice.play.log import Logged, new_log
from pyice.play.party import MOST_MEMBERS, MOST_NOTES
from pyice.play.party_moves import Begin, WriteNote
from pyice.store.log_file import file_parts
from pyice.values import NOTE_LENGTH
from tests.widgets.driver import Device
from tests.widgets.table.wire import Wire

GAMES = ("nsr", "icon")
SECRET = "The warden is her brother"


def started(game, device=None):
    return (device or Device()).open(f"{game}-party").tap("Try a ready-made party")


def sheet(tab, key):
    return tab.state.game.member(key).character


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
    def __init__(self, game, file=""):
        self.game, self.wire = game, Wire()
        self.gm = self.wire.add(Device().open(f"{game}-party").choose_file(file) if file else started(game))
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


def fullest(game, words="Lorem ipsum, été. ", writers=1):
    """The file of a party at every limit, with the longest names. `writers` have the most writing."""

    def named(number):
        return f"{number} ".ljust(NAME_LENGTH, "W")

    prose, party = (words * NOTE_LENGTH)[: NOTE_LENGTH - 1] + "x", started(game).game
    member = party.players[0]
    if game == "nsr":
        skills = tuple(Aspect(named(at), "good") for at in range(MOST_ENTRIES))
        bare = replace(member.character, skills=skills)
        written = replace(bare, features=(Feature("active", prose),) * MOST_ENTRIES, notes=prose)
        party = replace(party, enemies=tuple(Enemy(named(at), "enemy") for at in range(MOST_ENEMIES)))
    else:
        clocks = tuple(Clock(named(at)) for at in range(MOST_CLOCKS))
        bare = replace(member.character, ratings=tuple(Rating(named(at), 4) for at in range(MOST_ACTIONS)))
        marks = (Mark(prose),) * 3
        written = replace(
            bare, ideals=marks, burdens=marks, powers=prose, knacks=prose, notes=prose, clocks=clocks
        )
        foes = tuple(Foe(named(at), Health(999, 999), key=f"foe{at}") for at in range(MOST_FOES))
        party = replace(party, clocks=clocks, foes=foes)
    players = [
        replace(member, key=f"key{at}", character=replace(written if at < writers else bare, name=named(at)))
        for at in range(MOST_MEMBERS)
    ]
    notes = tuple(f"{at} {prose}"[:NOTE_LENGTH] for at in range(MOST_NOTES))
    form = started(game).state.log_format
    log = new_log(form.rules, form.start).record(Logged(Begin(replace(party, players=tuple(players)))))
    for note in notes:
        log = log.record(Logged(WriteNote(note)))
    return "".join(file_parts(form, "full", log))
