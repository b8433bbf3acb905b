"""`validate.py MAX_DAYS MAX_PRICE SHAPE` reads an input and exits with 42 if it is valid."""

import sys


def require(condition: bool, problem: str) -> None:
    if not condition:
        sys.exit(problem)


max_days, max_price, shape = int(sys.argv[1]), int(sys.argv[2]), sys.argv[3]
lines = sys.stdin.read().splitlines()
require(len(lines) == 2, "an input has two lines")
days = int(lines[0])
prices = [int(word) for word in lines[1].split()]
require(1 <= days <= max_days, "N is out of range")
require(len(prices) == days, "there are not N prices")
require(all(1 <= price <= max_price for price in prices), "a price is out of range")
require(shape != "rising" or prices == sorted(prices), "the price falls")
sys.exit(42)
