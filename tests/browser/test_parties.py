"""A scene of Icy NSR and of ICON at 360 px: a GM, three characters, a reload, and a second phone."""

import pytest
from playwright.sync_api import expect

from pyice.share.icon.party import FORMAT as ICON
from pyice.share.icon.sheets import CLOCKS_FILE
from pyice.share.icon.sheets import SHEET_FILE as ICON_SHEET
from pyice.share.nsr.party import FORMAT as NSR
from pyice.share.nsr.sheets import SHEET_FILE as NSR_SHEET
from pyice.share.nsr.sheets import TRACKER_FILE
from pyice.store.log_file import read_file
from tests.browser.storage import with_local_storage
from tests.browser.table_page import TablePage
from tests.browser.test_keeping import STORAGE
from tests.browser.visit import PHONE
from tests.widgets.party.playing import GAMES, fullest

FORMATS = {"nsr": NSR, "icon": ICON}


class PartyPage(TablePage):
    def __init__(self, visit, game):
        super().__init__(visit, name=f"{game}-party")
        self.form, self.tray = FORMATS[game].log, self.root.locator(".party-tray")

    def card(self, name):
        return self.root.get_by_role("group", name=name, exact=True)

    def roll(self, name, what, faces=""):
        if faces:
            self.type_faces(faces)
        self.card(name).get_by_role("button", name=what).tap()
        expect(self.tray).to_contain_text(f"{name} rolls {what}")
        expect(self.tray).to_be_in_viewport(ratio=0.95)
        return self

    def type_faces(self, faces):
        field = self.root.get_by_label("Real dice")
        if not field.is_visible():
            self.root.locator(".party-rolling summary").tap()
        field.fill(faces)
        return self

    def shows(self, text):
        expect(self.root).to_contain_text(text, timeout=90_000)
        return self

    def saved(self):
        return read_file(self.form, self.tap("Game").download("Download a backup"))[1].game


def at_one_table(new_visit, game, name):
    """The site's one relay is the tests' own."""
    gm, phone = PartyPage(new_visit(), game), PartyPage(new_visit(), game)
    gm.open().tap("Try a ready-made party", "Game", "Invite the players")
    link = gm.root.locator("input[data-invitation]").input_value()
    assert f"/{game}/party/#live" in link
    phone.open("#" + link.split("#")[1]).press("join").tap(name)
    gm.press("admit").tap("Play")
    expect(phone.card(name).get_by_role("button").first).to_be_visible()
    return gm, phone


def test_a_scene_of_icy_nsr(new_visit):
    gm, phone = at_one_table(new_visit, "nsr", "Iseult Vane")
    gm.tap("Calculated").roll("Marit Oake", "Pilot", "11").shows("1 advantage to the party")
    expect(gm.root.get_by_label("Real dice")).to_have_value("")
    first = gm.roll("Dov Harrow", "Engines").tray.locator(".party-result").inner_text()
    gm.tap("Undo").reload().roll("Dov Harrow", "Engines")
    expect(gm.tray.locator(".party-result")).to_have_text(first, use_inner_text=True)
    phone.shows("Dov Harrow rolls Engines").tap("Tokens", "Add 1 preparedness").shows(
        "Iseult Vane: Stress 1."
    )
    phone.tap("Be prepared").shows("Bought: prepared").reload().tap("Play").roll("Iseult Vane", "Envoy")
    gm.shows("Being prepared turns good into elite")
    pools = [one.root.locator(".party-pools").inner_text() for one in (gm, phone)]
    phone.tap("Log").shows("Marit Oake rolls Pilot, with real dice")
    party = gm.saved()
    paid = [party.roll_of(key).roll.margin for key in "bc"]
    assert pools[0] == pools[1]
    assert (party.pools.party.advantage, party.pools.gm.preparedness) == (
        3 + sum(max(0, margin) for margin in paid),
        3 - sum(min(0, margin) for margin in paid),
    )
    assert ([one.character.stress for one in party.players], party.bought) == ([0, 0, 1], ())


