"""Accepts any round, and prints its length."""

import os
import sys
from pathlib import Path

lines = Path(os.environ["TEST_INPUT"]).read_text().splitlines()[1:]
houses = {str(number): tuple(map(int, line.split())) for number, line in enumerate(lines, 1)}
words = sys.stdin.buffer.read().decode(errors="replace").split()
if sorted(words) != sorted(houses):
    print(f"the round must have each number from 1 to {len(houses)} once", file=sys.stderr)
    sys.exit(43)
tour = [houses[word] for word in words]
length = sum(abs(x - u) + abs(y - v) for (x, y), (u, v) in zip(tour, tour[1:] + tour[:1], strict=True))
print(f"VALUE={length}", file=sys.stderr)
sys.exit(42)
