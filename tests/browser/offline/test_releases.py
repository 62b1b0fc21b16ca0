"""A new release interrupts nobody, reaches everybody, and is never mixed with the last."""

import shutil

import pytest
from playwright.sync_api import expect

from pyice.site import offline
from tests.browser.navigation import follow
from tests.browser.offline.hosting import WITH_TABLE, cached, keep
from tests.browser.table_page import TablePage
from tests.browser.visit import Visit

UPDATE = """async () => {
  const registration = await navigator.serviceWorker.getRegistration();
  await registration.update();
  const worker = registration.installing ?? registration.waiting ?? registration.active;
  while (!["activated", "redundant"].includes(worker.state)) await new Promise(done => setTimeout(done, 50));
  return worker.state;
}"""
FETCH = "url => fetch(url, { cache: 'no-store' }).then(response => response.status)"


def bundles(host, folder=""):
    files = (host.folder / folder).glob("assets/micropython/python/*")
    return {host.url + file.relative_to(host.folder).as_posix() for file in files}


@pytest.mark.parametrize("pages", [WITH_TABLE])
def test_a_game_plays_on_through_a_release_and_then_moves_to_it(host, reader):
    table = TablePage(reader).open().tap("Play with ready-made", "Start a conflict", "Draw")
    old_tab, old, drawn = keep(table.page), bundles(host), table.text
    old_tab.evaluate("window.sameDocument = true")
    host.release()
    assert old_tab.evaluate(UPDATE) == "activated"

    new_tab = reader.context.new_page()
    new_tab.goto(reader.url + "about/offline/")
    expect(new_tab.locator("h1")).to_contain_text("(revised)")
    expect(new_tab.locator(".offline-status")).to_contain_text("ready to play offline")
    new_tab.close()

    assert {old_tab.evaluate(FETCH, url) for url in old} == {200}
    assert table.text == drawn
    rolled = table.tap("Roll").text
    assert rolled != drawn
    assert old_tab.evaluate("window.sameDocument")

    follow(old_tab, reader.url + "ice/stone/")
    expect(old_tab.locator("h1")).to_contain_text("(revised)")
    assert not old_tab.evaluate("window.sameDocument")
    keep(old_tab, until=lambda urls: not old & set(urls))
    host.go_down()
    assert table.open().text == rolled


def test_a_release_is_used_unasked_but_only_once_it_is_whole(host, reader):
    page = keep(reader.open("ice/glossary/"))
    stale = (host.folder / "ice/stone/index.html").read_bytes()
    host.release()
    fresh = (host.folder / "ice/stone/index.html").read_bytes()
    (host.folder / "ice/stone/index.html").write_bytes(stale)
    assert page.evaluate(UPDATE) == "redundant"
    assert "(revised)" not in page.evaluate("fetch(location).then(response => response.text())")

    (host.folder / "ice/stone/index.html").write_bytes(fresh)
    page.add_init_script("navigator.serviceWorker.oncontrollerchange = () => { window.updated = true }")
    page.reload()
    page.wait_for_function("() => window.updated", timeout=90_000)
    expect(reader.open("ice/stone/").locator("h1")).to_contain_text("(revised)")


def test_a_device_with_no_room_for_two_releases_still_gets_the_new_one(host, reader):
    page = keep(reader.open("ice/glossary/"))
    origin, used = page.evaluate("navigator.storage.estimate().then(({ usage }) => [origin, usage])")
    quota = {"origin": origin, "quotaSize": used + 50_000}
    reader.context.new_cdp_session(page).send("Storage.overrideQuotaForOrigin", quota)
    host.release()
    assert page.evaluate(UPDATE) == "redundant"
    expect(reader.open("ice/stone/").locator("h1")).to_contain_text("(revised)")


@pytest.fixture
def workerless(browser, host):
    visit = Visit(browser, host.url)
    yield visit
    visit.context.close()


@pytest.mark.parametrize("pages", [WITH_TABLE])
def test_without_a_worker_a_newer_page_is_loaded_whole(host, workerless):
    page = workerless.open("ice/glossary/")
    follow(page, workerless.url + "ice/stone/")
    page.evaluate("window.sameDocument = true")
    host.release()
    follow(page, workerless.url + "ice/conflict/#ties")
    workerless.widget("first-conflictee")
    expect(page).to_have_url(workerless.url + "ice/conflict/#ties")
    assert not page.evaluate("window.sameDocument")
    assert workerless.problems == []


def test_without_a_worker_a_file_that_has_gone_is_explained(host, workerless):
    page = workerless.open("ice/glossary/")
    # The next page comes from the old release, as it would from the browser's own cache.
    old = host.folder / "roll/index.html"
    page.route("**/roll/", lambda route: route.fulfill(path=old), times=1)
    host.release()
    follow(page, workerless.url + "roll/")
    expect(page.locator(".release-notice")).to_contain_text("has been updated")
    page.get_by_role("button", name="Reload").tap()
    expect(page.locator("h1")).to_contain_text("(revised)")
    workerless.widget("roller")


def test_two_copies_on_one_origin_leave_each_other_alone(host, reader):
    one = host.folder.rename(host.folder.with_name("one"))
    for name in ("a", "b"):
        shutil.copytree(one, host.folder / name)
    keep(reader.open("b/ice/glossary/"))
    of_b = cached(reader.page)
    page = keep(reader.open("a/ice/glossary/"))
    old = bundles(host, "a")
    host.release("a")
    assert page.evaluate(UPDATE) == "activated"
    page.reload()
    keep(page, until=lambda urls: not old & set(urls))
    assert [url for url in cached(page) if url.startswith(reader.url + "b/")] == of_b
    host.go_down()
    reader.open("b/roll/")
    reader.widget("roller")


def test_a_preview_replaces_a_copy_kept_from_the_same_address(host, reader):
    page = keep(reader.open("ice/glossary/"))
    host.release()
    offline.keep_nothing(host.folder)
    page.reload()
    expect(page.locator("h1")).to_contain_text("(revised)")
    reader.open("about/offline/")
    expect(page.locator(".offline-status")).to_contain_text("no copy")
    assert cached(page) == []
