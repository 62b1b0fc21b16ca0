"""Ready-made Guild members and mooks."""

from pyice.errors import RuleError
from pyice.ice.cast import Character, Mook, new_character
from pyice.text import fold, listed, tidy

READY_MADE = (
    new_character(
        "Wren",
        [("Gossip", 6), ("Charm", 5), ("Coin", 5), ("Nerve", 4)],
        "A ferry-keeper's daughter who hears everything. She found her first shard in a passenger's boot.",
    ),
    new_character(
        "Brand",
        [("Sword", 10), ("Oath", 6), ("Grief", 4)],
        "A soldier until his captain turned to stone. He carries the shard that did it.",
    ),
    new_character(
        "Isa",
        [("Lore", 8), ("Patience", 7), ("Doubt", 5)],
        "Keeper of the Guild's ledgers, who has noticed that more Ice comes in than is ever sunk.",
    ),
    new_character(
        "Odile",
        [("Mercy", 5), ("Herbs", 5), ("Temper", 4), ("Mule", 3), ("Prayer", 3)],
        "A travelling midwife. She has used her shard three times, and three children are alive for it.",
    ),
    new_character(
        "Pike",
        [
            ("Knife", 3),
            ("Lies", 3),
            ("Rooftops", 3),
            ("Luck", 3),
            ("Hunger", 2),
            ("Song", 2),
            ("Locks", 2),
            ("Dog", 2),
        ],
        "Hidden from the Guild until he was fifteen, when he picked the wrong pocket.",
    ),
    new_character(
        "Maud",
        [("Authority", 14), ("Regret", 6)],
        "Forty years a warden. Lately she struggles to recall why the names of her friends once mattered.",
    ),
)

_TROUBLES = {
    "Wren": (
        "The passenger has come back for his boot. He is asking after her at every landing on the river, "
        "very politely.",
        "Which secret have you never passed on?",
    ),
    "Brand": (
        "He was ordered to sink that shard a year ago, and reported that he had.",
        "What did the captain say to you last?",
    ),
    "Isa": (
        "The false entries are in the writing of the man who taught her to read.",
        "Whom have you told?",
    ),
    "Odile": (
        "Word has got round. Women walk for days to find her now, and they have not come for herbs.",
        "There was a fourth child. Why did you not use it then?",
    ),
    "Pike": (
        "The woman who hid him is hiding another child with the Sense, and he knows where.",
        "What have you stolen from the Guild so far?",
    ),
    "Maud": (
        "She carries a list of people whom she is supposed to love. One of them has written to ask for help.",
        "Who at this table is on the list?",
    ),
}

READY_MADE_MOOKS = (
    Mook("Guard", ("Spear", "Duty", "Bluster")),
    Mook("Mob", ("Anger", "Numbers", "Torches")),
    Mook("Smuggler", ("Greed", "Cunning", "Cudgel")),
    Mook("Obstacle", ("Danger", "Delay")),
)


def trouble_of(who: Character) -> tuple[str, ...]:
    """A ready-made character's trouble, and the question for her player. A mere namesake has neither."""
    made = [(character.name, character.sack.words) for character in READY_MADE]
    return _TROUBLES[who.name] if (who.name, who.sack.words) in made else ()


def ready_made(name: str) -> Character:
    """One of the ready-made characters, by name."""
    for character in READY_MADE:
        if fold(character.name) == fold(tidy(name)):
            return character
    names = listed([character.name for character in READY_MADE], "or")
    raise RuleError(f"No ready-made character is called {name}. Try {names}.")
