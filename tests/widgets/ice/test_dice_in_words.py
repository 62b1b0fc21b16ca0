"""Nothing about the dice is told by colour, or by sight, alone."""

from html.parser import HTMLParser

from tests.widgets.ice.test_roller import seated

# Both characters have one legend, so a colour has one meaning.
CAST = "Ada: Wit 2, Luck 1, ice 1, black 1\nBo: Wit 1, Luck 1, ice 0, black 0"
WORDS = {"c0": "Wit", "c1": "Luck", "ice": "Ice", "black": "Black"}
FACES = {"faces-0": "1 2 4 3", "faces-1": "5 6"}


class Captions(HTMLParser):
    """Each die's look, with the words of the smallest element around it that has any."""

    def __init__(self, markup):
        super().__init__()
        self.open, self.dice = [[]], []
        self.feed(markup)
        self.found = [
            (look, next(" ".join(words) for words in around if words)) for look, around in self.dice
        ]

    def handle_starttag(self, tag, attrs):
        classes = (dict(attrs).get("class") or "").split()
        if "die" in classes:
            self.dice.append((classes[1], self.open[::-1]))
        if tag != "input":
            self.open.append([])

    def handle_endtag(self, tag):
        self.open.pop()

    def handle_data(self, data):
        for words in self.open:
            words.extend(data.split())


def each_step():
    tab = seated(CAST)
    yield tab.press("draw")
    yield tab.submit("type-faces", **FACES)
    yield tab.press("place-ice", "Luck")
    yield tab.press("narrate")


def test_every_die_has_its_word_beside_it():
    looks = set()
    for tab in each_step():
        for look, caption in Captions(tab.html).found:
            assert WORDS[look] in caption
            looks.add(look)
    assert looks == set(WORDS)


def test_a_screen_reader_hears_one_sentence_for_each_group():
    drawn, rolled, ordered, _ = [tab.said for tab in each_step()]
    assert drawn == (
        "Ada drew Wit, Wit, Luck, Ice and Black. No coloured dice left: only Ice holds off stone. "
        "Bo drew Wit and Luck. No coloured dice left."
    )
    assert rolled == (
        "Ada rolled Wit: a 2-group of 2 dice. Luck: a 4-group of 1 die. Loose Ice, showing 3. "
        "Bo rolled Wit: a 5-group of 1 die. Luck: a 6-group of 1 die. Ada places Ice."
    )
    assert ordered.split(". ")[1:] == [
        "Ada, Wit, round 2: may reach anyone on your side of the conflict",
        "Ada, Luck, round 4: may reach anyone on your side of the conflict, with magic",
        "Bo, Wit, round 5: may reach only what your own character does",
        "Bo, Luck, round 6: may reach only what your own character does.",
    ]
