"""`validate.py MAX_HOUSES` reads an input and exits with 42 if it is valid."""

import sys

count = int(input())
houses = [tuple(map(int, line.split())) for line in sys.stdin]
if not 2 <= count <= int(sys.argv[1]) or len(houses) != count or len(set(houses)) != count:
    sys.exit("there must be N different houses, and N must be in range")
if any(len(house) != 2 or min(house) < 0 or max(house) > 1000 for house in houses):
    sys.exit("a house is not two numbers from 0 to 1000")
sys.exit(42)
