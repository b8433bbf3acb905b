"""`generate.py PRESENTS SEED` prints one input. The same arguments must give the same input."""

import random
import sys

presents = int(sys.argv[1])
random.seed(sys.argv[2])
half = random.randint(10**8, 5 * 10**8)
# Only a few presents cost more than half, so few pairs fit.
cheap = [random.randint(1, half - 1) for _ in range(presents - 3)]
prices = cheap + [2 * half - price for price in cheap[:2]]
random.shuffle(prices)
print(presents, 2 * half)
# The first costs half, so that buying one present twice fails for every seed.
print(half, *prices)
