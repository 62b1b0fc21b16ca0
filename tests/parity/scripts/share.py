"""Links, files and forum text."""

from pyice.codec.files import FileFormat
from pyice.codec.json_text import to_json
from pyice.codec.links import pack, unpack
from pyice.dice import SeededDice
from pyice.errors import PyiceError
from pyice.ice.cast import Character, Mook
from pyice.ice.conflict import Conflict
from pyice.ice.habits import place_all_ice
from pyice.ice.options import TableOptions
from pyice.ice.sack import Sack
from pyice.share.formats import FORMATS, messages
from pyice.share.ice.conflict_links import conflict_data, conflict_link, open_conflict, read_conflict
from pyice.share.ice.conflict_reports import conflict_report
from pyice.share.ice.links import character_link, open_character
from pyice.share.ice.reports import character_report
from pyice.share.report import Grid, Paragraph, Report

NAMES = [
    "<img onerror=x>",
    "[/b]",
    "@everyone",
    "Zoë",
    "李",
    "🎲",
    "1. a.b",
    "אבי כהן",
    "\U0001e900\U0001e923",
]
SACK = Sack.of([("Меч", 4), ("Wit", 3), ("🔥", 3)], 3, 1)
VALUE = [NAMES, 0, 34, -1, 2**53 - 1, None, True, False, 'a\n"\\\x7f', [[]] * 20]


def outcome(read, text):
    try:
        return read(text)
    except PyiceError as error:
        return str(error)


def conflicts():
    dice = SeededDice(4)
    cast = [*[Character(name, SACK) for name in NAMES], Mook("Guard", ("Spear", "Duty"))]
    seated = Conflict.start(cast, 6, 2, TableOptions(ice_is_spent=True))
    drawn = seated.draw(dice).put_back(7, [0])
    rolled = drawn.roll(dice)
    return [seated, drawn, rolled, place_all_ice(rolled).speak().speak()]


def written(report, link=""):
    for form, _ in FORMATS:
        yield from messages(report, form, link)


def run():
    link = pack("sample", VALUE)
    yield link
    for text in (link, f"(x%23{link[:30]}%E2%80%8B\n{link[30:]}).", link[:-3], link.lower(), link[:-1] + "z"):
        yield outcome(lambda text: to_json(unpack(text).data.value), text)
    for conflict in conflicts():
        link = conflict_link(conflict)
        yield open_conflict(link) == conflict
        yield from written(conflict_report(open_conflict(link)), link)
    yield conflict_link(read_conflict(unpack(pack("post", conflict_data(conflict, [1]))).data).conflict)
    yield outcome(open_conflict, pack("conflict", [0, 5, True, 0, [], []]))
    yield outcome(open_character, pack("character", ["Ada", [["Wit"], [2000], 1, 1], ""]))
    yield from written(character_report(open_character(character_link(Character("Zoë", SACK, "a\n*b*")))))
    yield from written(Report("", [Grid(NAMES, [NAMES]), Paragraph("🎲* " * 700)]))
    sheet = FileFormat("pyice-sample", "sheet")
    saved = sheet.write({"value": VALUE, "b": {"z": 1, "é": 2, "a": 3}})
    yield saved
    for text in (
        saved,
        "\ufeff" + saved.replace('"', "”"),
        saved[:90],
        saved.replace("null", "nil"),
        saved.replace('"version": 1', '"version": 1.0'),
        saved.replace('"version": 1', '"version": 1.5'),
        saved.replace('"version": 1', '"version": 2'),
    ):
        told = outcome(lambda text: to_json(sheet.read(text).value), text)
        # MicroPython's parser does not say at which line it stopped.
        head, found, rest = told.partition(" at line ")
        yield head + rest.lstrip("0123456789") if found else told
    for raw in ('"\\ud800"', "1" + "0" * 30, "true", "{}"):
        text = '{"format": "pyice-sample", "version": 1, "it": ' + raw + "}"
        yield outcome(lambda text: sheet.read(text)["it"].whole(), text)
