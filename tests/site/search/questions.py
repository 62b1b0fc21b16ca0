"""The questions, and how well a search answers them."""

import hashlib
from pathlib import Path
from typing import NamedTuple


class Question(NamedTuple):
    words: str
    answers: list[str]
    asked_from: str = ""


def read(name):
    lines = Path(__file__).with_name(name).read_text(encoding="utf-8").splitlines()
    rows = [line.split(" | ") for line in lines if not line.startswith("#")]
    return [Question(words, answers.split(), *page) for words, answers, *page in rows]


def split():
    """Those to tune on, and the third that is kept aside: the first by the hash of their words."""
    questions = sorted(read("questions.txt"), key=lambda one: hashlib.sha256(one.words.encode()).digest())
    third = len(questions) // 3
    return questions[third:], questions[:third]


def rate(questions, results, within):
    """The share of questions with an answer among their first results."""
    pairs = zip(questions, results, strict=True)
    return sum(not set(one.answers).isdisjoint(found[:within]) for one, found in pairs) / len(questions)
