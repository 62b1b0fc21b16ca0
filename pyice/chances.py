"""Exact fractions as people read them. Integers do the rounding, as floats differ between interpreters."""

from fractions import Fraction


def ratio(value: Fraction) -> str:
    """The exact value: "3/22", or "1" for a whole number."""
    return str(value.numerator) if value.denominator == 1 else f"{value.numerator}/{value.denominator}"


def decimal(value: Fraction, places: int = 1) -> str:
    """A value rounded to so many places, with halves going away from zero: "4.5"."""
    rounded = _rounded(abs(value.numerator) * 10**places, value.denominator)
    digits = str(rounded)
    digits = "0" * (places + 1 - len(digits)) + digits
    sign = "−" if rounded and value.numerator < 0 else ""
    return sign + (f"{digits[:-places]}.{digits[-places:]}" if places else digits)


def percent(chance: Fraction, places: int = 1) -> str:
    """A chance as "13.6%". Only the impossible is "0%" and only the certain "100%"; nearly so is "<0.1%"."""
    if chance.denominator == 1:
        return f"{100 * chance.numerator}%"
    step = 10**places
    rounded = _rounded(100 * step * chance.numerator, chance.denominator)
    shown = max(1, min(rounded, 100 * step - 1))
    sign = "<" if shown > rounded else ">" if shown < rounded else ""
    return f"{sign}{decimal(Fraction(shown, step), places)}%"


def _rounded(numerator: int, denominator: int) -> int:
    return (2 * numerator + denominator) // (2 * denominator)
