"""A field that is added to a record breaks no link or file that was written without it."""

from __future__ import annotations

from dataclasses import dataclass

import pytest

from pyice.codec.data import Data
from pyice.codec.links import pack, unpack
from pyice.codec.schema import FILE, FLAG, LINK, TEXT, WHOLE, Either, Layout, Many, Maybe, Reused, layout_of
from pyice.errors import LinkError, RuleError, SaveError
from pyice.store.identity import Identity
from pyice.store.record_file import RecordFile


@dataclass(frozen=True)
class OldHero:
    name: str
    dice: int


@dataclass(frozen=True)
class Hero:
    name: str
    dice: int
    motto: str | None = None
    scars: tuple[str, ...] = ()
    awake: bool = True

    def __post_init__(self):
        if self.dice > 20:
            raise RuleError("That is too many dice.")


OLD = layout_of(OldHero, {})
BY_HAND = Layout(
    Hero,
    ("name", TEXT),
    ("dice", WHOLE),
    ("motto", Maybe(TEXT), None),
    ("scars", Many(TEXT), ()),
    ("awake", FLAG, True),
)


@pytest.fixture(params=[BY_HAND, layout_of(Hero, {})], ids=["by hand", "from annotations"])
def new(request):
    return request.param


def linked(value):
    return unpack(pack("hero", value)).data


def test_an_old_link_opens_with_the_defaults_even_inside_a_list(new):
    data = linked(Many(OLD).write([OldHero("Ada", 3), OldHero("Bo", 4)], LINK))
    assert Many(new).read(data, LINK) == (Hero("Ada", 3), Hero("Bo", 4))


def test_an_old_file_opens_with_the_defaults_and_its_identity(new):
    text = RecordFile("pyice-hero", "hero", OLD).write(OldHero("Ada", 3), Identity("x"))
    assert RecordFile("pyice-hero", "hero", new, 3).read(text) == (Hero("Ada", 3), Identity("x"))


def test_an_old_file_with_no_identity_is_known_as_it_was_before_the_new_field(new):
    old = RecordFile("pyice-hero", "hero", OLD)
    text = old.write(OldHero("Ada", 3))
    assert RecordFile("pyice-hero", "hero", new).read(text)[1] == old.read(text)[1]
    assert old.read(old.write(OldHero("Ada", 4)))[1] != old.read(text)[1]


@pytest.mark.parametrize(
    ("hero", "in_link", "in_file"),
    [
        (Hero("Ada", 3), [], {}),
        (Hero("Ada", 3, ""), [""], {"motto": ""}),
        (Hero("Ada", 3, scars=("Chin",)), [None, ["Chin"]], {"scars": ["Chin"]}),
        (Hero("Ada", 3, awake=False), [None, [], False], {"awake": False}),
    ],
)
def test_a_field_is_written_only_when_it_is_needed(new, hero, in_link, in_file):
    assert new.write(hero, LINK) == ["Ada", 3, *in_link]
    assert new.write(hero, FILE) == {"name": "Ada", "dice": 3, **in_file}
    assert new.read(linked(new.write(hero, LINK)), LINK) == hero
    assert new.read(Data(new.write(hero, FILE), SaveError, ""), FILE) == hero


@pytest.mark.parametrize(
    ("form", "value", "cause"),
    [
        (LINK, ["Ada"], "needs 2 entries, not 1"),
        (LINK, ["Ada", 3, None, [], True, 0], "5 entries at most"),
        (LINK, ["Ada", 21], "too many dice"),
        (FILE, {"name": "Ada"}, "“dice” is missing"),
        (FILE, {"name": "Ada", "dice": 3, "moto": ""}, "no field called “moto”"),
        (FILE, {"name": "Ada", "dice": 3, "scars": [1]}, r"entry 1 of “scars”.*should be text"),
    ],
)
def test_defaults_excuse_nothing_else(new, form, value, cause):
    with pytest.raises(LinkError, match=cause):
        new.read(Data(value, LinkError, ""), form)


def test_a_new_choice_breaks_no_old_one():
    old, new = Either([("old", OLD)], "is"), Either([("new", BY_HAND), ("old", OLD)], "is")
    for form in (FILE, LINK):
        assert new.read(Data(old.write(OldHero("Ada", 3), form), LinkError, ""), form) == OldHero("Ada", 3)
        with pytest.raises(LinkError, match="called “new”"):
            old.read(Data(new.write(Hero("Ada", 3), form), LinkError, ""), form)


def test_a_value_that_comes_again_is_reused_but_one_that_only_equals_it_is_checked():
    reused = Reused(Many(WHOLE))
    first = reused.read(Data([1, 2], LinkError, ""), LINK)
    assert reused.read(Data([1, 2], LinkError, ""), LINK) is first
    for _ in range(2):
        with pytest.raises(LinkError, match="not true"):
            reused.read(Data([True, 2], LinkError, ""), LINK)
    assert reused.read(Data([1, 3], LinkError, ""), LINK) == (1, 3)
