"""Prints a count, and that many numbers."""

import random
import sys

count = int(sys.argv[1])
random.seed(sys.argv[2])
print(count)
print(*(random.randint(1, 1000) for _ in range(count)))
