"""Live tables of the second release go on: its invitations, its seats on both sides, and its messages."""

import json
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from tests.browser.install import launch, launch_shell
from tests.browser.returning import Reader
from tests.browser.storage import until
from tests.released.links import DRAWN, SECOND
from tests.released.samples import RELAY, parsed, sample

PUT_BACK, HER_DICE = "Rolls 4 dice, for 2 statements. Saves 1.", "Choose for a player"


@pytest.fixture
def relay(new_relay):
    return new_relay()


@pytest.fixture
def browser(browser, relay):
    """One that finds the test's own relay at the address which the samples name."""
    playwright = SimpleNamespace(chromium=browser.browser_type)
    flag = f"--host-resolver-rules=MAP {RELAY} {relay.url.removeprefix('ws://')}"
    with launch_shell(playwright, flag) or launch(playwright, flag) as pointed:
        yield pointed


def hear(reader, relay, sender):
    """Pass on what a device of that release sent. A relay would refuse it by now, as expired."""
    request = until(reader.page, lambda: [text for text in relay.traffic if text.startswith('["REQ"')])[-1]
    until(reader.page, lambda: any(text.startswith('["EOSE"') for text in relay.traffic))
    for event in parsed("v2/live-events.json")[sender]:
        relay.inject(json.dumps(["EVENT", json.loads(request)[1], event]))
    return reader


def test_the_referee_has_her_game_and_her_drafts_and_gets_the_put_back_that_was_waiting(new_visit):
    referee = Reader(new_visit()).returning("referee").shows("Half a na|Half written. 🧊|Luck−1+|Half a wo")
    expect(referee.root.get_by_role("button", name="offstage")).to_have_attribute("aria-pressed", "true")
    referee.tap("Chronicle").shows("Half a no")
    assert referee.download("Export for the referee") == sample("v2/chronicle.md")
    referee.tap("Game").gives("Download a backup", "v2/game.json")

    screen = Reader(new_visit()).returning("big-screen").shows(DRAWN)
    phone = Reader(new_visit()).returning("seat").shows("Зоя|Who opens the sluice?|Saves 1")
    referee.tap("Play", HER_DICE).shows(PUT_BACK).tap("Roll", "Roll anyway")
    for guest in (phone, screen):
        guest.shows("Wren speaks")
    referee.tap("Skip to the end", "End the conflict").shows("A night at the mill")
    phone.shows("Меч 11 Grâce 5")


def test_a_die_that_was_marked_is_still_marked(new_visit):
    phone = Reader(new_visit()).returning("seat-choosing").shows(PUT_BACK)
    referee = Reader(new_visit()).returning("referee").tap("Play")
    phone.tap("That is my choice")
    referee.tap(HER_DICE).shows(PUT_BACK)


def test_the_invitation_admits_a_newcomer(new_visit):
    referee = Reader(new_visit()).returning("referee").tap("Play")
    phone = Reader(new_visit()).at(SECOND["invitation"]).tap("Join").tap("Wren")
    referee.tap("Admit")
    phone.shows("Your draw|Coin Coin Nerve Black Black")
    referee.shows("waiting for Wren and Зоя")


def test_the_referees_message_is_read(visit, relay):
    hear(Reader(visit).at(SECOND["big-screen"]).tap("Watch"), relay, "referee").shows(DRAWN)


def test_a_players_message_is_read(visit, relay):
    hear(Reader(visit).returning("referee").tap("Play"), relay, "player").tap(HER_DICE).shows(PUT_BACK)


@pytest.mark.parametrize(
    ("game", "gms", "players", "invitation", "other"),
    [
        ("nsr-party", "nsr-gm", "nsr-seat", "nsr-invitation", "Dov Harrow"),
        ("icon-party", "icon-gm", "icon-seat", "icon-invitation", "Bram Ketch"),
    ],
)
def test_a_party_has_its_drafts_and_its_seats(new_visit, game, gms, players, invitation, other):
    gm = Reader(new_visit(), name=game).returning(gms).shows("Half a na")
    gm.tap("Notes").shows("Half a no|The warden is her brother. 🧊")
    gm.tap("Game").gives("Download a backup", f"v2/{game}.json")
    phone = Reader(new_visit(), name=game).returning(players).shows("Зоя")
    for reader in (gm, phone):
        reader.tap("Log").shows("Я жду у шлюза.")
    newcomer = Reader(new_visit(), name=game).at(SECOND[invitation]).tap("Join", other)
    gm.tap("Admit")
    newcomer.tap("Log").shows("Я жду у шлюза.")
