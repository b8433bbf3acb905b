"""`validate.py SUBTASK` reads an input and exits with 42 if it is valid. A sample is subtask 0."""

import sys


def require(condition: bool, problem: str) -> None:
    if not condition:
        sys.exit(problem)


subtask = int(sys.argv[1])
lines = sys.stdin.read().splitlines()
require(len(lines) == 2, "an input has two lines")
days = int(lines[0])
prices = [int(word) for word in lines[1].split()]
require(1 <= days <= (10 if subtask == 1 else 100_000), "N is out of range")
require(len(prices) == days, "there are not N prices")
require(all(1 <= price <= 10**9 for price in prices), "a price is out of range")
require(subtask != 1 or prices == sorted(prices), "the price falls")
sys.exit(42)
