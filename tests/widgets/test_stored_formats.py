"""What a browser holds in each stored format opens. Never change a fixture: add one for a new version."""

import json
from pathlib import Path

import pytest

from pyice.ice.sack import Sack
from pyice.screens.learn.lesson.progress import KEYS
from pyice.share.table.save_file import read_save
from tests.widgets.driver import Device
from tests.widgets.table.games import backup

FIXTURES = Path(__file__).parent / "fixtures"
POST = (
    "go2dBCPhny6dzCLMfefvMQzVbmujpa3FHQ5HhtNHOI16bpZKJTMOaQtBZGNLSBhow37myTajqvZnDPueuoXc8KMZBszx4nJQYfjOa8FNU"
    "YBIPW3KCWOfll7zJOKZaiwai6DKAYfmZGVuP"
)


def fixture(name):
    return (FIXTURES / f"pyice-{name}.json").read_text("utf-8")


def storing(kind, name):
    device = Device(9)
    device.database.put(kind, fixture(name), "game")
    return device


def faces(conflict):
    return [seat.faces for seat in conflict.conflictees]


def test_the_roller_opens_mid_conflict_with_its_undone_dice():
    tab = storing("roller", "roller-1").open("roller")
    seats = [(seat.name, seat.kept) for seat in tab.value.conflict.conflictees]
    assert seats == [("Ada", ("Wit", "Luck", "ice")), ("Зоя", ("Меч",) * 4)]
    assert faces(tab.tap("Roll").value.conflict) == [(1, 2, 3), (4, 5, 6, 6)]


def test_the_sack_builder_opens_with_its_character():
    draft = storing("sack-builder", "sack-builder-1").open("sack-builder").value
    assert (draft.name, draft.history) == ("Зоя", "A clerk.\nThen a ringer.")
    assert draft.sack == Sack.of({"Меч": 12, "Grâce": 7}, 2)


def test_the_lesson_opens_at_its_step_with_its_choices():
    text = storing("lesson", "lesson-2").open("lesson").text
    assert "Step 6 of 17" in text
    assert "one die of Prayer" in text


def test_the_lesson_opens_with_her_own_statement_half_checked():
    tab = storing("lesson", "lesson-2-statements").open("lesson")
    assert tab.value.key == "own-words"
    assert [field.text for field in tab.page.fields] == ["Я кормлю <b>мальчика</b>.", "on", "", "", "on", ""]


@pytest.mark.parametrize(
    ("step", "shown"), [("winner", "Who won the roll?"), ("magic", "Check it"), ("end", "Play on as Odile")]
)
def test_a_place_from_before_the_lesson_had_writing_opens_at_the_same_step(step, shown):
    stored = json.loads(fixture(f"lesson-1-at-{step}"))
    tab = storing("lesson", f"lesson-1-at-{step}").open("lesson")
    assert tab.value.key == stored["step"] == step
    assert shown in tab.text
    assert dict(zip(KEYS, tab.value.answers)) == stored["answers"] | {"own-words": "fits"}


def test_a_post_opens_with_the_move_that_its_player_had_made():
    tab = storing("reply", "reply-1").open("table", POST)
    assert "Ben is next" in tab.text
    assert tab.tap("Share your reply").link("reply") == json.loads(fixture("reply-1"))["link"]
    assert tab.tap("Undo").link("reply") == POST


def test_a_game_opens_with_its_whole_log_and_its_undone_moves():
    device = storing("game", "table-storage-2")
    device.database.parts["game"] = json.loads(fixture("table-storage-2-parts"))
    tab = device.open("table")
    campaign = read_save(backup(tab))[1]
    assert (campaign.revision, campaign.length, campaign.game.conflict) == (
        "61-064ceb",
        63,
        tab.game.conflict,
    )
    assert [one.who for one in campaign.game.cast] == [one.who for one in tab.game.cast]
    assert campaign.at(5).move.text.startswith("Снег идёт. " * 29)
    assert faces(tab.tap("Play", "Roll").game.conflict)[0] == (5, 2, 4, 4, 6)
    assert tab.tap(*["Undo"] * 57).state.campaign.done == 5


@pytest.mark.parametrize(("game", "revision"), [("nsr", "26-41ee24"), ("icon", "30-041b60")])
def test_a_party_opens_from_storage_its_file_and_its_link(game, revision):
    device = storing(f"{game}-party", f"{game}-party-storage-1")
    device.database.parts["game"] = json.loads(fixture(f"{game}-party-storage-1-parts"))
    stored = device.open(f"{game}-party").state.open
    filed = Device().open(f"{game}-party").choose_file(fixture(f"{game}-party-1")).state.open
    linked = Device().open(f"{game}-party", json.loads(fixture(f"{game}-party-link-3"))).state.seen
    assert (stored.revision, stored.length, bool(stored.held)) == (revision, stored.done + 1, True)
    assert (filed.revision, filed.game, filed.held) == (revision, stored.game, stored.held)
    assert [entry.after for entry in stored.entries()][-1] == stored.game
    assert (linked, linked.players[1].name) == (stored.game.without_secrets(), "Zoë <b> 李 🧊")
