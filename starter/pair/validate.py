"""`validate.py MAX_PRESENTS` reads an input and exits with 42 if it is valid."""

import sys
from collections import Counter

(count, total), prices = ([int(word) for word in line.split()] for line in sys.stdin)
if not 2 <= count <= int(sys.argv[1]) or len(prices) != count:
    sys.exit("there must be N prices, and N must be in range")
if not all(1 <= number <= 10**9 for number in [total, *prices]):
    sys.exit("S or a price is out of range")
stock = Counter(prices)
if not any(stock[total - price] > (2 * price == total) for price in prices):
    sys.exit("no pair fits")
sys.exit(42)
