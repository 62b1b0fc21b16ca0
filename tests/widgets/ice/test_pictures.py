"""Emblems, and the sack that darkens."""

import re
from xml.etree.ElementTree import fromstring

from pyice.ice.generators import words
from pyice.ice.ready_made import READY_MADE
from pyice.ice.sack import Sack
from pyice.screens.ice.parts.emblems import emblem
from pyice.screens.ice.parts.sacks import sack_picture, sack_view


def lightness(sack):
    return sum(map(int, re.search(r"rgb\((\d+),(\d+),(\d+)\)", sack_picture(sack).markup).groups())) / 765


def test_ready_made_emblems_are_their_own_and_other_names_seldom_share_one():
    drawn = {emblem(who.name).markup for who in READY_MADE}
    names = set(words.FIRST_NAMES) - {who.name for who in READY_MADE}
    made = {emblem(name).markup for name in names}
    assert len(drawn) == len(READY_MADE)
    assert not drawn & made
    assert len(made) > 0.85 * len(names)


def test_an_emblem_follows_the_name_however_it_is_typed():
    assert emblem("WREN").markup == emblem("Wren").markup
    assert emblem("Zoe\u0308").markup == emblem("zoë").markup != emblem("Zoe").markup


def test_any_name_gives_a_small_picture_with_none_of_the_name_in_it():
    for name in ("", "李", "😀" * 40, '"><script>', "\ud800"):
        markup = emblem(name).markup
        assert [shape.tag for shape in fromstring(markup)] == ["circle", "path", "path"]
        assert len(markup) < 500


def test_a_sack_darkens_with_its_share_of_black_dice():
    shades = [lightness(Sack.of({"Wit": 11 - black}, 1, black)) for black in range(11)]
    assert shades == sorted(set(shades), reverse=True)
    assert shades[1] > 0.6
    assert shades[6] < 0.3
    assert lightness(Sack.of({}, 0, 1)) < 0.05
    assert lightness(Sack.of({}, 0, 0)) == shades[0]


def test_a_sack_is_pictured_wherever_it_is_counted():
    sack = Sack.of({"Wit": 2}, 1, 8)
    assert sack_picture(sack).markup in sack_view(sack).markup
