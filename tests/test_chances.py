from fractions import Fraction

import pytest

from pyice.chances import decimal, percent, ratio


@pytest.mark.parametrize(
    ("chance", "places", "text"),
    [
        ("3/22", 1, "13.6%"),
        ("3/22", 0, "14%"),
        ("1/2", 1, "50.0%"),
        ("1/8", 0, "13%"),
        ("0", 1, "0%"),
        ("1", 1, "100%"),
        ("1/2000", 1, "0.1%"),
        ("1/2001", 1, "<0.1%"),
        ("1/201", 0, "<1%"),
        ("1999/2000", 1, ">99.9%"),
        ("199/200", 0, ">99%"),
        (f"{10**400}/{3 * 10**400 + 1}", 1, "33.3%"),
    ],
)
def test_percent(chance, places, text):
    assert percent(Fraction(chance), places) == text


@pytest.mark.parametrize(
    ("value", "places", "text"),
    [("50/11", 1, "4.5"), ("1/20", 2, "0.05"), ("5/2", 0, "3"), ("-1/4", 1, "−0.3"), ("-1/40", 1, "0.0")],
)
def test_decimal(value, places, text):
    assert decimal(Fraction(value), places) == text


def test_ratio():
    assert [ratio(Fraction(text)) for text in ("6/44", "1", "0")] == ["3/22", "1", "0"]
