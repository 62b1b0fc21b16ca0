"""The save file and the stored form: every version opens, and whatever is damaged is refused whole."""

import json
import re
import unicodedata
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pyice.ice.table.actions import ACTIONS

from pyice.errors import SaveError
from pyice.ice import Sack
from pyice.ice.table.campaign import PAGE_LENGTH
from pyice.share.table.chronicle import chronicle_markdown
from pyice.share.table.save_file import SAVE_FILE, read_save, write_save
from pyice.share.table.storage import HEADS, STORED, StoredLog, Wanted, entries, read_head
from tests.ice.table.playing import joining, party, played, played_on

SAVES = Path(__file__).parent / "saves"
SAMPLE = (SAVES / "file-1.json").read_text()
STORAGE = json.loads((SAVES / "storage-1.json").read_text())
ODD_VALUES = [None, True, -1, 0, 7, 10**30, 1.5, "", "Wren", "ice", [], [[]], [0], ["x"], {}, {"do": "roll"}]


def opened(storage):
    log = StoredLog("sltrdxk")
    log.texts = dict(storage)
    return read_head(storage[HEADS + "sltrdxk"], log)


def check_sample(campaign):
    game = campaign.game
    assert (game.name, game.session, game.conflict.step) == ("The Salt Road", 2, "put-back")
    assert game.member("Wren").sack == Sack.of({"Gossip": 4, "Charm": 4, "Coin": 6, "Nerve": 4}, 2, 2)
    assert game.member("Zoë").stone
    assert played("roll", seed=99, campaign=campaign).game == campaign.redo().game
    assert chronicle_markdown(campaign) == (SAVES / "chronicle.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("version", range(1, SAVE_FILE.version + 1))
def test_a_file_of_each_version_opens(version):
    check_sample(read_save((SAVES / f"file-{version}.json").read_text())[1])


@pytest.mark.parametrize("version", range(1, STORED.version + 1))
def test_storage_of_each_version_opens(version):
    check_sample(opened(json.loads((SAVES / f"storage-{version}.json").read_text())))


def test_the_latest_file_is_written_back_exactly():
    text = (SAVES / f"file-{SAVE_FILE.version}.json").read_text()
    assert write_save(*read_save(text)) == text


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"version": 1', '"version": 99', "newer release"),
        ("pyice-table", "pyice-icon", "format"),
        ('"to": "Wren"', '"to": "Robin"', r"log\[\d+\].*Nobody in this game is called Robin"),
        ("[[6, 2]]", "[[5, 2]]", "does not leave Wren as the cast says"),
        ('"undone"', '"redo"', "no field called “redo”"),
        ("sltrdxk", "../up", "small letters"),
    ],
)
def test_a_changed_file_is_checked(old, new, message):
    assert old in SAMPLE
    with pytest.raises(SaveError, match=message):
        read_save(SAMPLE.replace(old, new))


def test_a_file_with_its_accents_split_off_opens_the_same():
    text = unicodedata.normalize("NFD", json.dumps(json.loads(SAMPLE), ensure_ascii=False))
    assert write_save(*read_save(text)) == write_save(*read_save(SAMPLE))


def spoilt(value, data):
    """The value with one part of it, at any depth, replaced."""
    if not isinstance(value, (dict, list)) or not value or data.draw(st.integers(0, 7)) == 7:
        return data.draw(st.sampled_from(ODD_VALUES))
    copy = value.copy()
    key = data.draw(st.sampled_from(sorted(value) if isinstance(value, dict) else range(len(value))))
    copy[key] = spoilt(value[key], data)
    return copy


@settings(max_examples=300)
@given(st.data())
def test_any_damage_to_a_file_gives_a_game_or_our_own_error(data):
    whole = json.loads(SAMPLE)
    part = data.draw(st.sampled_from(["log", "log", "log", "cast", "held", "undone", "id"]))
    try:
        campaign = read_save(json.dumps({**whole, part: spoilt(whole[part], data)}))[1]
    except SaveError:
        return
    assert read_save(write_save("game", campaign))[1].game == campaign.game
    assert chronicle_markdown(campaign)


@settings(max_examples=300)
@given(st.data())
def test_any_damage_to_storage_gives_a_game_or_our_own_error(data):
    key = data.draw(st.sampled_from([key for key in STORAGE if "revision" not in key]))
    try:
        campaign = opened({**STORAGE, key: json.dumps(spoilt(json.loads(STORAGE[key]), data))})
        assert len(list(campaign.entries())) == campaign.done
    except (SaveError, Wanted):
        return


def test_an_action_writes_one_page_at_most_and_undoing_past_one_removes_it():
    campaign, written = played_on(party(), 3 * PAGE_LENGTH - 1), []
    for step in (
        lambda c: played_on(c, c.done + 1),
        lambda c: c.undo().undo(),
        lambda c: played_on(c, c.done + 1),
    ):
        after = step(campaign)
        written.append([(key, bool(text)) for key, text in entries("g", after, "1", campaign.pages)[2:]])
        campaign = after
    assert written == [[("pyice:table/log/g/2", True)], [], [("pyice:table/log/g/2", False)]]


def test_opening_and_playing_on_read_no_page():
    storage = dict(entries("sltrdxk", played_on(party(), 200), "1", None))
    campaign = opened({HEADS + "sltrdxk": storage[HEADS + "sltrdxk"]})
    assert played_on(campaign, 260).undo().done == 259
    with pytest.raises(Wanted):
        campaign.undo()


def test_markup_in_the_chronicle_stays_text():
    note = {"do": "note", "text": "# Not a heading\n<script>"}
    text = chronicle_markdown(played(joining("<img onerror=x> *@everyone*", Sack.of({"Wit": 1})), note))
    assert "<img" not in text.replace("\\<", "")
    assert "<script" not in text.replace("\\<", "")
    assert "@everyone" not in text
    assert "> \\# Not a heading" in text


def test_the_manual_gives_every_action_with_its_fields():
    page = (Path(__file__).parents[3] / "docs/table/save-file.md").read_text(encoding="utf-8")
    rows = dict(re.findall(r"^\| `([a-z-]+)` \| (.*) \|$", page.partition("## Actions")[2], re.M))
    for verb, (_, needed, optional) in ACTIONS.items():
        assert all(f"`{field}`" in rows[verb] for field in needed)
        assert set(re.findall(r"\[`(\w+)`\]", rows[verb])) == set(optional)
