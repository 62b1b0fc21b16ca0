"""One contract for the loader's store, in Chromium, and for the stand-in that the widgets' tests use."""

import json

import pytest

from pyice.errors import NotLoaded
from pyice.site.node import node_modules, run_node
from pyice.site.paths import SOURCE
from pyice.store.documents import Documents
from tests.widgets.store import Database, Store

# Every request is answered by the test.
ORIGIN = "http://localhost/"
YEAR = 365 * 24 * 60 * 60
# A tab hears of the others only when the test says so, and the database refuses when it is told to.
_CONTROLS = """
window.BroadcastChannel = class { constructor() { window.channel = this } postMessage() {} };
for (const [type, name, trouble, error] of [
  [IDBObjectStore, "put", "full", "QuotaExceededError"],
  [IDBDatabase, "transaction", "unavailable", "InvalidStateError"],
]) {
  const real = type.prototype[name];
  type.prototype[name] = function (...given) {
    if (window.refusing === trouble) throw new DOMException("", error);
    if (type === IDBDatabase) window.connection = this;
    return real.apply(this, given);
  };
}"""
_START = """async () => {
  await store.ready;
  store.changes.addEventListener("change", () => { window.hasNews = true });
}"""
# Loading waits its turn behind all that is queued, which may queue a second write.
_SETTLE = """async () => {
  for (const turn of [1, 2]) await store.load("nothing");
  await new Promise((resume) => setTimeout(resume));
  return [window.hasNews ?? false, (window.hasNews = false)][0];
}"""
# At every turn that the page gets, so that some fall between the database's steps.
_KEEP_WRITING = """async ([text, key, revision]) => {
  const turns = new MessageChannel();
  for (let count = 0; count < 400; count++) {
    const request = JSON.stringify(["write", "game", key, revision, "id", text]);
    [key, , revision] = JSON.parse(store.answer(request));
    await new Promise((resume) => { turns.port1.onmessage = resume; turns.port2.postMessage("") });
  }
}"""


class RealTab:
    def __init__(self, context):
        self.page = context.new_page()
        self.page.goto(ORIGIN)
        self.page.evaluate(_START)

    def answer(self, request):
        return self.page.evaluate("(request) => store.answer(request)", request)

    def load(self, document_id):
        self.page.evaluate("(id) => store.load(id)", document_id)

    def stored_file(self, key):
        return self.page.evaluate("(key) => store.storedFile(key)", key)

    def offer(self, pieces):
        self.page.evaluate("(pieces) => store.offer(pieces)", pieces)

    def refuse(self, trouble):
        self.page.evaluate("(trouble) => { window.refusing = trouble }", trouble)

    def move_clock(self, seconds):
        self.page.evaluate("(by) => { const { now } = Date; Date.now = () => now() + by * 1000 }", seconds)

    def settle(self):
        """Let the database catch up. Returns whether the widget has been told of a change."""
        return self.page.evaluate(_SETTLE)

    def hear(self):
        self.page.evaluate("channel.onmessage()")
        return self.settle()


class StandInTab(Store):
    def offer(self, pieces):
        self.pieces = pieces

    def refuse(self, trouble):
        self.database.refusing = trouble

    def move_clock(self, seconds):
        self.database.clock_error += seconds // 60

    def settle(self):
        self.flush()
        has_news, self.has_news = self.has_news, False
        return has_news

    def hear(self):
        self.refresh()
        return self.settle()


@pytest.fixture(scope="module")
def script():
    options = {"bundle": True, "globalName": "store", "write": False}
    options["entryPoints"] = [str(SOURCE / "site_overrides/scripts/store/store.js")]
    building = f"console.log(require('esbuild').buildSync({json.dumps(options)}).outputFiles[0].text)"
    return run_node(["-e", building], "Bundling the store", node_modules().parent)


@pytest.fixture(params=["real", "stand-in"])
def new_tab(request, browser, script):
    """Opens a tab of one device. Its `games` are as Python sees them."""
    database, context = Database("device"), browser.new_context()
    body = f"<script>{_CONTROLS}</script><script>{script}</script>"
    context.route("**/*", lambda route: route.fulfill(body=body, content_type="text/html; charset=utf-8"))

    def opened():
        tab = RealTab(context) if request.param == "real" else StandInTab(database)
        tab.games = Documents(tab.answer, "game")
        return tab

    yield opened
    context.close()