def test_a_scene_of_icon(new_visit):
    gm, phone = at_one_table(new_visit, "icon", "Bram Ketch")
    phone.root.get_by_label("Ally").select_option(label="Tamsin Roe")
    phone.tap("Aid the ally")
    gm.shows("Next roll: aid").roll("Tamsin Roe", "Study", "2 4 1").tap("Fill 2", "Take 2 strain")
    gm.roll("Oriel Fenn", "Charm").tap("Fight", "Add a foe")
    gm.root.get_by_label("Name").fill("Weir eel")
    gm.root.get_by_label("HP").fill("60")
    gm.tap("Add the foe", "Start a fight").reload()
    phone.shows("Turn 1").tap("Play").shows("Open the sluice: 4 of 6").tap("Fight").press("attack").press(
        "deal-damage"
    )
    phone.shows("Weir eel takes").tap("End turn")
    gm.shows("Turn 2: a foe goes.").type_faces("15").root.get_by_label("Attack Bram Ketch").tap()
    gm.shows("Hit").type_faces("6 5").tap("Heavy damage")
    phone.reload().shows("HP 29/40")
    party = gm.tap("End the fight").saved()
    assert [(one.character.stress, one.character.strain, one.health.hp) for one in party.players] == [
        (0, 2, 32),
        (1, 0, 29),
        (0, 0, 28),
    ]
    assert party.foes[0].health.hp <= 60 - 4
    gm.tap("Play", "Camp")
    phone.shows("HP 40/40")


@pytest.mark.parametrize("game", GAMES)
def test_back_and_a_double_tap_cost_nothing(visit, game):
    gm = PartyPage(visit, game).open().tap("Try a ready-made party")
    button = gm.root.locator("button[data-action=roll]").nth(9)
    button.scroll_into_view_if_needed()
    box = button.bounding_box()
    for _ in range(2):
        gm.page.touchscreen.tap(box["x"] + 10, box["y"] + 10)
    expect(gm.tray).to_be_visible()
    expect(button).to_have_css("translate", "none")  # a pressed button sinks by a pixel
    assert button.bounding_box() == box
    gm.root.locator("button.party-name").first.tap()
    gm.tap("Edit").root.get_by_label("Name", exact=True).fill("Half a na")
    gm.page.go_back()
    gm.reload().tap("Edit")
    expect(gm.root.get_by_label("Name", exact=True)).to_have_value("Half a na")
    expect(gm.tap("Log").root.locator(".party-log li")).to_have_count(2)


@pytest.mark.parametrize("game", GAMES)
def test_what_the_first_release_stored_is_brought_in_whole(new_visit, site, game):
    def stored(kind, file):
        return next(file.read(text)[0] for key, text in STORAGE.items() if key.startswith(f"pyice:{kind}:"))

    gm = PartyPage(new_visit(storage_state=with_local_storage(STORAGE, site.url)), game).open().tap("Begin")
    character = stored(f"{game}-sheet", NSR_SHEET if game == "nsr" else ICON_SHEET).character
    party = gm.tap(character.name, "Add a character", "Token pools" if game == "nsr" else "Clocks").saved()
    assert party.players[0].character == character
    if game == "nsr":
        assert party.pools == stored("nsr-pools", TRACKER_FILE).pools
    else:
        assert party.clocks == stored("icon-clocks", CLOCKS_FILE).clocks


@pytest.mark.parametrize("game", GAMES)
def test_a_party_at_every_limit_plays_on_two_phones(new_visit, game):
    gm, phone = PartyPage(new_visit(), game), PartyPage(new_visit(), game)
    gm.open().choose_file(fullest(game)).shows("is open.").tap("Game", "Invite the players")
    link = gm.root.locator("input[data-invitation]").input_value()
    phone.open("#" + link.split("#")[1]).press("join").press("claim")
    gm.press("admit").tap("Play").reload()
    phone.press("roll")
    for one in (phone, gm):
        expect(one.tray).to_contain_text(" rolls ", timeout=90_000)
        assert one.page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]
    expect(gm.tap("Notes").root.locator(".table-folds details")).to_have_count(200)


def test_setting_up_a_roll_keeps_the_fold_the_faces_and_the_cards_as_they_are(visit):
    gm = PartyPage(visit, "icon").open().tap("Try a ready-made party").type_faces("6 5")

    def top():
        return gm.card("Bram Ketch").evaluate("card => card.getBoundingClientRect().top + scrollY")

    before = top()
    for label in ("Boons: one more", "Curses: one more", "Push, for 1 stress", "Fortune roll", "Desperate"):
        gm.root.get_by_role("button", name=label).tap()
    gm.root.get_by_label("It sets up").select_option(index=1)
    gm.shows("1 boon, 1 curse, pushed, fortune, sets up Tamsin Roe")
    expect(gm.root.get_by_label("Real dice")).to_be_visible()
    expect(gm.root.get_by_label("Real dice")).to_have_value("6 5")
    assert top() == before
