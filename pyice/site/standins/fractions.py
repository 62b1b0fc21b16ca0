"""Exact fractions of whole numbers. They never mix with floats."""

from math import gcd
from typing import TypeAlias

Rational: TypeAlias = "Fraction | int"


class Fraction:
    def __init__(self, numerator: int = 0, denominator: int = 1) -> None:
        if not denominator:
            raise ZeroDivisionError("a fraction's denominator is zero")
        common = gcd(numerator, denominator) * (-1 if denominator < 0 else 1)
        self.numerator: int = numerator // common
        self.denominator: int = denominator // common

    def __add__(self, other: Rational) -> "Fraction":
        top, bottom = _parts(other)
        return Fraction(self.numerator * bottom + top * self.denominator, self.denominator * bottom)

    def __mul__(self, other: Rational) -> "Fraction":
        top, bottom = _parts(other)
        return Fraction(self.numerator * top, self.denominator * bottom)

    __radd__ = __add__
    __rmul__ = __mul__

    def __neg__(self) -> "Fraction":
        return Fraction(-self.numerator, self.denominator)

    def __abs__(self) -> "Fraction":
        return Fraction(abs(self.numerator), self.denominator)

    def __sub__(self, other: Rational) -> "Fraction":
        return self + -other

    def __rsub__(self, other: Rational) -> "Fraction":
        return -self + other

    def __truediv__(self, other: Rational) -> "Fraction":
        top, bottom = _parts(other)
        return Fraction(self.numerator * bottom, self.denominator * top)

    def _over(self, other: Rational) -> int:
        """Positive if this is the greater, and negative if it is the lesser."""
        top, bottom = _parts(other)
        return self.numerator * bottom - top * self.denominator

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Fraction | int) and self._over(other) == 0

    def __lt__(self, other: Rational) -> bool:
        return self._over(other) < 0

    def __le__(self, other: Rational) -> bool:
        return self._over(other) <= 0

    def __gt__(self, other: Rational) -> bool:
        return self._over(other) > 0

    def __ge__(self, other: Rational) -> bool:
        return self._over(other) >= 0

    def __bool__(self) -> bool:
        return self.numerator != 0

    def __hash__(self) -> int:
        return hash(self.numerator if self.denominator == 1 else (self.numerator, self.denominator))

    def __str__(self) -> str:
        return str(self.numerator) if self.denominator == 1 else f"{self.numerator}/{self.denominator}"

    def __repr__(self) -> str:
        return f"Fraction({self.numerator}, {self.denominator})"


def _parts(value: Rational) -> tuple[int, int]:
    return (value.numerator, value.denominator) if isinstance(value, Fraction) else (value, 1)
