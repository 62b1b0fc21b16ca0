"""Widgets in a long blog page that another origin serves."""

import threading

import pytest
from playwright.sync_api import expect

from pyice.site.server import SiteServer
from tests.widgets.driver import opened

SCREENS = {"phone": {"width": 320, "height": 568}, "laptop": {"width": 1280, "height": 720}}


@pytest.fixture(params=SCREENS)
def blog(request, new_visit, tmp_path):
    """Opens a post with a frame much taller than the screen, and gives the page and the frame."""
    visit = new_visit(viewport=SCREENS[request.param])
    with SiteServer(tmp_path, prefix="/") as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        # Under another name, so that it is another site as well as another origin.
        url = server.url.replace("localhost", "127.0.0.1")
        assert url.split(":")[1] != visit.url.split(":")[1]

        def post(path):
            frame = f'<iframe src="{visit.url}{path}" width="100%" height="2400" style="border:0"></iframe>'
            head = '<!doctype html><link rel="icon" href="data:,"><body style="margin:auto;max-width:760px">'
            prose = '<p style="height:300px">Words.</p>'
            (tmp_path / "index.html").write_text(head + prose + frame + prose * 6)
            visit.page.goto(url)
            inside = visit.page.frame_locator("iframe")
            expect(inside.locator("[data-widget]")).to_have_attribute("data-state", "ready")
            return visit.page, inside

        yield post
        server.shutdown()
    expected = f"A request left the site: {url}"
    visit.problems[:] = [problem for problem in visit.problems if not problem.startswith(expected)]


def test_a_sheet_greets_nobody_and_shares_in_sight(blog):
    page, frame = blog(f"embed/icon-sheet/#{opened('icon-sheet').link()}")
    widget = frame.locator(".from-link")
    expect(widget).to_contain_text("An example.")
    expect(widget).not_to_contain_text("link")
    assert (
        frame.locator(".widget-foot").evaluate("(it) => getComputedStyle(it, '::before').content") == "none"
    )
    assert page.evaluate("scrollY") == 0
    share = frame.locator(".widget-foot button")
    share.evaluate("(it) => it.scrollIntoView({block: 'center'})")
    expect(share).to_be_in_viewport()
    scrolled = page.evaluate("scrollY")
    share.click()
    expect(frame.get_by_role("dialog")).to_be_in_viewport(ratio=0.99)
    assert page.evaluate("scrollY") == scrolled > 300


def test_a_refusal_and_the_next_step_are_in_sight(blog):
    _, frame = blog("embed/roller/")
    frame.get_by_text("Add someone").click()
    frame.get_by_role("button", name="Add them").click()
    expect(frame.get_by_role("alert")).to_contain_text("Nobody is listed")
    expect(frame.get_by_role("alert")).to_be_in_viewport(ratio=0.99)
    frame.get_by_role("button", name="Draw the dice").click()
    expect(frame.get_by_text("Tap a die to save it")).to_be_in_viewport()


def test_the_table_fits_its_frame(blog):
    _, frame = blog("embed/table/")
    frame.get_by_role("button", name="Play with ready-made").click()
    dock = frame.locator(".table-dock")
    assert dock.evaluate("(it) => it.getBoundingClientRect().bottom") < 1200
    assert dock.evaluate("() => document.documentElement.scrollWidth <= innerWidth")
