"""`generate.py DAYS MAX_PRICE SHAPE SEED` prints one input. The same arguments must give the same input."""

import random
import sys

days, max_price, shape, seed = int(sys.argv[1]), int(sys.argv[2]), sys.argv[3], sys.argv[4]
random.seed(seed)
if shape == "rising":
    prices = sorted(random.randint(1, max_price) for _ in range(days))
else:
    # The dearest day comes before the cheapest, so that ignoring the order fails for every seed.
    ceiling = random.randint(max_price // 2, max_price)
    prices = [ceiling] + [random.randint(2, ceiling - 1) for _ in range(days - 2)] + [1]
print(days)
print(*prices)
