"""The live table's transport in a real page. Its faults are tested in `tests/live`."""

import re

from tests.browser.storage import until

LOAD = """async (path) => {
  window.heard = [];
  window.listener = (message) => heard.push(message);
  window.live = await import(path);
}"""
HOST = """async (relays) => {
  const { working } = await live.probe(relays);
  const settings = { key: live.newKey(), secret: live.newKey(), relays: working };
  window.end = live.host(settings, listener);
  end.publish({ shared: "The orchard" });
  return (await live.invitation(settings)).play;
}"""
JOIN = "(fragment) => { window.end = live.join({ key: live.newKey(), fragment }, listener) }"


def load(visit, site):
    [script] = site.folder.glob("assets/scripts/transport-*.js")
    visit.open("ice/glossary/").evaluate(LOAD, f"{site.url}assets/scripts/{script.name}")
    return visit.page


def hears(page, **fields):
    until(page, lambda: any(fields.items() <= message.items() for message in page.evaluate("heard")))


def test_two_pages_talk_through_the_worker_under_the_pages_policy(new_visit, site, new_relay):
    spare = new_relay()
    visit = new_visit()
    referee, player = load(new_visit(), site), load(visit, site)
    player.evaluate(JOIN, referee.evaluate(HOST, [site.relay, spare.url]))
    hears(player, shared="The orchard")
    hears(player, referee="live", connected=2)
    assert any(url.startswith(site.relay) for url in visit.requests)
    player.evaluate("heard.length = 0")
    spare.kill()
    hears(player, connected=1)
    player.evaluate("end.publish('a move')")
    hears(referee, type="guest", text="a move")
    spare.restart()
    player.evaluate("heard.length = 0")
    referee.reload()
    hears(player, referee="away")


def test_a_worker_that_fails_to_load_is_reported_and_tried_again(visit, site):
    page = load(visit, site)
    visit.context.route("**/live-*.js", lambda route: route.abort())
    probe = "(relay) => live.probe([relay]).catch((error) => error.message)"
    assert "failed to load" in page.evaluate(probe, site.relay)
    visit.context.unroute("**/live-*.js")
    assert page.evaluate(probe, site.relay)["working"] == [site.relay]


def test_a_table_that_invites_nobody_loads_none_of_it(visit, site):
    visit.open("table/")
    visit.widget("table")
    assert [url for url in visit.requests if re.search(r"/(live|transport)-\w+\.js|^ws", url)] == []
    loaded = [site.folder / url.removeprefix(site.url) for url in visit.requests if "/scripts/" in url]
    assert loaded
    assert not any("Invalid checksum" in path.read_text(encoding="utf-8") for path in loaded)
    assert len(re.findall(r"scripts/(?:live|transport)-", (site.folder / "sw.js").read_text("utf-8"))) == 2