def texts(tab):
    return [tab.games.read(document) for document in tab.games.all()]


def saved(tab, text, known=None, document_id="id", **parts):
    for name, part in parts.items():
        tab.games.ask("add-part", document_id, name, json.dumps(part, ensure_ascii=False))
    document = tab.games.write(text, document_id, known)
    tab.settle()
    return document


def part(tab, name):
    tab.load("id")
    return tab.games.ask("part", "id", name)


def test_documents_are_read_at_once_listed_by_kind_latest_first_and_kept(new_tab):
    tab = new_tab()
    first = tab.games.write("Зоя 🧊", "id", None)
    assert (first.id, first.unsaved, tab.games.read(first)) == ("id", True, "Зоя 🧊")
    assert 0 <= tab.games.age(first) < 600
    tab.games.of("seat").write("a seat", "id", None)
    saved(tab, "second", document_id="other")
    assert texts(tab) == ["second", "Зоя 🧊"]
    again = tab.games.write("again", "id", first)
    assert (again.key, again.revision == first.revision, tab.settle()) == (first.key, False, False)
    assert [document.unsaved for document in tab.games.all()] == [False, False]
    assert texts(new_tab()) == ["again", "second"]
    assert (tab.games.ask("read", "no such key"), tab.games.ask("old-games")) == ("", [])


def test_a_tab_is_told_once_of_what_another_writes_or_deletes(new_tab):
    writer, reader = new_tab(), new_tab()
    document = saved(writer, "one", a=[1])
    assert (texts(reader), reader.hear(), texts(reader), reader.hear()) == ([], True, ["one"], False)
    assert part(reader, "a") == [1]
    saved(writer, "two", document, b=[2])
    assert (reader.hear(), reader.games.ask("part", "id", "b")) == (True, [2])
    writer.games.delete(document.key)
    writer.settle()
    assert (reader.hear(), texts(reader)) == (True, [])


@pytest.mark.parametrize("has_heard", [False, True])
def test_a_tab_that_has_fallen_behind_overwrites_nothing(new_tab, has_heard):
    first = new_tab()
    known = saved(first, "start")
    second = new_tab()
    saved(first, "theirs", known)
    if has_heard:
        second.hear()
    ours = second.games.write("ours", "id", known)
    assert second.settle()
    found = second.games.find(ours)
    assert (ours.key, found.key == known.key, second.games.read(found)) == (known.key, False, "ours")
    assert sorted(texts(new_tab())) == sorted(texts(second)) == ["ours", "theirs"]


def test_parts_wait_for_a_write_must_be_loaded_and_go_with_the_last_copy(new_tab):
    tab = new_tab()
    tab.games.need_parts("id")
    copies = [saved(tab, "one", kept="Зоя\n🧊"), saved(tab, "two")]
    tab.games.ask("add-part", "id", "dropped", "1")
    tab.games.ask("add-part", "id", "kept", json.dumps("Зоя\n🧊"))
    tab.games.ask("drop-unwritten-parts")
    assert (part(tab, "dropped"), part(tab, "kept")) == (None, "Зоя\n🧊")
    for copy in copies:
        later = new_tab()
        with pytest.raises(NotLoaded):
            later.games.need_parts("id")
        assert part(later, "kept") == "Зоя\n🧊"
        tab.games.delete(copy.key)
        tab.settle()
    assert part(new_tab(), "kept") is None


def test_a_game_that_another_tab_deleted_can_be_kept_with_all_its_parts(new_tab):
    player = new_tab()
    known = saved(player, "one", a=1)
    other = new_tab()
    other.games.delete(known.key)
    other.settle()
    player.hear()
    assert saved(player, "two", known, b=2).key == known.key
    later = new_tab()
    assert (texts(later), part(later, "a"), part(later, "b")) == (["two"], 1, 2)


