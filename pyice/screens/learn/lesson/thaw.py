"""What follows the lesson: a short game for one, at the Table."""

from pyice.ice.cast import Character
from pyice.ice.sack import Sack
from pyice.ice.table.notebook import PERSON, SCENE, THREAD, NotebookEntry
from pyice.ice.table.situation import Situation

DUNSTAN = Character(
    "Dunstan",
    Sack.of([("Hunger", 7), ("Staff", 5), ("Sons", 5)], ice=0, black=0),
    "The reeve of Coldharbour. He told you where the wall was down.",
)
_SCENES = (
    (
        "The bridge",
        "The reeve has got to the bridge before you. His name is Dunstan. He has brought an apple basket, "
        "and he has brushed the snow out of it. “You have two,” he says.",
        "What do you tell him?",
        "At stake: whether a shard stays in Coldharbour. He wants one until the thaw, and he would use it "
        "himself. Start a conflict. His dice look after themselves, but you speak for him: say the thing "
        "that you would least like to hear. Then tell how it comes out.",
    ),
    (
        "Hesper’s kitchen",
        "The snow has shut the road, and only one door opens. Linnet is asleep in your cloak. Hesper has "
        "taken down every jar in the house, and is standing among them. “What does she like to eat?” she "
        "asks. And later, with her back to you: “Does it come back?”",
        "What do you say, and is it true?",
        "Nobody wants anything that dice could settle. Answer her, and end the scene. It pays a die all the "
        "same.",
    ),
    (
        "The mule",
        "In the third week the stall is empty. You follow the hoofprints to the tithe barn. The village is "
        "there, with bowls. Dunstan has a borrowed knife, and is scratching the mule between the ears.",
        "What else have you got to give them?",
        "At stake: the mule, who would feed forty people for six days. Dunstan wants you to stop him, and "
        "he knows what with. This is a conflict. If you draw Ice, you know what that means.",
    ),
    (
        "The door",
        "Somebody knocks at four in the morning. Dunstan’s wife has begun, a month early, and it is going "
        "badly. You run. At his own door he turns, and puts his staff across it. He has been watching "
        "Hesper all winter. “No Ice,” he says. “I want you to care whether she lives.”",
        "What is in your hem, and who would you let hold it?",
        "At stake: how you go into that room, and who comes out of it. He wants a midwife, and nothing "
        "else. This is the last conflict, so look at what is left in your sack before you roll it all.",
    ),
    (
        "The thaw",
        "The eaves are dripping, and the orchard is as bare as any other. Three strangers are coming up "
        "the road. You know them at once, as they know you. The Guild has sent to ask what kept you.",
        "What do you leave out?",
        "That is as far as one person can take it: those three need players. Ask some friends, and add "
        "their characters under Cast. Or be their referee. “Your first evening”, under Learn, tells you "
        "how, and The Sea Wall is ready to run.",
    ),
)
_NOTES = (
    NotebookEntry(THREAD, "Will Coldharbour eat?", "Forty people, and eleven weeks until the thaw."),
    NotebookEntry(THREAD, "Two shards", "The Guild knows about one of them."),
    NotebookEntry(
        PERSON, "Hesper", "She kept it spring for a year. Now she has to be told when she is cold."
    ),
    NotebookEntry(PERSON, "Linnet", "Six years old. She has decided that the mule is hers."),
)


def until_the_thaw(odile: Character) -> Situation:
    scenes = [NotebookEntry(SCENE, scene[0], "\n\n".join(scene[1:])) for scene in _SCENES]
    return Situation("Until the Thaw", (*scenes, *_NOTES), (DUNSTAN,), players=(odile,), solo=True)
