"""Situations to compose a statement in: for every scope, and with Ice wherever a group can hold it."""

from dataclasses import dataclass

from pyice.ice.groups import Group
from pyice.ice.teaching.exercises import Exercise


@dataclass(frozen=True)
class Prompt:
    """An exercise with its story: what is at stake, and the statement that came before."""

    story: str
    speaker: str
    said: str
    exercise: Exercise


def _prompt(
    story: str, before: tuple[str, str, str], group: Group, models: tuple[str, str], remark: str
) -> Prompt:
    """`before` is who spoke, the words, and what now stands."""
    return Prompt(story, before[0], before[1], Exercise(group, before[2], models, remark))


PROMPTS = (
    _prompt(
        "A miller keeps his wheel turning with Ice, though the river is dry. You and a friend want the shard "
        "before he and his men can hide it.",
        ("The miller", "I drop the shard into one of my forty sacks of flour.", "the shard is in the flour"),
        Group("Dog", (2, 4)),
        ("My dog leads us to the one sack that is cold.", "My friend slits the sack that my dog growls at."),
        "Neither stops him hiding it. Both make his hiding place a poor one, which is as good.",
    ),
    _prompt(
        "The last ferry is leaving, with the woman whom you have followed for a week. You want to be on it.",
        ("The ferryman", "I pull in the gangplank.", "the gangplank is in"),
        Group("Coin", (3,)),
        ("I hold a gold piece up where it catches his lantern.", "I throw my whole purse onto the deck."),
        "One die cannot say that he takes the money. It can make the money very hard to ignore.",
    ),
    _prompt(
        "A boy of ten has a shard, and has climbed the bell tower with it. You want him down.",
        ("The boy", "I kick the ladder away.", "the ladder is down"),
        Group("Patience", (5,)),
        ("I sit down at the foot of the tower to wait.", "I ask him his name, kindly, for the ninth time."),
        "Doing almost nothing is a statement too. The referee must now tell a story in which you did not go.",
    ),
    _prompt(
        "A toll-keeper has taken your Guild papers, and wants you locked up as a vagrant.",
        ("The toll-keeper", "I feed the papers to my stove.", "the papers are burnt"),
        Group("Lore", (1,)),
        ("I recite the Guild’s charter from memory.", "I name the statute that hangs a man for that."),
        "The papers are gone, so ask what they were for, and get that some other way.",
    ),
    _prompt(
        "Your oldest friend is walking out onto a frozen lake to sink her shard, and means to go with it.",
        ("Your friend", "I walk on, and do not look round.", "she has walked on without looking"),
        Group("Temper", (4,)),
        ("I roar that she still owes me eleven shillings.", "I storm out after her, too angry to be afraid."),
        "The word is a poor fit, and that is the gift: nobody would have thought of the shillings otherwise.",
    ),
    _prompt(
        "You and two companions are in a countess’s library at night, after her shard. Her steward wants you "
        "caught.",
        ("The steward", "I lock the library door from outside.", "the door is locked"),
        Group("Rooftops", (1, 5)),
        ("I lead the three of us out along the gutter.", "We all go up the chimney to the slates."),
        "Two dice take your friends with you. They cannot say that the steward fails to notice.",
    ),
    _prompt(
        "Wolves have followed your party since noon. You want to reach the pass with everyone alive.",
        ("The wolves", "We spread out across the path ahead.", "the wolves hold the path"),
        Group("Song", (2,), (6,)),
        ("My song wraps my friends in the scent of snow.", "We climb the air on the notes of my song."),
        "The magic is as large as you like, but with two dice it may touch only your own side.",
    ),
    _prompt(
        "You and your apprentice are carrying a sick man out of a town in quarantine. The watch wants him "
        "left.",
        ("The sergeant", "My men and I level our pikes.", "the pikes are levelled"),
        Group("Lies", (3,), (3,)),
        ("I say that we are ghosts, and for a minute we are.", "My lie that he is well makes him so."),
        "A good wonder is often the word taken at its word. Here, the lie comes true.",
    ),
    _prompt(
        "At a wedding feast, the bride’s father is about to give the couple a shard. You and your friends "
        "want it, and the family wants you gone.",
        ("The father", "I put the shard into my daughter’s hand.", "the bride has been given the shard"),
        Group("Gossip", (1, 2, 4)),
        (
            "My tale of the last bride who had one makes her drop it.",
            "One whisper about the dowry sets the two families at each other.",
        ),
        "With three dice you may say how the other side takes it. She drops it, but she was given it.",
    ),
    _prompt(
        "Three debt collectors have come for a widow’s cow. You want them to leave without it.",
        ("A collector", "I get a rope round the cow’s neck.", "the cow is roped"),
        Group("Grief", (2, 2, 6)),
        (
            "I weep so dreadfully that all three are ashamed.",
            "My story of my own mother’s cow makes him let go of the rope.",
        ),
        "Each does one thing to the people in the conflict, and leaves the ending to the referee.",
    ),
    _prompt(
        "A duellist has been paid to keep you off a bridge until dawn. You want to cross now.",
        ("The duellist", "I flick your sword into the river.", "your sword is in the river"),
        Group("Sword", (3, 5), (1,)),
        (
            "My sword rises from the river and fences him to the rail.",
            "The memory of my sword, in my empty hand, cuts his blade in two.",
        ),
        "He has taken the very thing that you rolled. It still has to be about the sword, so use the loss.",
    ),
    _prompt(
        "A physician uses Ice to keep the old duke from dying. The duke has begged you to stop her.",
        ("The physician", "I tell the duke that he is getting better.", "she has told him so"),
        Group("Doubt", (4, 4), (2,)),
        (
            "My doubt frosts her lips, so that only the truth will pass them.",
            "I raise one eyebrow, and her shard stops believing in itself.",
        ),
        "Magic alone would not do. It has to be doubt that works the wonder.",
    ),
    _prompt(
        "A thief is running through a fish market with your shard. The stallholders have taken no side.",
        ("The thief", "I tip a barrel of eels across your path.", "the eels are all over your path"),
        Group("Authority", (1, 3, 3, 5)),
        (
            "At my shout, every fishwife in the row bars his way.",
            "The porters shut the market gates on my order.",
        ),
        "The fourth die brings in bystanders. Look round the scene for whoever is not yet part of it.",
    ),
    _prompt(
        "A bailiff and his men are turning a family into the street. The neighbours watch from behind their "
        "shutters. You want the family under a roof tonight.",
        ("The bailiff", "My men nail the door shut.", "the door is nailed shut"),
        Group("Hunger", (2, 3, 4, 6)),
        (
            "The baker next door, who has starved too, takes the family in.",
            "I look so famished that the whole street comes out with soup.",
        ),
        "You wanted a roof, and it need not be that one. A weakness can move people as well as a strength.",
    ),
    _prompt(
        "A preacher with a shard has called you a devil, in a full church. The congregation has not made up "
        "its mind. You want to be heard.",
        ("The preacher", "I drown your voice with the great bell.", "the bell has drowned your voice"),
        Group("Prayer", (1, 2, 5), (4,)),
        (
            "My silent prayer is heard inside every head in the church.",
            "As I pray, the words appear in frost on each worshipper’s sleeve.",
        ),
        "The bell goes on ringing. Going round a statement is usually more fun than fighting it.",
    ),
    _prompt(
        "You are in the town gaol, and to be flogged at noon. The other cells are full of strangers. The "
        "gaoler wants a quiet morning.",
        ("The gaoler", "I drop the only key down the well.", "the key is down the well"),
        Group("Locks", (2, 6), (1, 3)),
        (
            "I whisper to my lock, and every prisoner’s door swings open.",
            "Every lock in the street turns at my touch, shutting the townsfolk in.",
        ),
        "Ice dice count towards scope. Two coloured dice and two of Ice reach as far as any four.",
    ),
    _prompt(
        "A mine owner has found a seam of Ice, and will not close the pit. You want it sealed.",
        ("The owner", "I double the wages of every miner who stays.", "the wages are doubled"),
        Group("Oath", (1, 2, 2, 4, 5)),
        (
            "The carters’ league keeps its oath to me, and hauls nothing from this pit.",
            "The bishop, who heard me swear, declares the mine accursed.",
        ),
        "Five dice can call on a power that nobody has mentioned. Invent it, and tie it to your word.",
    ),
    _prompt(
        "A captain is about to sail with a hold full of shards. You want the ship kept in port.",
        ("The captain", "My crew casts off.", "the ship has cast off"),
        Group("Charm", (1, 1, 3, 4, 6)),
        (
            "The admiral, who adores me, has the harbour chain raised.",
            "Not one of the pilots’ guild will take her out, for love of me.",
        ),
        "Say it as a thing that happens. “I ask the admiral” would spend five dice on what one could do.",
    ),
    _prompt(
        "A judge is trying your friend for a theft that you committed. You want her freed.",
        ("The judge", "I find her guilty.", "she has been found guilty"),
        Group("Regret", (2, 3, 3, 5, 5)),
        (
            "My letter of confession moves the queen to pardon her.",
            "The Guild, sick of my remorse, buys out her sentence.",
        ),
        "You cannot unsay a verdict. A pardon leaves it standing, and gets you what you came for.",
    ),
    _prompt(
        "A general means to take a town by freezing its wells. You are in his tent, to get the siege lifted.",
        ("The general", "I give the order to begin.", "the order is given"),
        Group("Herbs", (1, 4, 4, 6), (2,)),
        (
            "The thyme that I burn makes his whole army homesick beyond bearing.",
            "My poppy seed blows to the capital, and the war council dreams of peace.",
        ),
        "An army or a council is within reach, because either could change how this ends.",
    ),
    _prompt(
        "Raiders have fired the thatch of a village that sheltered you. You want something left of it.",
        ("Their chief", "We throw a torch on every roof.", "every roof has had its torch"),
        Group("Luck", (1, 2, 3, 3, 5, 6)),
        (
            "As luck would have it, the worst rain in a century begins.",
            "By pure chance, their own country was invaded this morning.",
        ),
        "Six dice need no Ice to move the weather. It only has to be luck that does it.",
    ),
    _prompt(
        "A banker holds a shard as security for a loan, and will not part with it at any price that you can "
        "pay.",
        ("The banker", "I shut the shard in my vault.", "the shard is in the vault"),
        Group("Coin", (2, 2, 3, 4, 4, 5)),
        (
            "My silver fleet comes home, and money is worthless from here to the sea.",
            "I bought this bank last Tuesday.",
        ),
        "Scope is a limit, and not a duty. The second is far smaller than it might be, and none the worse.",
    ),
    _prompt(
        "A child has been lost on the moor since dusk. The night itself is against you.",
        ("The night", "My fog swallows every lantern.", "the fog has swallowed the lanterns"),
        Group("Nerve", (1, 3, 4, 6, 6), (5,)),
        (
            "I stare down the dark until the sun comes up, five hours early.",
            "I walk straight on, and the whole moor shrinks to a field rather than test me.",
        ),
        "Even with the world to play with, it is one sentence that does one thing.",
    ),
    _prompt(
        "Your old teacher is almost stone, and is using the last of herself to hold back a flood. You want "
        "her to let go.",
        ("Your teacher", "I send you away, without remembering your name.", "she has sent you away"),
        Group("Mercy", (2, 3, 5, 5), (1, 4)),
        (
            "I forgive the river, and it turns back to the mountains.",
            "My pity lifts every town in the valley above the water.",
        ),
        "Neither forces her. Each takes away her reason, and each will cost you two black dice.",
    ),
)