@pytest.mark.parametrize("trouble", ["full", "unavailable"])
def test_what_is_refused_is_played_on_and_saved_by_the_next_write(new_tab, trouble):
    tab = new_tab()
    known = saved(tab, "start")
    tab.refuse(trouble)
    for move in range(25):
        known = tab.games.write(f"move {move}", "id", known)
    tab.games.ask("add-part", "id", "a", "1")
    known = tab.games.write("refused", "id", known)
    assert (tab.settle(), tab.games.trouble(), texts(tab)) == (True, trouble, ["refused"])
    assert tab.games.find(known).unsaved
    tab.refuse("")
    assert texts(new_tab()) == ["start"]
    tab.games.write("taken", "id", known)
    assert (tab.settle(), tab.games.trouble()) == (True, "")
    later = new_tab()
    assert (texts(later), part(later, "a")) == (["taken"], 1)


def test_a_full_database_still_deletes(new_tab):
    tab = new_tab()
    old = saved(tab, "old", document_id="other")
    tab.refuse("full")
    saved(tab, "new")
    tab.games.delete(old.key)
    assert (tab.settle(), tab.games.trouble(), texts(new_tab())) == (True, "full", [])


@pytest.mark.parametrize("text", ["雪" * 400_000, "🧊" * 300_000, "+" + "🧊" * 300_000], ids=[1, 2, 3])
def test_no_answer_is_too_long_for_micropython(new_tab, text):
    tab, sizes = new_tab(), []

    def measured(request):
        answer = tab.answer(request)
        sizes.append(len(answer.encode()))
        return answer

    games, document = Documents(measured, "game"), saved(tab, text, long=text)
    tab.offer([json.dumps([text], ensure_ascii=False)])
    answers = {games.read(document), games.ask("part", "id", "long"), games.ask("piece", 0)[0]}
    assert (len(answers), text in answers, games.ask("piece", 1)) == (1, True, [])
    assert max(sizes) < 1_000_000


def test_a_document_is_given_out_as_it_is_stored(new_tab):
    tab = new_tab()
    known = saved(tab, "text", a=1)
    for _ in range(25):
        known = saved(tab, "text", known)
    file = json.loads(new_tab().stored_file(known.key))
    record = file.pop("record")
    assert file == {"format": "pyice-stored", "version": 1, "parts": [["a", "1"]]}
    assert [record[name] for name in ("key", "kind", "id", "text")] == [known.key, "game", "id", "text"]
    assert (record["revisions"][0], len(record["revisions"])) == (known.revision, 21)


def test_a_document_moves_to_another_kind_and_back_with_its_parts_and_its_date(new_tab):
    player = new_tab()
    known = saved(player, "text", a=1)
    other = new_tab()
    other.games.ask("move", known.key, "deleted-game")
    other.settle()
    assert (player.hear(), texts(player), texts(new_tab())) == (True, [], [])
    other.games.ask("move", known.key, "game")
    other.settle()
    later = new_tab()
    assert (texts(later), later.games.all()[0].when, part(later, "a")) == (["text"], known.when, 1)


def test_a_write_with_the_clock_a_year_ahead_spoils_no_later_date(new_tab):
    tab = new_tab()
    tab.move_clock(YEAR)
    ahead = saved(tab, "ahead")
    tab.move_clock(-YEAR)
    assert tab.games.age(ahead) < 600 - YEAR
    other, again = saved(tab, "other", document_id="other"), saved(tab, "again", ahead)
    assert [0 <= tab.games.age(document) < 600 for document in (other, again)] == [True, True]
    assert ahead.when not in (other.when, again.when)
    assert (texts(tab), ahead.changed <= again.changed) == (["again", "other"], True)


@pytest.mark.parametrize("new_tab", ["real"], indirect=True)
def test_a_connection_that_is_lost_with_no_event_is_opened_again(new_tab):
    known = saved(new_tab(), "start", a=1)
    tab = new_tab()
    for use in (lambda: part(tab, "a"), tab.hear, lambda: saved(tab, "next", known)):
        tab.page.evaluate("connection.close()")
        use()
        assert tab.games.trouble() == ""
    assert (texts(new_tab()), part(tab, "a")) == (["next"], 1)


@pytest.mark.parametrize("new_tab", ["real"], indirect=True)
def test_three_tabs_that_write_at_once_leave_one_copy_each(new_tab):
    known = saved(new_tab(), "start")
    tabs = [new_tab() for _ in range(3)]
    for name, tab in zip("abc", tabs):
        tab.page.evaluate(_KEEP_WRITING, [name, known.key, known.revision])
        tab.settle()
    assert sorted(texts(new_tab())) == ["a", "b", "c"]
