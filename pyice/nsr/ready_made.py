"""A party to try the game with. The characters are our own."""

from pyice.nsr.character import Aspect, Character, Feature
from pyice.nsr.creation import READY_MADE
from pyice.nsr.party import Enemy, NsrMember, NsrParty
from pyice.nsr.pools import Pool, Pools

_DOV = Character(
    "Dov Harrow",
    (Aspect("Strength", "good"), Aspect("Dexterity"), Aspect("Build"), Aspect("Cool")),
    (Aspect("Soldier", "good"), Aspect("Mechanic", "good"), Aspect("Cook")),
    Aspect("Engines", "elite"),
    1,
    (
        Feature("active", "Suffer 1 stress to keep a wrecked machine running for one more scene."),
        Feature("passive", "You sleep lightly. Build is elite while you stand watch."),
        Feature("material", "A roll of tools that fit any bolt on this coast."),
    ),
)
_ISEULT = Character(
    "Iseult Vane",
    (Aspect("Strength"), Aspect("Dexterity"), Aspect("Build"), Aspect("Cool", "good")),
    (Aspect("Envoy", "good"), Aspect("Scholar", "good"), Aspect("Duellist")),
    Aspect("Treaties", "elite"),
    0,
    (
        Feature("active", "Suffer 1 stress to be owed a favour by someone in the room."),
        Feature("passive", "You never forget a face. Cool is elite before a court."),
        Feature("material", "A letter of safe conduct, only a little out of date."),
    ),
)

READY_MADE_PARTY = NsrParty(
    players=(NsrMember(READY_MADE, "a", "minor"), NsrMember(_DOV, "b"), NsrMember(_ISEULT, "c", "major")),
    uses_tokens=True,
    pools=Pools(Pool(2, 1), Pool(0, 3)),
    enemies=(Enemy("The harbour master", "nemesis", "minor", READY_MADE.name),),
)
