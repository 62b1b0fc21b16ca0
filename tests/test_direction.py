"""Right-to-left names in text that leaves the page, and names that cannot be seen."""

import pytest

from pyice.codec.direction import MARK, in_order
from pyice.errors import NotationError
from pyice.ice import Character, Sack, parse_cast, parse_character, parse_hands
from pyice.ice.table.conflict_moves import Speak
from pyice.share import character_link, character_report, conflict_report, open_character, render
from pyice.share.formats import FORMATS
from pyice.share.report import Report
from pyice.share.table.chronicle import chronicle_markdown
from pyice.share.table.post_reports import statement_blocks
from tests.ice.table.playing import joining, party, played
from tests.right_to_left import AVI, LAYLA, LINES, SENTENCE, SWORD, WIT, bare, speaking
from tests.share.table.saves import write_save
from tests.widgets.driver import opened
from tests.widgets.loader import Refused
from tests.widgets.table.games import holding

FORMS = [form for form, _ in FORMATS]
UNSEEN = ["\u3164", "\u2063", "\u2800 \uffa0", "\u115f\u1160", "\U000e0041"]


@pytest.mark.parametrize("line", LINES)
def test_each_name_is_marked_once(line):
    marked = line.replace("[", MARK).replace("]", MARK)
    assert in_order(bare(line)) == in_order(marked) == marked


@pytest.mark.parametrize("form", FORMS)
def test_a_report_marks_every_name_and_pastes_back(form):
    conflict = speaking().game.conflict
    text = render(conflict_report(conflict), form)
    for word in (AVI, LAYLA, SWORD, WIT):
        assert text.count(word) == text.count(MARK + word + MARK) > 0
    assert parse_hands(text).hands == conflict.hands
    who = Character(f"{AVI} {LAYLA}", Sack.of([(SWORD, 12), (WIT, 8)]))
    assert (
        opened("sack-builder").submit("paste", text=render(character_report(who), form)).value.name
        == who.name
    )


def test_a_players_own_sentence_keeps_its_direction_and_is_stored_as_typed():
    campaign = speaking()
    campaign = played(Speak(campaign.game.conflict.choices[0].characteristic, SENTENCE), campaign=campaign)
    posts = [render(Report("", statement_blocks(campaign.game, 0)), form) for form in FORMS]
    for text in [*posts, chronicle_markdown(campaign), chronicle_markdown(campaign, True)]:
        assert f"\u2068{SENTENCE}\u2069" in text
    assert f"{MARK}{AVI}{MARK} speaks with" in chronicle_markdown(campaign).replace(LAYLA, AVI)
    saved = write_save("game", campaign)
    assert SENTENCE in saved
    assert not {MARK, "\u2068"} & set(saved)


@pytest.mark.parametrize("name", UNSEEN)
def test_an_invisible_name_is_refused_wherever_it_is_typed(name):
    with pytest.raises(NotationError, match="only invisible"):
        parse_cast(f"Ada: Wit 3\n{name}: Wit 3")
    with pytest.raises(Refused, match="only invisible"):
        opened("sack-builder").fill("name", name)
    with pytest.raises(Refused, match="only invisible"):
        opened("icon-clocks").submit("add-clock", name=name)


def test_an_invisible_characteristic_is_refused():
    with pytest.raises(NotationError, match="only invisible"):
        parse_character("Ada: Wit 3, \u3164 2")


def test_an_invisible_name_that_was_stored_still_opens():
    who = Character("\u3164", Sack.of([("\u3164", 20)]))
    assert open_character(character_link(who)) == who
    tab = holding(party(joining(who.name, who.sack))).open("table").tap("Cast", who.name)
    assert tab.game.member(who.name).sack == who.sack
