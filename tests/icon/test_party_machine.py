"""Every point of stress, strain and HP in an ICON party, through any play, undo and redo."""

from dataclasses import dataclass

from hypothesis import strategies as st
from hypothesis.stateful import rule

from pyice.icon import fight_moves as fight
from pyice.icon import party_moves as moves
from pyice.icon.character import Character
from pyice.icon.health import Health
from pyice.icon.narrative import Action
from pyice.icon.party import Arms, Foe, IconMember, IconParty
from pyice.icon.pool import Pool
from pyice.icon.tactical import D20
from pyice.share.icon.party import FORMAT
from tests.play.party_machine import SETTINGS, WHO, PartyMachine

FULL, ARMOR, DEFENSE, FRAY = 20, 1, 8, 2
FIGHTER = st.sampled_from("abcxy")


@dataclass
class Row:
    hp: int = FULL
    wounds: int = 0
    stress: int = 0
    strain: int = 0
    aid: int = 0
    is_broken: bool = False


class IconMachine(PartyMachine):
    def __init__(self):
        health, arms = Health(FULL, FULL, armor=ARMOR), Arms(DEFENSE, 6, FRAY)
        players = tuple(IconMember(Character(key, health=health), key, arms) for key in "abc")
        party = IconParty("Ours", players, foes=tuple(Foe(key, health, arms, key) for key in "xy"))
        super().__init__(FORMAT, party, {key: Row() for key in "abcxy"})

    def counted(self, party):
        rows = {one.key: Row(one.health.hp, one.health.wounds) for one in party.foes}
        for one in party.players:
            own, health = one.character, one.health
            rows[one.key] = Row(
                health.hp, health.wounds, own.stress, own.strain, one.help.count("aid"), own.broken
            )
        return rows

    def struck(self, who, damage, halved):
        row, dealt = self.ledger[who], max(0, damage - ARMOR)
        row.hp = max(0, row.hp - (-(-dealt // 2) if halved else dealt))
        row.wounds += row.hp == 0 and who in "abc"

    @rule(who=WHO, pushed=st.booleans(), boons=st.integers(0, 1), takes_strain=st.booleans())
    def act(self, who, pushed, boons, takes_strain):
        row = self.ledger[who]
        cost = pushed and not (row.is_broken and row.aid)
        can = row.wounds < 4 and row.stress + cost <= 3 and (pushed or row.aid or not row.is_broken)
        made = self.take(moves.RollAction(who, (), False, 0, Action(Pool(0, boons)), pushed), can)
        if made is None:
            return
        dice = min(2, boons + (0 if row.is_broken else pushed + row.aid))
        assert len(made.faces) == (dice or 2)
        row.stress, row.aid = row.stress + cost, 0
        if takes_strain and self.take(moves.TakeStrain(who), (max if dice else min)(made.faces) < 6):
            row.is_broken |= row.strain + 2 > 5
            row.strain = 0 if row.strain + 2 > 5 else row.strain + 2
            self.take(moves.TakeStrain(who), False)

    @rule(who=WHO, ally=WHO)
    def aid(self, who, ally):
        row, helped = self.ledger[who], self.ledger[ally]
        if self.take(
            moves.Aid(who, ally), who != ally and row.stress < 3 and max(row.wounds, helped.wounds) < 4
        ):
            row.stress, helped.aid = row.stress + 1, helped.aid + 1

    @rule(who=WHO)
    def lead(self, who):
        row = self.ledger[who]
        if self.take(moves.Lead(who), row.stress < 2 and row.wounds < 4):
            row.stress += 2

    @rule(who=FIGHTER, victim=FIGHTER, heavy=st.booleans(), halved=st.booleans())
    def attack(self, who, victim, heavy, halved):
        made = self.take(
            fight.RollAttack(who, (), False, victim, D20()), self.ledger[who].hp and self.ledger[victim].hp
        )
        if made:
            faces = self.take(fight.DealDamage(who, (), False, victim, heavy, 0, halved)).faces
            assert len(faces) == (1 + heavy + (made.faces[0] == 20) if made.faces[0] >= DEFENSE else 0)
            self.struck(victim, sum(faces) + FRAY, halved)
            self.take(fight.DealDamage(who, (), False, victim), False)

    @rule(who=FIGHTER, damage=st.integers(0, 25), halved=st.booleans())
    def take_damage(self, who, damage, halved):
        if self.take(fight.TakeDamage(who, damage, halved), self.ledger[who].hp):
            self.struck(who, damage, halved)

    @rule()
    def interlude(self):
        self.take(moves.Rest("interlude"))
        for key in "abc":
            row = self.ledger[key]
            row.aid = 0
            if row.wounds < 4:
                self.ledger[key] = Row(FULL * (4 - row.wounds) // 4, row.wounds)


TestParty = IconMachine.TestCase
TestParty.settings = SETTINGS
