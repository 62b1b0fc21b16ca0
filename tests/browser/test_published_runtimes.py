"""Play needs none of our patches for speed, and the package needs none of our patches at all."""

import re
import shutil
import threading
from contextlib import closing, contextmanager

import pytest
from playwright.sync_api import expect

from pyice.site import assets, patching
from pyice.site.build import build
from pyice.site.node import node_modules
from pyice.site.paths import DOCS
from pyice.site.server import SiteServer
from tests.browser.install import launch, launch_shell
from tests.browser.offline.hosting import FEW_PAGES, Host, keep
from tests.browser.relays import UNUSED_RELAY
from tests.browser.table_page import TablePage
from tests.browser.visit import SAME_DICE, Visit
from tests.site import upgrades


@contextmanager
def visiting(browser, folder):
    with SiteServer(folder) as server, closing((visit := Visit(browser, server.url)).context):
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield visit
        finally:
            server.shutdown()
    assert visit.problems == []


def rolls(visit):
    visit.open()
    home = visit.widget("quick-conflict")
    home.locator("[data-action=roll]").tap()
    expect(home.get_by_role("status").last).to_contain_text("speaks first")


def upgrade_all_that_is_patched_for_speed(folder, monkeypatch):
    changes = dict.fromkeys(upgrades.SLIMMED, upgrades.with_comment)
    changes[f"{upgrades.MICROPYTHON}.wasm"] = upgrades.with_section
    modules = upgrades.changed_copy(node_modules(), folder / "node_modules", changes)
    monkeypatch.setattr(assets, "node_modules", lambda: modules)
    theme = upgrades.changed_theme(
        patching.MATERIAL, folder / "theme", "assets/javascripts/bundle*.map", b"ReplaySubject<Document>"
    )
    monkeypatch.setattr(patching, "MATERIAL", theme)
    patch_pages = patching.patch_pages

    def with_another_link(site, styles):
        page = site / "404.html"
        page.write_bytes(page.read_bytes().replace(b'<link rel="stylesheet"', b"<link rel=stylesheet"))
        patch_pages(site, styles)

    monkeypatch.setattr(patching, "patch_pages", with_another_link)
    return modules


@pytest.mark.slow
def test_the_main_journey_with_no_patch_for_speed(browser, tmp_path, monkeypatch, capsys):
    modules, built = upgrade_all_that_is_patched_for_speed(tmp_path, monkeypatch), tmp_path / "site"
    with visiting(browser, built) as visit:
        build(built, visit.url, relays=[UNUSED_RELAY], book_files=False)
        assert capsys.readouterr().err.count("It is only for speed") == 6
        [interpreter] = built.glob("assets/micropython/*/*.wasm")
        assert interpreter.read_bytes() == (modules / f"{upgrades.MICROPYTHON}.wasm").read_bytes()
        home = (built / "index.html").read_text(encoding="utf-8")
        assert "stylesheets/palette" in home
        assert 'id="late-theme"' not in home

        visit.context.add_init_script(SAME_DICE)
        rolls(visit)
        table = TablePage(visit).open().tap("Play with ready-made", "Start a conflict", "Draw", "Roll")
        while table.has("button[data-action=place-ice]"):
            table.next_step()
        table.tap("Write it down").root.locator("textarea").fill("Steel rings.")
        assert "Steel rings." in table.tap("Said it").reload().text
        table.tap("Skip to the end", "Chronicle")
        expect(table.root).to_contain_text("Steel rings.")


def test_a_browser_that_cannot_compile_our_interpreter_gets_the_published_one(playwright, site, tmp_path):
    flag = "--js-flags=--no-wasm-legacy-eh"
    with (
        closing(launch_shell(playwright, flag) or launch(playwright, flag)) as browser,
        Host(site, tmp_path, FEW_PAGES) as host,
    ):
        rolls(Visit(browser, host.url))
        # This reader has been only to a page with no dice.
        reader = Visit(browser, host.url, service_workers="allow")
        keep(reader.open("ice/glossary/"))
        host.go_down()
        rolls(reader)
        host.shutdown()
    assert [url for url in reader.requests if url.endswith(patching.PUBLISHED_INTERPRETER)]


def test_the_docs_example_runs_in_a_page_of_its_own(browser, site, tmp_path):
    docs = (DOCS / "python/index.md").read_text(encoding="utf-8")
    [page], [wheel] = re.findall(r"```html\n(.*?)```", docs, re.DOTALL), re.findall(r"\((\S+\.whl)\)", docs)
    (tmp_path / "index.html").write_text(page, encoding="utf-8")
    shutil.copy(site.folder / "python" / wheel, tmp_path)
    for package in ("@pyscript/core/dist", "pyodide"):
        shutil.copytree(node_modules() / package, tmp_path / "node_modules" / package)
    with visiting(browser, tmp_path) as visit:
        visit.page.add_init_script("addEventListener('py:all-done', () => { window.isDone = true })")
        visit.open().wait_for_function("window.isDone", timeout=120_000)
        visit.page.get_by_role("button", name="Roll").tap()
        expect(visit.page.locator("output")).to_contain_text(re.compile("(Ada|Bo) speaks first"))
