"""The search that readers get, run in Node on the built index."""

import pytest

from tests.site.published import addresses
from tests.site.search.questions import ask, index_of, places, rate, read, split


@pytest.fixture(scope="module")
def index(site):
    return index_of(site)


def firsts(index, questions, page=""):
    found = ask(index, [(words, page) for words in questions])
    return dict(zip(questions, (results[0] if results else None for results in found), strict=True))


def shown(result):
    return "".join(piece["text"] for piece in result["excerpt"])


def test_answers_come_first_nearly_as_often_as_the_docs_say(index):
    # Without those kept aside, or mending a failure here would be tuning on them.
    tuned, _ = split()
    found = places(index, tuned + read("tuning.txt"))
    first, top_three = rate(found, 1), rate(found, 3)
    assert first >= 0.90
    assert top_three >= 0.96


def test_reported_questions_have_their_answer_first(index):
    questions = read("reported.txt")
    assert [
        one.words for one, place in zip(questions, places(index, questions), strict=True) if place > 1
    ] == []


def test_every_result_and_every_expected_answer_is_an_address(site, index):
    questions = read("questions.txt") + read("tuning.txt") + read("reported.txt")
    wanted = {section["address"] for section in index} | {
        answer for one in questions for answer in one.answers
    }
    assert {f"/{address}" for address in wanted} - addresses(site.folder) == set()


def test_a_result_says_more_than_that_it_is_a_ruling(index):
    found = ask(index, [(one.words, "") for one in read("tuning.txt")])
    assert {one["title"] for results in found for one in results if shown(one) == "Our ruling."} == set()


def test_a_ruling_is_found_by_its_own_question(index):
    rulings = [section for section in index if section["ruling"]]
    assert len(rulings) > 80
    # A section that holds the ruling's box answers as well as the ruling does.
    rules = {(ruling["address"], ruling["rule"]) for ruling in rulings}
    found = ask(index, [(ruling["title"], ruling["address"]) for ruling in rulings])
    assert [
        (ruling["title"], results[0]["address"])
        for ruling, results in zip(rulings, found, strict=True)
        if results[0]["address"] != ruling["address"]
        and (ruling["address"], results[0]["address"]) not in rules
    ] == []


def test_a_term_leads_to_its_meaning_or_its_rule(index):
    terms = {f"what is {one['title']}": one for one in index if one["address"].startswith("ice/glossary/#")}
    assert len(terms) > 30
    assert [
        (words, first["address"])
        for words, first in firsts(index, list(terms)).items()
        if first["address"] not in (terms[words]["address"], terms[words]["rule"])
    ] == []


def test_the_first_result_shows_the_answer(index):
    answers = {
        "can I die": "killed only if you have offered it",
        "how do minions roll": "one fewer than the others draw",
        "can i reroll": "no reroll",
        "how many dice to affect a faction": "Dice: 5",
        "how many dice do I draw": "5 dice",
        "does my ice come back": "Our ruling: Is rolled Ice spent? No",
        "can I pass": "No. Every group",
        "only black dice left": "your character turns to stone",
        "scope": "Count the dice in the group",
        "airplane mode": "work with no network",
        "can I sit out a conflict": "Yes, unless you drew Ice",
    }
    found = firsts(index, list(answers))
    assert {
        words: shown(found[words]) for words in answers if answers[words] not in shown(found[words])
    } == {}


def test_a_phrasing_finds_its_section_and_is_never_shown(index):
    page = next(section for section in index if section["address"] == "about/offline/")
    given = [{**one, "phrasings": ["quokka wrangling"]} if one is page else one for one in index]
    (results,) = ask(given, [("quokka", "")])
    assert [result["address"] for result in results] == ["about/offline/"]
    assert "quokka" not in str(results)


def test_a_rival_reading_is_never_shown_as_the_answer(index):
    (results,) = ask(index, [("draw again until you have a full hand", "")])
    ruling = next(result for result in results if result["address"] == "ice/rulings/#black-dice")
    assert "No. It takes a place in the draw" in shown(ruling)


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        (
            "split a colour",
            ["split a color", "SPLIT A COLOUR?!", " split\u00a0a\tcolour\n", "split a co\u00adlour"],
        ),
        (
            "what's a mook",
            [
                "what’s a mook",
                "whats a mook",
                "“What is a mook?”",
                "ｗｈａｔ ｉｓ ａ ｍｏｏｋ",
                "whats a möök",
            ],
        ),
        ("initiative", ["initative", "intiiative", "initiatuve", "initiat", "\u200binitiative 🎲"]),
        ("black dice", ["blackdice", "balck dice", "black die"]),
        ("islandization", ["islandisation", "islandizashon"]),
    ],
)
def test_slips_and_spellings_find_what_clean_words_do(index, clean, typed):
    found = {words: first and first["address"] for words, first in firsts(index, [clean, *typed]).items()}
    assert found[clean]
    assert found == dict.fromkeys(found, found[clean])


def test_words_that_say_nothing_find_nothing(index):
    empty = ["", "  ", "I", "?*(", "qzxqzx", "骰子", "\u0301", "x" * 200, "__proto__"]
    assert firsts(index, empty) == dict.fromkeys(empty)


def test_ice_comes_first_unless_she_is_in_another_game_or_names_it(index):
    expected = {
        ("damage", ""): "ice/",
        ("damage", "table/"): "ice/",
        ("damage", "icon/sheet/"): "icon/",
        ("icon damage", "ice/stone/"): "icon/",
        ("damage in ice", "icon/sheet/"): "ice/",
        ("stress", "nsr/"): "nsr/",
        ("stress", "icon/"): "icon/",
        ("Icy NSR stress", "icon/"): "nsr/",
        ("python sack", ""): "python/",
    }
    found = ask(index, list(expected))
    assert {
        key: results[0]["address"].split("/")[0] + "/" for key, results in zip(expected, found, strict=True)
    } == expected


def test_python_comes_last(index):
    (results,) = ask(index, [("install", "")])
    is_python = [result["address"].startswith("python/") for result in results]
    assert set(is_python) == {False, True}
    assert is_python == sorted(is_python)
