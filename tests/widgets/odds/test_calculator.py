import re
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pyice.codec.links import pack, unpack
from pyice.ice import READY_MADE, Character, TableOptions
from pyice.ice.odds import Routine, duel, projection
from pyice.ice.odds.comparison import compare
from pyice.ice.odds.duel import _with_their_parts
from pyice.screens.ice.parts.charts import bars, lines
from pyice.screens.odds import answering
from pyice.share import character_link
from pyice.share.ice.odds_links import ODDS, Question, question_data, read_question
from tests.ice import strategies as ice
from tests.ice.odds.sacks import build
from tests.widgets.driver import opened
from tests.widgets.loader import Refused

FOUR = "Sword 5, Charm 5, Lore 5, Stealth 5"


@pytest.fixture
def tab(monkeypatch):
    monkeypatch.setattr(answering, "RUNS", 40)
    duel._latest.clear()
    tab = opened("odds")
    tab.paused = True
    return tab


def settled(tab):
    while tab.waiting:
        tab.work()
    return tab


def test_a_known_duel_is_shown_as_percentages_and_fractions(tab):
    tab.submit("paste", text="Ada: Sword 20").press("choose", 1).submit("paste", text=FOUR)
    assert "Ada6.2% 721095235955/11676986044416" in tab.page.text
    assert "5 dice77.3% 17/220.1% 4/4389" in tab.page.text
    assert tab.said.startswith("Pike. Statements, on average: 3.1.")
    assert tab.said.endswith("Speaks first: 93.8%.")


def test_an_edit_changes_the_chosen_sack_alone(tab):
    tab.press("choose", 1).press("sack-step", "0:8:1")
    assert [build.sack.ice for build in tab.state.question.builds] == [1, 2]
    assert "Chance of Ice22.7%39.5%" in tab.page.text


def test_comparing_with_a_copy(tab):
    assert "Who speaks first" not in tab.press("alone").page.text
    tab.press("compare")
    assert tab.state.answer.names == ["Brand", "Brand 2"]
    assert tab.state.answer.duel.first == tab.state.answer.duel.second


def test_the_table_option_changes_the_odds(tab):
    tab.press("alone").submit("paste", text="ice 2, black 3")
    assert "Nothing to say100%" in tab.page.text
    assert "Nothing to say0%" in tab.fill("option", "on", "lone_ice_speaks").page.text


def test_a_duel_past_its_limit_says_so_and_the_rest_is_still_shown(tab):
    for _ in range(6):
        tab.press("draw", 1)
    text = settled(tab).page.text
    assert "draws of up to 10 dice" in text
    assert "Chance of Ice50.0%50.0%" in text


def test_a_refused_sack_changes_nothing(tab):
    before = tab.state
    with pytest.raises(Refused, match="twice"):
        tab.submit("paste", text="Wit 3, Wit 4")
    assert tab.state is before


def splits(dice, most):
    if not dice:
        yield ()
    for first in range(1, min(dice, most) + 1):
        for rest in splits(dice - first, first):
            yield (first, *rest)


def test_any_two_starting_sacks_are_answered_in_one_turn():
    def effort(*sacks):
        return sum(compare([Character("A", sack) for sack in sacks], 5, TableOptions()))

    # The dearest table has every shape in it. With that in hand, find the sack that costs most besides.
    duel._latest.clear()
    every_shape = build(5, 4, 3, 2, 1, 1)
    table = effort(every_shape, every_shape)
    assert len(duel._latest[0].places) == len(_with_their_parts(splits(5, 5)))
    table -= effort(every_shape, every_shape)
    dearest = max(effort(build(*split), build(*split)) for split in splits(20, 20))
    assert table + dearest < answering.SLICE


def test_a_large_question_keeps_the_old_answer_dimmed_until_it_is_done(tab):
    for _ in range(4):
        tab.press("draw", 1)
    assert tab.said == "Dice drawn: 9. Working it out."
    assert "odds-stale" in tab.html
    assert tab.offer()["formats"] == []
    assert tab.work().said == ""
    assert "odds-stale" not in settled(tab).html
    assert "Chance of Ice: 40.9%" in tab.said


def test_a_forecast_is_labelled_and_refines_itself(tab):
    tab.press("show", "forecast")
    while tab.state.answer is None:
        tab.work()
    assert "Simulating: 20 of" in tab.page.text
    assert "A simulation, not exact odds: 40 campaigns" in settled(tab).page.text
    assert tab.said.startswith("Forecast for Brand.")
    assert "Turned to stone0%0%" in tab.page.text
    assert "Turned to stone100%" in settled(tab.fill("option", "on", "ice_is_spent")).page.text
    assert "Rolled Ice is spent" in tab.offer()["formats"][0][1][0]


