"""Every token, status and point of stress in an Icy NSR party, through any play, undo and redo."""

from dataclasses import replace

from hypothesis import strategies as st
from hypothesis.stateful import rule

from pyice.nsr import party_moves as moves
from pyice.nsr.ready_made import READY_MADE_PARTY
from pyice.nsr.roll import Check
from pyice.play.party_moves import editing
from pyice.share.nsr.party import FORMAT
from tests.play.party_machine import SETTINGS, WHO, PartyMachine

SIDE, OTHER = st.sampled_from(("party", "gm")), {"party": "gm", "gm": "party"}
# The buyer's change of advantage and of preparedness, the other side's gain, and any status.
PRICES = {
    "advantage": (-1, 0, 0, "advantage"),
    "prepared": (0, -1, 0, "prepared"),
    "bargain": (0, 0, 2, "advantage"),
    "stress": (0, 1, 0, ""),
    "convert-move": (-1, 1, 0, ""),
    "convert": (-2, 1, 0, ""),
    "question": (0, -1, 0, ""),
    "initiative": (0, -1, 0, ""),
    "action": (-4, 0, 0, ""),
    "reinforcement": (-6, 0, 0, ""),
}


class NsrMachine(PartyMachine):
    def __init__(self):
        ledger = {"party": [2, 1, set()], "gm": [0, 3, set()], "a": 0, "b": 0, "c": 0}
        super().__init__(FORMAT, replace(READY_MADE_PARTY, name="Ours"), ledger)

    def counted(self, party):
        pools = {side: party.pools.of(side) for side in OTHER}
        sides = {
            side: [one.advantage, one.preparedness, set(party.statuses(side))] for side, one in pools.items()
        }
        return sides | {one.key: one.character.stress for one in party.players}

    @rule(
        who=st.sampled_from(["", *"abc"]),
        aspect=st.integers(0, 7),
        level=st.integers(0, 2),
        pays=st.booleans(),
    )
    def roll(self, who, aspect, level, pays):
        side, check = "party" if who else "gm", Check("good", ("fair", "hard", "brutal")[level])
        faces = self.take(moves.MakeRoll(who, (), False, check, aspect, False, pays)).faces
        result, level = sum(sorted(faces)[-2:]), max(0, level - ("advantage" in self.ledger[side][2]))
        margin = (result >= 4) + (result >= 6) + (result >= 10) - 1 - level if pays else 0
        self.ledger[side][0] += max(0, margin)
        self.ledger[OTHER[side]][1] += max(0, -margin)
        self.ledger[side][2] = set()

    @rule(side=SIDE, name=st.sampled_from(sorted(PRICES)), who=WHO)
    def trade(self, side, name, who):
        (advantage, preparedness, given, status), pool = PRICES[name], self.ledger[side]
        can = pool[0] + advantage >= 0 and pool[1] + preparedness >= 0 and status not in pool[2]
        if self.take(moves.MakeTrade(side, name, who if side == "party" else ""), can):
            self.ledger[side] = [pool[0] + advantage, pool[1] + preparedness, pool[2] | {status} - {""}]
            self.ledger[OTHER[side]][1] += given
            self.ledger[who] += (side, name) == ("party", "stress")

    @rule(side=SIDE, advantage=st.integers(-1, 3))
    def by_hand(self, side, advantage):
        if self.take(moves.AddTokens(side, advantage), self.ledger[side][0] + advantage >= 0):
            self.ledger[side][0] += advantage

    @rule(side=SIDE)
    def decay(self, side):
        self.take(moves.Decay(side))
        self.ledger[side][:2] = [max(0, count - 1) for count in self.ledger[side][:2]]

    @rule(move=st.sampled_from([moves.StartScenario(), moves.HavenTurn(0)]))
    def prepare(self, move):
        self.take(move)
        self.ledger["gm"][1] += 3  # a minor and a major character, or a nemesis

    @rule(who=WHO, stress=st.integers(1, 3))
    def suffer(self, who, stress):
        member = self.log.game.member(who)
        self.take(editing(member, member.character.suffer_stress(stress)))
        self.ledger[who] += stress


TestParty = NsrMachine.TestCase
TestParty.settings = SETTINGS
