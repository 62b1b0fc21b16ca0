"""What a page downloads, and how it behaves before Python is ready or if it never is."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.storage import documents, until

BUDGET = 450_000


def test_the_home_page_can_roll_within_its_budget(visit):
    finished = []
    visit.context.on("requestfinished", lambda request: finished.append(request))
    visit.open()
    visit.widget("quick-conflict")
    sizes = [request.sizes() for request in finished if "alegreya" not in request.url]
    assert any(request.url.endswith(".wasm") for request in finished)
    assert sum(size["responseBodySize"] + size["responseHeadersSize"] for size in sizes) <= BUDGET


def test_the_text_face_waits_for_the_dice(visit):
    waiting, page = [], visit.page
    page.route("**/*.wasm", lambda route: waiting.append(route))
    with page.expect_request("**/*.wasm"):
        page.goto(visit.url, wait_until="domcontentloaded")
    page.wait_for_timeout(2500)  # longer than the loader pauses
    assert not [url for url in visit.requests if "alegreya" in url]
    with page.expect_request("**/alegreya*"):
        waiting[0].continue_()


@pytest.mark.parametrize("has_game", [False, True])
def test_the_first_screen_has_the_picture_the_buttons_and_the_start_of_a_story(visit, has_game):
    if has_game:
        visit.page.add_init_script("localStorage['pyice:has-game'] = 'yes'")
    page = visit.open()
    visit.widget("quick-conflict")
    for part in ("h1", ".cover img", "[data-action=roll]", ".statement", *[".continue"] * has_game):
        expect(page.locator(part).first).to_be_in_viewport(ratio=1)


def test_late_fonts_and_pictures_move_nothing_and_the_next_page_has_the_face(visit):
    waiting, late, page = [], re.compile(r"alegreya|\.svg|javascripts/bundle"), visit.page
    page.route(late, lambda route: waiting.append(route))
    page.goto(visit.url + "ice/guild/", wait_until="commit")
    until(page, lambda: page.evaluate("performance.getEntriesByName('first-contentful-paint').length"))
    page.wait_for_timeout(300)  # longer than a browser waits for an optional face
    heights = "[...document.querySelectorAll('article > p')].map(one => one.offsetHeight)"
    before = page.evaluate(heights)
    assert any("alegreya" in route.request.url for route in waiting)
    # Material's script comes last, as it does on a slow connection.
    for route in sorted(waiting, key=lambda route: "bundle" in route.request.url):
        with page.expect_event("requestfinished"):
            route.continue_()
    page.unroute(late)
    page.locator("html.has-text-face").wait_for()
    assert page.evaluate(heights) == before
    page.locator(".md-footer__link--next").tap()
    expect(page.locator("h1")).to_contain_text("Making a character")
    expect(page.locator("article")).to_have_css("font-family", re.compile('^"Alegreya Loaded"'))


def test_a_page_without_widgets_loads_no_runtime_and_no_search_index(visit):
    visit.open("ice/glossary/").wait_for_load_state("networkidle")
    assert not [url for url in visit.requests if re.search("pyscript|python/|pyodide|search/|results-", url)]


@pytest.mark.parametrize("held", ["**/*.wasm", "**/scripts/site-*.js"])
def test_a_tap_before_the_runtime_is_ready_still_rolls(visit, held):
    waiting = []
    page = visit.page
    page.route(held, lambda route: waiting.append(route))
    with page.expect_request(held):
        page.goto(visit.url, wait_until="commit")
    home = page.locator("[data-widget]")
    home.locator("[data-action=roll]").tap()
    expect(home).to_have_attribute("data-state", re.compile("static|loading"))
    for route in waiting:
        route.continue_()
    page.unroute(held)
    expect(home.get_by_role("status").last).to_contain_text("speaks first")


def test_each_load_rolls_differently(visit):
    def three_rolls():
        visit.open()
        home = visit.widget("quick-conflict")
        for _ in range(3):
            home.locator("[data-action=roll]").tap()
            yield home.locator(".order").inner_html()

    assert list(three_rolls()) != list(three_rolls())


def test_without_scripts_every_example_still_shows(new_visit):
    page = new_visit(java_script_enabled=False).open("ice/conflict/")
    expect(page.locator("[data-widget][data-state=static]")).to_have_count(4)
    expect(page.locator("[data-widget=first-conflictee] .ladder")).to_contain_text("Wren starts")


def test_without_webassembly_the_widget_says_so(visit):
    visit.page.add_init_script("delete window.WebAssembly")
    home = visit.open().locator("[data-widget]")
    expect(home).to_have_attribute("data-state", "failed")
    expect(home.get_by_role("alert")).to_contain_text("WebAssembly")
    expect(home.locator(".order")).to_be_visible()


@pytest.mark.parametrize(
    "lost", ["**/*.wasm", "**/micropython.mjs", "**/core-*.js", "**/micropython/python/*"]
)
def test_a_failed_download_is_explained_and_can_be_retried(visit, lost):
    visit.page.route(lost, lambda route: route.abort())
    home = visit.open().locator("[data-widget]")
    expect(home).to_have_attribute("data-state", "failed")
    expect(home.get_by_role("alert")).to_contain_text("failed to")
    expect(home.locator(".order")).to_be_visible()
    visit.page.unroute(lost)
    home.get_by_role("button", name="Try again").tap()
    visit.widget("quick-conflict")
    visit.problems.clear()  # the browser reports the lost download


def test_a_download_cut_off_midway_is_explained(visit):
    def cut_short(route):
        route.fulfill(body=route.fetch().body()[:100_000], content_type="application/wasm")

    visit.page.route("**/*.wasm", cut_short)
    expect(visit.open().locator("[data-widget]")).to_have_attribute("data-state", "failed")
    visit.page.close()
    visit.problems.clear()  # the interpreter reports its broken download


@pytest.mark.parametrize(("motion", "moves"), [("no-preference", True), ("reduce", False)])
def test_dice_tumble_unless_motion_is_reduced(new_visit, motion, moves):
    visit = new_visit(reduced_motion=motion)
    visit.open()
    roll = visit.widget("quick-conflict").locator("[data-action=roll]")
    moving = "b => { b.click(); return document.getAnimations().some(a => a.effect.target.matches('.die')) }"
    assert roll.evaluate(moving) == moves


def test_an_early_tap_on_an_example_leaves_a_saved_sheet_alone(visit):
    page = visit.open("nsr/sheet/")
    visit.widget("nsr-sheet").get_by_role("button", name="New sheet").tap()
    saved = until(page, lambda: documents(page))
    waiting = []
    page.route("**/*.wasm", lambda route: waiting.append(route))
    with page.expect_request("**/*.wasm"):
        page.reload(wait_until="commit")
    page.get_by_role("button", name="New sheet").tap()
    for route in waiting:
        route.continue_()
    page.unroute("**/*.wasm")
    expect(visit.widget("nsr-sheet").get_by_role("alert")).to_contain_text("tap again")
    assert documents(page) == saved
