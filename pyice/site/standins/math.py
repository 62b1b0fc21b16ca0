"""Whole-number mathematics."""


def comb(n: int, k: int) -> int:
    if not 0 <= k <= n:
        return 0
    ways = 1
    for step in range(min(k, n - k)):
        ways = ways * (n - step) // (step + 1)
    return ways


def gcd(a: int, b: int) -> int:
    while b:
        a, b = b, a % b
    return abs(a)
