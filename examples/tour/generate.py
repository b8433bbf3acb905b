"""`generate.py HOUSES SEED` prints one input."""

import random
import sys

houses = int(sys.argv[1])
random.seed(sys.argv[2])
print(houses)
for place in random.sample(range(1001 * 1001), houses):
    print(*divmod(place, 1001))
