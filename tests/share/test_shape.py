import pytest

from pyice.codec.data import Data
from pyice.errors import SaveError
from pyice.ice.sack import Sack


def data(value):
    return Data(value, SaveError, "No good")


def test_sound_data_is_read():
    top = data({"cast": [["Wren", 3]], "on": True, "faces": [1, 6], "step": "draw"})
    name, count, history = top.only("cast", "on", "faces", "step")["cast"].items()[0].row(3, 0, "none")
    assert (name.text(4), count.whole(3, 3), history.text()) == ("Wren", 3, "none")
    assert top["on"].flag() is True
    assert top["faces"].wholes(1, 6) == (1, 6)
    assert top["step"].one_of(("roll", "draw")) == "draw"
    assert top.get("absent").is_none


@pytest.mark.parametrize(
    ("value", "read", "cause"),
    [
        (True, Data.whole, "This should be a whole number, 0 or more, not true."),
        (1.5, Data.whole, "This should be a whole number, 0 or more, not a decimal."),
        (7, lambda it: it.whole(1, 6), "This should be a whole number, from 1 to 6, not 7."),
        (1, Data.flag, "This should be true or false, not 1."),
        (None, Data.text, "This should be text, not empty."),
        ("abc", lambda it: it.text(2), "This text can be 2 characters long at most, not 3."),
        ("\ud800", Data.text, "This text has half a character in it."),
        ("\x1b[2Jx", Data.items, "This should be a list, not “ [2Jx”."),
        ([1, 2], lambda it: it.row(1), "This list can have 1 entry at most, not 2."),
        ([1], lambda it: it.row(3, 0), "This list needs 2 entries, not 1."),
        ([], lambda it: it["a"], "This should be a set of fields, not a list."),
        ({}, lambda it: it["a"], "“a” is missing."),
        ({"nmae": 1}, lambda it: it.only("name"), "There is no field called “nmae”."),
        (" a ", lambda it: it.one_of(("a", "b")), "This should be “a” or “b”, not “ a ”."),
        ("c", lambda it: it.one_of(("a", "b")), "This should be “a” or “b”, not “c”."),
    ],
)
def test_a_fault_names_its_place_and_cause(value, read, cause):
    with pytest.raises(SaveError) as refusal:
        read(data({"cast": [0, {"it": value}]})["cast"].items()[1]["it"])
    assert str(refusal.value) == f"No good (see entry 2 of “cast”, then “it”). {cause}"


def test_a_broken_rule_becomes_the_readers_own_error():
    with pytest.raises(SaveError, match=r"see “sack”\). A sack can hold 1000"), data({"sack": 0})["sack"]:
        Sack.of({"Sword": 1000})
