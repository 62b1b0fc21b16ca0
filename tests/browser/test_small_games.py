"""Icy NSR and ICON on a phone: a scene of each, and the defences of a sheet in a real browser."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.storage import CAN_FILL, documents, rewrite, until

PAGES = {
    "nsr-roll": "nsr/rolling/",
    "nsr-sheet": "nsr/sheet/",
    "nsr-pools": "nsr/add-on/",
    "icon-action": "icon/actions/",
    "icon-fortune": "icon/actions/",
    "icon-clocks": "icon/clocks/",
    "icon-attack": "icon/combat/",
    "icon-save": "icon/combat/",
    "icon-damage": "icon/combat/",
    "icon-sheet": "icon/sheet/",
}
# Every die shows the face last set before the page loaded, wrapping round: 120 divides by every die's sides.
LOADED_DICE = """if (location.protocol === "http:") {
  const fair = crypto.getRandomValues.bind(crypto);
  const face = Number(sessionStorage.face ?? 1);
  crypto.getRandomValues = (array) => {
    const view = new DataView(fair(array).buffer);
    for (let at = 0; at + 4 <= view.byteLength; at += 4) {
      view.setUint32(at, view.getUint16(at) * 120 + face - 1);
    }
    return array;
  };
}"""


def tap(widget, name):
    widget.get_by_role("button", name=name, exact=True).tap()


def roll(widget):
    widget.locator("[data-action=roll]").tap()
    return widget.locator(".landing")


def reloaded(visit, name, face=1):
    visit.page.evaluate("face => { sessionStorage.face = face }", face)
    visit.page.reload()
    return visit.widget(name)


def opened(visit, name):
    visit.context.add_init_script(LOADED_DICE)
    visit.open(PAGES[name])
    return visit.widget(name)


def test_a_scene_of_icy_nsr(visit):
    sheet = opened(visit, "nsr-sheet")
    tap(sheet, "Strength poor")
    expect(sheet).to_contain_text("This roll cannot succeed.")
    tap(sheet, "Prepared")
    tap(sheet, "Advantage")
    expect(sheet.locator(".outcomes")).to_contain_text("Success 50.0%")
    expect(roll(sheet)).to_contain_text("Failure")
    for _ in range(8):
        tap(sheet, "Stress: one more")

    sheet = reloaded(visit, "nsr-sheet", 11)
    expect(sheet.locator(".landing")).to_contain_text("Rolled 1 against 4.")
    expect(sheet).to_contain_text("decommissioned, with 1 rank to lose")
    tap(sheet, "Pilot")
    expect(sheet).to_contain_text("Pilot has lost 1 rank")
    tap(sheet, "Undo")
    expect(sheet).to_contain_text("with 1 rank to lose")

    visit.open("nsr/add-on/")
    pools = visit.widget("nsr-pools")
    expect(roll(pools)).to_contain_text("1 advantage to the party")
    pools = reloaded(visit, "nsr-pools")
    tap(pools, "Spend")
    pools.get_by_role("button", name="Convert to 1 preparedness at once").tap()
    tap(pools, "End turn: Party")
    expect(pools.get_by_role("status")).to_contain_text("The party has 0 advantage, 1 preparedness.")


def test_a_scene_of_icon(visit):
    opened(visit, "icon-sheet")
    sheet = reloaded(visit, "icon-sheet", 5)
    tap(sheet, "Push yourself")
    tap(sheet, "Desperate")
    expect(sheet.locator(".outcomes")).to_contain_text("Failure 12.5%")
    expect(roll(sheet)).to_contain_text("Partial success")
    sheet.get_by_role("button", name="Fill 2: Open the sluice").tap()

    sheet = reloaded(visit, "icon-sheet", 20)
    expect(sheet.get_by_role("img", name="4 of 6 segments filled")).to_be_visible()
    expect(sheet).to_contain_text("Stress 1 of 3")
    tap(sheet, "Take 4 strain")
    roll(sheet)
    tap(sheet, "Take 4 strain and break")
    tap(sheet, "Status")
    sheet.get_by_role("textbox", name="Burden 1").press_sequentially("Hates the dark")
    tap(sheet, "Save")
    sheet.get_by_label("Invoked this session").check()

    tap(sheet, "Combat")
    expect(roll(sheet)).to_contain_text("Critical")
    tap(sheet, "On to damage")
    expect(roll(sheet)).to_contain_text("6 damage")
    sheet.get_by_label("Amount").fill("35")
    sheet.get_by_label("Resistance or cover").check()
    tap(sheet, "Take damage")
    expect(sheet).to_contain_text("HP 15 of 32, bloodied")

    sheet = reloaded(visit, "icon-sheet")
    tap(sheet, "Status")
    expect(sheet.get_by_role("textbox", name="Burden 1")).to_have_value("Hates the dark")
    tap(sheet, "End session gain 1 XP")
    with visit.page.expect_download() as download:
        tap(sheet, "Download a backup")
    assert '"xp": 1' in download.value.path().read_text()


@pytest.mark.parametrize("game", ["nsr", "icon"])
def test_every_widget_rolls_and_fits_at_320_px(new_visit, game):
    visit = new_visit(viewport={"width": 320, "height": 568})
    for name, path in PAGES.items():
        if name.startswith(game):
            page = visit.page if visit.page.url.endswith(path) else visit.open(path)
            widget = visit.widget(name)
            widget.locator("[data-action=roll]").tap()
            expect(widget.get_by_role("status")).to_contain_text("Rolled")
            for tab in widget.locator("[data-action=tab]").all() or [widget.locator(".landing")]:
                tab.tap()
                assert widget.evaluate("root => root.scrollWidth <= root.clientWidth"), name
                assert page.evaluate("document.documentElement.scrollWidth") == 320


def test_the_converter(visit):
    visit.open("nsr/conversion/")
    converter = visit.widget("nsr-convert")
    tap(converter, "Move: one more")
    expect(converter).to_contain_text("Dexterity Elite")


def test_two_tabs_a_broken_save_and_full_storage(visit):
    sheet = opened(visit, "nsr-sheet")
    other = visit.context.new_page()
    other.goto(visit.page.url)
    second = visit.widget("nsr-sheet", other)
    tap(second, "Stress: one more")
    expect(sheet.locator(".stress-boxes .on")).to_have_count(1)
    [stored] = until(other, lambda: documents(other))
    rewrite(other, {**stored, "key": "broken"}, "{ broken")
    expect(sheet).to_contain_text("It has been kept as it is.")
    other.close()

    visit.page.evaluate(CAN_FILL + "; window.isFull = true")
    tap(sheet, "Stress: one more")
    expect(sheet.get_by_role("status")).to_contain_text("storage is full")
    expect(sheet.get_by_role("button", name="Download it", exact=True)).to_be_in_viewport()
    with visit.page.expect_download() as download:
        tap(sheet, "Download it")

    sheet = reloaded(visit, "nsr-sheet")
    sheet.locator("[data-action=import]").set_input_files(download.value.path())
    tap(sheet, "Update mine")
    expect(sheet.locator(".stress-boxes .on")).to_have_count(2)
    assert "{ broken" in [one["text"] for one in documents(visit.page)]


def shared_link(widget, place):
    widget.locator("[data-action=share]").nth(place).tap()
    panel = widget.page.get_by_role("dialog", name="Share")
    link = panel.locator("input").first.input_value()
    widget.page.keyboard.press("Escape")
    return link


def test_a_sheets_link_replaces_nothing_and_its_roll_opens_at_the_roller(visit):
    sheet = opened(visit, "icon-sheet")
    roll(sheet)
    to_roll, to_sheet = shared_link(sheet, 0), shared_link(sheet, 1)
    tap(sheet, "Take 2 strain")

    visit.page.goto(to_roll)
    expect(visit.page.locator("[data-widget=icon-action].from-link")).to_contain_text("Rolled 1 and 1.")
    visit.page.goto(to_sheet)
    expect(sheet).to_contain_text("This link is older than")
    expect(sheet).to_contain_text("Strain 0 of 5")
    tap(sheet, "Open mine")
    expect(reloaded(visit, "icon-sheet")).to_contain_text("Strain 2 of 5")


def test_real_dice_are_used_once_by_the_button_or_the_enter_key(visit):
    sheet = opened(visit, "icon-sheet")
    sheet.get_by_text("Use real dice").tap()
    faces = sheet.get_by_label("What 2d6 showed")
    faces.fill("6 6 6")
    faces.press("Enter")
    expect(sheet).to_contain_text("This roll takes 2 dice, not 3.")
    expect(faces).to_have_value("6 6 6")
    faces.fill("2d6 (6, 6) = 12")
    faces.press("Enter")
    expect(sheet.locator(".landing")).to_contain_text("Rolled 6 and 6.")
    expect(faces).to_have_value("")
    faces.fill("45")
    expect(roll(sheet)).to_contain_text("Rolled 4 and 5.")
    expect(faces).to_have_value("")


@pytest.mark.parametrize(("name", "tabs"), [("nsr-sheet", ["Play"]), ("icon-sheet", ["Act", "Combat"])])
def test_the_switcher_roll_and_its_result_are_on_a_phones_first_screen(new_visit, name, tabs):
    visit = new_visit(viewport={"width": 360, "height": 640})
    sheet = opened(visit, name)
    names = ["Ada", "Bo", "Cassiopeia Vane"]
    for one in names:
        tap(sheet, "New sheet")
        sheet.get_by_label("Name", exact=True).fill(one)
        tap(sheet, "Save")
    for one, tab in zip(names, tabs * 2):
        tap(sheet, one)
        tap(sheet, tab)
        visit.page.evaluate("scrollTo(0, 0)")
        expect(visit.page.locator(".tap-cover")).to_have_count(0)
        # As a finger would: a locator's tap first scrolls, to clear the button's margin.
        box = sheet.locator("[data-action=roll]").bounding_box()
        visit.page.touchscreen.tap(box["x"] + 10, box["y"] + 10)
        expect(sheet.locator(".landing")).to_contain_text("Rolled")
        assert visit.page.evaluate("scrollY") == 0
        for part in sheet.locator("[data-action=open], [data-action=roll], .landing").all():
            expect(part).to_be_in_viewport(ratio=0.99)
    expect(sheet.locator("[data-action=open]")).to_have_text(names)
    fractions = sheet.get_by_text(re.compile(r"\d/\d"))
    expect(fractions).to_be_hidden()
    sheet.get_by_text("Exact odds").tap()
    expect(fractions).to_be_visible()