def test_a_forecast_with_no_luck_in_it():
    work = projection.Projection(Character("A", build(20, ice=0, black=0)), Routine(size=2)).refined()
    assert answering.advance(work, 10**9).summary() == [
        ["Coloured dice left", "8.0", "8.0"],
        ["Black dice", "0.0", "0.0"],
        ["Statements in all", "12.0", "12.0"],
        ["Scenes with nothing to say", "0.0", "0.0"],
        ["Turned to stone", "0%", "0%"],
    ]


def test_a_sack_that_would_overflow_has_no_forecast(tab):
    tab.submit("paste", text="ice 1000, black 0").press("show", "forecast")
    assert "There is no forecast for this sack" in settled(tab).page.text
    assert "Nothing to say100%" in settled(tab.press("show", "exact")).page.text


def test_a_link_shows_what_its_sender_saw(tab):
    tab.press("choose", 1).press("show", "forecast").press("awards", 1).press("session", -1)
    assert tab.fragment == tab.link()
    assert opened("odds", tab.fragment).page.text == settled(tab).page.text


def test_a_link_to_a_character_opens_on_her_and_a_heading_keeps_her_in_the_address(tab):
    assert tab.follow(character_link(READY_MADE[0])).state.answer.names == ["Wren"]
    assert (tab.follow("forecast").said, tab.state.answer.names) == ("", ["Wren"])
    assert tab.fragment == tab.link()
    assert opened("odds", "forecast").fragment == "forecast"


def test_a_search_result_for_the_page_keeps_her_sacks(tab):
    link = tab.press("ready-made", "Wren").link()
    tab.close().history.append("")
    assert (tab.restore().link(), tab.fragment, tab.state.answer.names[0]) == (link, link, "Wren")


@settings(max_examples=30)
@given(ice.sacks(), ice.options, st.integers(1, 30), st.booleans())
def test_links_round_trip(sack, options, size, is_forecast):
    builds = Character("Zoë", sack), Character("李", build(20))
    question = Question(builds, 1, is_forecast, Routine(size=size, extra_awards=2, options=options))
    assert read_question(unpack(pack(ODDS, question_data(question)))) == question


SACK = ["A", [["Wit"], [20], 1, 1]]


def test_the_first_layout_of_a_link_still_opens():
    question = read_question(unpack(pack(ODDS, [[SACK], 0, True, 7, 4, 2, 3])))
    assert question.routine == Routine("roll-everything", 7, 12, 3, 2, TableOptions(lone_ice_speaks=True))


@pytest.mark.parametrize(
    ("kind", "data", "cause"),
    [
        ("conflict", [], "not a link to odds"),
        (ODDS, [[], 0, False, 5, 0, 0, 4], "no sack"),
        (ODDS, [[SACK] * 3, 0, False, 5, 0, 0, 4], "2 entries at most"),
        (ODDS, [[SACK] * 2, 0, False, 5, 0, 0, 4], "Two characters are called A"),
        (ODDS, [[SACK], 1, False, 5, 0, 0, 4], "from 0 to 0"),
        (ODDS, [[SACK], 0, False, 31, 0, 0, 4], "30 dice at most"),
        (ODDS, [[SACK], 0, True, 5, 0, 99, 4], "extra awards"),
    ],
)
def test_a_bad_link_says_what_is_wrong(tab, kind, data, cause):
    with pytest.raises(Refused, match=cause):
        tab.follow(pack(kind, data))


@pytest.mark.parametrize("name", ice.AWKWARD_NAMES)
def test_names_stay_text(tab, name):
    tags = set(tab.page.tags)
    question = Question((Character(name, build(20)), Character("Other", build(10, 10))))
    page = tab.follow(pack(ODDS, question_data(question))).page
    assert question.build.name in page.text
    assert set(page.tags) <= tags


def test_an_unknown_action_is_refused(tab):
    with pytest.raises(Refused, match="cannot be done here"):
        tab.send("roll")


def test_bars_are_as_long_as_their_chances():
    chart = bars("", [("1", [Fraction(1), Fraction(1, 2), Fraction(1, 10**9), Fraction(0)])]).markup
    assert re.findall(r'<rect[^>]* width="(.*?)%"', chart) == ["74.0", "37.0", "0.3"]


def test_a_line_runs_against_a_round_scale():
    chart = lines("", [[Fraction(20), Fraction(5, 2), Fraction(0)]]).markup
    assert 'points="0,0 1650,1050 3300,1200"' in chart
    assert re.findall(r'class="end"[^>]*>(\d+)', chart) == ["0", "5", "10", "15", "20"]
