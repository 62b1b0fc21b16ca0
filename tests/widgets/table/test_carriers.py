"""One scripted conflict, played at one table, by link and by relay."""

from pyice.ice.table.cast_moves import SetAids
from pyice.ice.table.chronicle import tell
from pyice.ice.table.conflict_moves import PlaceIce, PutBack, Speak
from pyice.play.seat import choices
from tests.ice.table.playing import line_up, party
from tests.widgets.driver import Device
from tests.widgets.table.games import holding
from tests.widgets.table.test_live import Room

DRAWS = [
    ["Gossip", "Gossip", "Gossip", "Coin", "ice"],
    ["Sword", "Sword", "Sword", "Oath", "ice"],
    ["Duty"] * 4,
]
START = party(SetAids(("post",)), line_up("Wren", "Brand", "Guard"), {"do": "draw", "draws": DRAWS})
REFEREE, PLAYERS = "the referee", ("Wren", "Brand")
FACES = {"faces-0": "1 1 3 1", "faces-1": "2 2 2 5 6", "faces-2": "4 6 4 4"}
# Who acts, and each button's action and value, with any words that are typed for it.
SCRIPT = [
    ("Wren", [("put-back", "0:0"), ("declare-ice", "0:Coin"), ("settle", "")]),
    ("Brand", [("put-back", "1:3"), ("put-back", "1:3"), ("settle", "")]),
    (REFEREE, [("pick", "2:0"), ("roll", "")]),
    ("Brand", [("place-ice", "Oath")]),
    ("Wren", [("speak", "Gossip", "She whispers.")]),
    ("Brand", [("speak", "Sword", "He draws.")]),
    ("Wren", [("speak", "Coin", "She pays.")]),
    (REFEREE, [("narrate", "")]),
]
BUTTONS = ("put-back", "declare-ice", "place-ice", "speak")


class OneTable:
    """The referee's device goes round."""

    def __init__(self):
        self.referee = holding(START).open("table")

    def tab_of(self, who):
        return self.referee

    def deliver(self, tab):
        pass


class ByLink(OneTable):
    def __init__(self):
        super().__init__()
        self.phones = {name: Device(seed + 2) for seed, name in enumerate(PLAYERS)}

    def tab_of(self, who):
        if who == REFEREE:
            return self.referee
        return self.phones[who].open("table", self.referee.link("post")).press("play-as", who.lower())

    def deliver(self, tab):
        if tab is not self.referee:
            self.referee.follow(tab.link("reply")).tap("Take these moves")


class ByRelay:
    def __init__(self):
        room = Room(START)
        self.referee, self.deliver = room.referee, room.do
        self.tabs = {REFEREE: room.referee, **{name: room.seated(name) for name in PLAYERS}}

    def tab_of(self, who):
        return self.tabs[who]


def offered(tab, name):
    """A player's choices, and the buttons for them. At one table, hers are among everyone's."""
    hers = choices(tab.game, name.lower(), [PutBack, PlaceIce, Speak])
    buttons = [(button.action, button.value) for button in tab.page.buttons if button.action in BUTTONS]
    if tab.state.visit:
        return hers, buttons
    if tab.game.conflict.step == "put-back":
        return hers, [button for button in buttons if button[1].startswith(f"{PLAYERS.index(name)}:")]
    return hers, buttons if hers else []


def played_through(carrier):
    """What each player was offered before each turn, the game at the end, and its chronicle."""
    offers = []
    for who, taps in SCRIPT:
        # At one table a choice of dice is final only with the roll, so it is compared before any is made.
        if not offers or carrier.referee.game.conflict.step != "put-back":
            offers.append([offered(carrier.tab_of(name), name) for name in PLAYERS])
        tab = carrier.tab_of(who)
        for action, value, *words in taps:
            if words:
                tab.type("words", *words)
            for name, faces in FACES.items() if action == "roll" else ():
                tab.type(name, faces)
            if action != "settle" or tab.state.visit:
                tab.press(action, value)
            if tab.state.question:
                tab.tap("Roll anyway")
        carrier.deliver(tab)
    assert all("The referee narrates" in carrier.tab_of(name).text for name in PLAYERS)
    campaign = carrier.referee.tap("End the conflict", typed="They pass.").state.campaign
    return offers, campaign.game, [line for entry in campaign.entries(START.done) for line in tell(entry)]


def test_one_conflict_offers_each_person_the_same_choices_and_ends_the_same_on_every_carrier():
    local, by_link, by_relay = [played_through(carrier()) for carrier in (OneTable, ByLink, ByRelay)]
    assert local == by_link == by_relay
    offers, game, lines = local
    assert [[bool(buttons) for _, buttons in turn] for turn in offers[:3]] == [
        [True, True],
        [False, True],
        [True, False],
    ]
    assert game.member("Wren").sack.count("Gossip") == 4
    assert [line.words for line in lines if line.words] == [
        "She whispers.",
        "He draws.",
        "She pays.",
        "They pass.",
    ]
