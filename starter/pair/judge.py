"""Reads a contestant's output, which may be any text. Exits with 42 if it is right, and with 43 if not."""

import os
import sys
from pathlib import Path
from typing import NoReturn


def reject(reason: str) -> NoReturn:
    print(reason, file=sys.stderr)
    sys.exit(43)


count, total, *prices = map(int, Path(os.environ["TEST_INPUT"]).read_text().split())
price_of = {str(number): price for number, price in enumerate(prices, 1)}
words = sys.stdin.buffer.read().decode(errors="replace").split()
if len(words) != 2 or any(word not in price_of for word in words):
    reject(f"the output must be two numbers from 1 to {count}")
if words[0] == words[1]:
    reject("the two presents must differ")
cost = price_of[words[0]] + price_of[words[1]]
if cost != total:
    reject(f"the presents cost {cost}, not {total}")
sys.exit(42)
