"""What the first release left in a browser opens whole, and so does a game at the limit of its size."""

import io
import json
import zipfile
from pathlib import Path

import pytest
from playwright.sync_api import expect

from pyice import limits
from pyice.share.table.chronicle import chronicle_markdown
from pyice.share.table.save_file import read_save
from tests.browser.pages import page_with
from tests.browser.playground_page import Playground
from tests.browser.storage import CAN_FILL, documents, stored_bytes, until, with_local_storage
from tests.browser.table_page import TablePage
from tests.ice.table.long_games import wordy_game
from tests.share.table.saves import write_save

TESTS = Path(__file__).parent.parent
SHEETS = ("nsr-sheet", "nsr-pools", "icon-sheet", "icon-clocks")


def released(name):
    return (TESTS / "released/v1" / name).read_text(encoding="utf-8")


STORAGE = json.loads(released("storage.json"))
OLD_COPIES = 7  # two games, four sheets and the lesson
HEAD = "pyice:table/game/sltrdxk"


def old_keys(page):
    return sorted(set(page.evaluate("Object.keys(localStorage)")) & set(STORAGE))


def has_moved(page, count):
    """Wait until this many old copies have been brought in and read back."""
    until(page, lambda: len(documents(page, "moved")) == count)


def but_for_version(text):
    return {key: value for key, value in json.loads(text).items() if key not in ("version", "identity")}


@pytest.fixture
def returning(new_visit, site):
    return new_visit(storage_state=with_local_storage(STORAGE, site.url))


def test_a_whole_game_session_is_played_from_a_game_that_the_first_release_stored(returning):
    table = TablePage(returning).open()
    expect(table.root.get_by_label("History")).to_have_value("Half written.")
    saved = table.tap("Game").download("Download a backup")
    assert saved == write_save(*read_save(released("game.json")))
    assert table.tap("Chronicle").download("Export for the referee") == released("chronicle.md")
    assert "First game" in table.tap("Game", "Other games").text
    has_moved(table.page, OLD_COPIES)

    before = read_save(saved)[1]
    table.reload().tap("Play" if table.has(".table-tabs") else "Back to")
    for start in ([], ["Start a conflict", "Draw"]):
        table.tap(*start)
        while table.next_step():
            pass
        table.tap("End the conflict", "End the scene", "End it, with no die")
    after = read_save(table.tap("End the game session").download("End the game session"))[1]
    assert after.at(before.done).move.faces == before.at(before.done).move.faces
    assert (after.game.session, after.game.conflicts) == (before.game.session + 1, before.game.conflicts + 1)


def test_a_draft_of_the_first_release_waits_for_its_screen_to_be_fetched(returning, site):
    held = []
    for bundle in site.folder.glob("assets/micropython/python/*"):
        if "pyice/screens/table/editor.py" in json.loads(bundle.read_text(encoding="utf-8")):
            returning.page.route(f"**/{bundle.name}", lambda route: held.append(route))
    table = TablePage(returning).open()
    until(table.page, lambda: held)
    has_moved(table.page, OLD_COPIES)
    held[0].continue_()
    expect(table.root.get_by_label("History")).to_have_value("Half written.")


def test_an_old_game_that_found_no_room_is_brought_in_at_the_next_visit(returning):
    returning.context.add_init_script(CAN_FILL + "; window.isFull = !location.search")
    table = TablePage(returning).open()
    expect(table.root).to_contain_text("Not saved")
    assert old_keys(table.page) == sorted(STORAGE)
    table.page.on("dialog", lambda dialog: dialog.accept())
    expect(table.open("?room").root).to_contain_text("The Salt Road")
    has_moved(table.page, OLD_COPIES)
    assert len(documents(table.page, "game")) == 2


def test_a_tab_of_the_first_release_can_play_on_and_its_moves_come_too(returning):
    table = TablePage(returning).open()
    has_moved(table.page, OLD_COPIES)
    assert STORAGE.items() <= table.page.evaluate("({ ...localStorage })").items()

    # What that tab stores on Redo, and on renaming a sheet.
    head, sheet = json.loads(STORAGE[HEAD]), STORAGE["pyice:nsr-sheet-open"]
    played = {
        "pyice:table/revision/sltrdxk": "4",
        HEAD: json.dumps({**head, "done": head["done"] + 1}),
        sheet: STORAGE[sheet].replace("Zo", "Chlo"),
    }
    table.page.evaluate("items => Object.assign(localStorage, items)", played)
    expect(table.open("?again").root).to_contain_text("Brand speaks")
    until(table.page, lambda: any("Chlo" in one["text"] for one in documents(table.page, "nsr-sheet")))
    for kind, prefix in [("game", "pyice:table/game/"), ("nsr-sheet", "pyice:nsr-sheet:")]:
        assert len(documents(table.page, kind)) == len([key for key in STORAGE if key.startswith(prefix)])

    table.tap("Game", "Other games").root.get_by_label("Delete The Salt Road").tap()
    table.tap("Delete it")
    has_moved(table.page, OLD_COPIES - 1)
    assert [key for key in old_keys(table.page) if "sltrdxk" in key] == []
    assert "Salt Road" not in table.open("?later").text


