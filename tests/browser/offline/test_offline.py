"""After one visit the site works with no network, and making the copy never gets in the reader's way."""

import re
from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect

from pyice.site import catalogue
from tests.browser.navigation import follow
from tests.browser.offline.hosting import FEW_PAGES, WITH_TABLE, cached, keep
from tests.browser.playground_page import Playground
from tests.browser.table_page import TablePage

SAVE_DATA = "Object.defineProperty(navigator.connection, 'saveData', { value: true })"


@pytest.mark.parametrize("pages", [None])
def test_one_visit_to_any_page_keeps_every_page_and_widget(host, reader):
    page = keep(reader.open("ice/glossary/"))
    assert not [
        url
        for url in cached(page)
        if re.search("pyodide|embed/|reference/(ice|nsr)|card|/book/|pdf|epub", url)
    ]
    host.go_down()
    page.goto(reader.url + "?utm_source=forum")
    page.evaluate("window.sameDocument = true")
    home = reader.widget("quick-conflict")
    home.locator("[data-action=roll]").tap()
    expect(home.get_by_role("status").last).to_contain_text("speaks first")

    started = set()
    for file in sorted(host.folder.rglob("index.html")):
        path = file.relative_to(host.folder).as_posix().removesuffix("index.html")
        html = file.read_text(encoding="utf-8")
        if path.startswith(("embed/", "python/reference/", "ice/book/")):
            continue
        assert page.evaluate("url => fetch(url).then(response => response.text())", reader.url + path) == html
        if names := set(re.findall(r'data-widget="([^"]+)"', html)) & set(catalogue.widgets()) - started:
            follow(page, reader.url + path)
            for name in names:
                reader.widget(name)
            started |= names
    assert started == set(catalogue.widgets())
    assert page.evaluate("window.sameDocument")


@pytest.mark.parametrize("pages", [WITH_TABLE])
def test_the_table_search_and_loosely_typed_addresses_work_offline(host, reader):
    page = keep(reader.open("ice/glossary/"))
    host.go_down()
    table = TablePage(reader).open().tap("Play with ready-made", "Start a conflict", "Draw", "Roll")
    rolled = table.text
    assert table.reload().text == rolled

    page.locator("input[name=query]").fill("stone")
    expect(page.locator("[data-md-component=search-result] a[href*='ice/stone/']").first).to_be_visible()

    for typed in ("ice/stone", "ice/stone/index.html"):
        page.goto(f"{reader.url}{typed}?a=1#harm")
        expect(page).to_have_url(f"{reader.url}ice/stone/?a=1#harm")
    page.goto(reader.url + "licences/mit.txt")
    expect(page.locator("#kept")).to_be_in_viewport()
    expect(page.locator(".offline-status")).to_contain_text("ready to play offline")


@pytest.mark.parametrize("pages", [(*FEW_PAGES, "python")])
def test_pyodide_is_kept_once_it_is_used(host, reader):
    page = reader.open("python/")
    Playground(page).run()
    files = len([path for path in (host.folder / "assets/pyodide").rglob("*") if path.is_file()])
    keep(page, until=lambda urls: sum("/pyodide/" in url for url in urls) == files)
    host.go_down()
    page.reload()
    assert Playground(page).run("import pyice.icon\n6 * 7") == "42\n"


def test_no_copy_is_begun_until_the_widgets_are_ready(host, reader):
    waiting = []
    reader.page.route("**/*.wasm", lambda route: waiting.append(route))
    with reader.page.expect_request("**/*.wasm"):
        page = reader.open()
    page.wait_for_timeout(2500)  # longer than the pause before a copy is begun
    assert registrations(page) == 0
    for route in waiting:
        route.continue_()
    page.unroute("**/*.wasm")
    keep(page)


def test_a_reader_who_saves_data_is_asked_first(host, reader):
    reader.context.add_init_script(SAVE_DATA)
    page = reader.open("about/offline/")
    ask = page.get_by_role("button", name="Keep a copy")
    expect(ask).to_be_visible()
    assert registrations(page) == 0
    ask.tap()
    expect(page.locator(".offline-status")).to_contain_text("ready to play offline")

    # Another site on the origin clears every cache. She has asked once, and need not again.
    whole = cached(page)
    page.evaluate("caches.keys().then(names => Promise.all(names.map(name => caches.delete(name))))")
    page.reload()
    keep(page, until=lambda urls: urls == whole)


def test_the_site_can_be_installed(visit):
    page = visit.open("ice/glossary/")
    manifest = visit.context.new_cdp_session(page).send("Page.getAppManifest")
    assert manifest["errors"] == []
    app = page.request.get(manifest["url"]).json()
    assert urljoin(manifest["url"], app["start_url"]) == manifest["manifest"]["id"] == visit.url
    assert "maskable" in [icon.get("purpose") for icon in app["icons"]]
    for icon in app["icons"]:
        png = page.request.get(urljoin(manifest["url"], icon["src"])).body()
        assert icon["sizes"] == f"{int.from_bytes(png[16:20])}x{int.from_bytes(png[20:24])}"
    for shortcut in app["shortcuts"]:
        assert page.request.get(urljoin(manifest["url"], shortcut["url"])).ok


def registrations(page):
    return page.evaluate("navigator.serviceWorker.getRegistrations().then(found => found.length)")
