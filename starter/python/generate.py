"""`generate.py SUBTASK SEED` prints one input. The same arguments must give the same input."""

import random
import sys

MAX_PRICE = 10**9


def rising_prices(days: int) -> list[int]:
    return sorted(random.randint(1, MAX_PRICE) for _ in range(days))


def any_prices(days: int) -> list[int]:
    # The dearest day comes before the cheapest, so that ignoring the order fails for every seed.
    ceiling = random.randint(MAX_PRICE // 2, MAX_PRICE)
    return [ceiling] + [random.randint(2, ceiling - 1) for _ in range(days - 2)] + [1]


subtask = int(sys.argv[1])
random.seed(int(sys.argv[2], 16))
prices = rising_prices(10) if subtask == 1 else any_prices(100_000)
print(len(prices))
print(*prices)
