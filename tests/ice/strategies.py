"""Hypothesis strategies for Ice's values, with names and words as awkward as the rules allow."""

from hypothesis import strategies as st

from pyice import PyiceError
from pyice.ice import Character, Group, Hand, Mook, Sack, TableOptions
from pyice.ice.kinds import clean_characteristic
from pyice.text import clean_name, fold

AWKWARD_NAMES = (
    *("<img src=x onerror=alert(1)>", "[/b]", "[b]x[/b]", "@everyone", "Zoë", "李", "🧊", "👩‍🚀", "R2:D2"),
    *('"', '""', "“Ada”", "**Ada**", "- Ada", "1. Ada", "# Ada", "> Ada", "---", "```", "7", "a;b: c"),
    *(
        "Ada (initiator)",
        "Ada - initiator",
        "(mook)",
        "Rolled",
        "Scene 3",
        "History",
        "nothing",
        "https://a.b",
    ),
)
AWKWARD_WORDS = (
    "X",
    "d",
    "No",
    "None",
    "Dice",
    "of",
    "with",
    "Unplaced",
    "Scene",
    "O’Neil",
    "Меч",
    "剣",
    "🔥",
)


def legal(check):
    def attempt(text):
        try:
            return check(text)
        except PyiceError:
            return None

    return attempt


names = (
    st.one_of(
        st.sampled_from(AWKWARD_NAMES),
        st.text(" :;,.\"'“”()[]*_#>-aZ1", min_size=1, max_size=8),
        st.text(min_size=1, max_size=12),
    )
    .map(legal(clean_name))
    .filter(bool)
)
words = (
    st.one_of(
        st.sampled_from(("Sword", "Wit", "Sleight-of-hand", *AWKWARD_WORDS)),
        st.text(st.characters(categories=("L", "M", "So")), min_size=1, max_size=5),
    )
    .map(legal(clean_characteristic))
    .filter(bool)
)
faces = st.integers(1, 6)
options = st.builds(TableOptions, st.booleans(), st.booleans(), st.booleans(), st.booleans())


def legends(fewest=0):
    return st.lists(words, min_size=fewest, max_size=4, unique_by=fold)


def rolls(fewest, most):
    return st.lists(faces, min_size=fewest, max_size=most).map(tuple)


@st.composite
def sacks(draw):
    counts = [(word, draw(st.integers(0, 12))) for word in draw(legends())]
    return Sack.of(counts, draw(st.integers(0, 4)), draw(st.integers(0, 4)))


@st.composite
def hands(draw):
    groups = tuple(Group(word, draw(rolls(1, 3)), draw(rolls(0, 2))) for word in draw(legends()))
    return Hand(draw(names), groups, draw(rolls(0, 2)))


def seated(who):
    return st.lists(who, min_size=1, max_size=4, unique_by=lambda one: fold(one.name)).map(tuple)


characters = st.builds(Character, names, sacks())
mooks = st.builds(Mook, names, legends(1).map(tuple))