def test_an_old_game_whose_log_is_damaged_is_kept_and_its_cast_can_go_on(new_visit, site):
    damaged = {key: text for key, text in STORAGE.items() if key != "pyice:table/log/sltrdxk/1"}
    table = TablePage(new_visit(storage_state=with_local_storage(damaged, site.url))).open()
    expect(table.root).to_contain_text("Part 2 of this game’s log is damaged")
    assert "pyice:table/log/sltrdxk/2" in json.loads(table.download("Download it as it is"))
    expect(table.tap("Start afresh").root).to_contain_text("Gossip 5")
    assert "pyice:table/game/sltrdxk" in old_keys(table.page)


def test_sheets_the_lesson_and_a_program_of_the_first_release_open(returning):
    for name in SHEETS:
        returning.open(page_with(name) if "sheet" not in name else name.replace("-", "/") + "/")
        sheet = returning.widget(name)
        sheet.get_by_text("Backups").tap()
        with returning.page.expect_download() as download:
            sheet.get_by_role("button", name="Download a backup", exact=True).tap()
        exported = download.value.path().read_text(encoding="utf-8")
        assert but_for_version(exported) == but_for_version(STORAGE[STORAGE[f"pyice:{name}-open"]])
    page = returning.open("learn/")
    expect(returning.widget("lesson")).to_contain_text("Step 3 of 17. This is where you left off.")

    page.evaluate(
        "items => Object.assign(sessionStorage, items)", json.loads(released("session-storage.json"))
    )
    playground = Playground(returning.open("python/"))
    playground.press("Your own")
    expect(playground.editor).to_have_value("print('Zoë')\n")


def test_a_program_outlasts_a_change_to_an_example(visit):
    playground = Playground(visit.open("python/"))
    playground.editor.fill("print('mine')")
    playground.root.locator(".chip").first.tap()
    playground.editor.press("Space")
    visit.page.reload()
    playground.root.get_by_role("button", name="Your own").first.tap()
    expect(playground.editor).to_have_value("print('mine')")


def test_long_histories_are_stored_once(visit):
    text = (TESTS / "cases/long-histories.json").read_text(encoding="utf-8")
    table = TablePage(visit).open().choose_file(text)
    expect(table.root).to_contain_text("is open.")
    assert table.reload().tap("Game").download("Download a backup") == write_save(*read_save(text))
    assert stored_bytes(visit.page) <= 2 * len(text.encode())


def test_a_game_at_the_limit_in_four_scripts(visit):
    campaign = wordy_game(limits.SAVE_BYTES - 20_000)
    text = write_save("game", campaign)
    assert 0.998 * limits.SAVE_BYTES < len(text.encode()) <= limits.SAVE_BYTES
    table = TablePage(visit).open().choose_file(text + " " * 20_000)
    expect(table.root).to_contain_text("larger than the limit of 10 MB")

    table.choose_file(text)
    expect(table.root.get_by_role("progressbar")).to_be_visible()
    expect(table.root).to_contain_text("is open.", timeout=600_000)
    table.tap("Chronicle").root.get_by_label("Add a note").fill("Конец")
    expect(table.tap("Add").reload().root).to_contain_text("Конец")
    assert table.tap("Undo").download("Export for the referee") == chronicle_markdown(campaign)
    assert stored_bytes(visit.page) <= 2 * len(text.encode())
    saved = read_save(table.tap("Game").download("Download a backup"))[1]
    assert (saved.tally, saved.redo().at(saved.done).move.text) == (campaign.tally, "Конец")


def test_a_zipped_or_doctored_file_is_refused_in_plain_words(visit):
    zipped = io.BytesIO()
    with zipfile.ZipFile(zipped, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("game.json", released("game.json"))
    game = json.loads(released("game.json"))
    game["log"].append({"do": "truths", "who": "W" * 1_000_000})
    table = TablePage(visit).open()
    for content, words in [
        (zipped.getvalue(), "It is a zip archive. Unzip it"),
        (json.dumps({HEAD: "{}"}), "game.json cannot be opened. It is damaged."),
        (json.dumps(game), f"(see entry {len(game['log'])} of “log”)"),
    ]:
        expect(table.choose_file(content).root).to_contain_text(words)
        assert len(table.root.text_content()) < 3000
