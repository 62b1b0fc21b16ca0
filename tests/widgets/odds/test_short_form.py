import re

from pyice.ice import Sack, TableOptions
from pyice.screens.ice.parts.short_odds import short_form


def figures(*arguments):
    return re.findall("<dd>(.*?)</dd>", short_form(*arguments).markup)


def test_four_figures():
    # 7607/15504 for one statement and 7105/15504 for two; no Ice 1001/5168; silence 33/646.
    assert figures(Sack.of({"Sword": 5, "Charm": 3}, 5, 7)) == ["1.4", "2.7", "80.6%", "5.1%"]


def test_the_options_count():
    sack = Sack.of({}, ice=1, black=9)
    assert figures(sack) == ["0.0", "0.0", "50.0%", "100%"]
    assert figures(sack, TableOptions(lone_ice_speaks=True)) == ["0.5", "0.5", "50.0%", "50.0%"]


def test_an_empty_sack_has_nothing_to_say():
    assert figures(Sack.of({}, 0, 0)) == ["0.0", "0.0", "0%", "100%"]


def test_it_links_to_the_odds_page():
    assert 'href="/~/odds/#go1abc"' in short_form(Sack(), fragment="go1abc").markup
