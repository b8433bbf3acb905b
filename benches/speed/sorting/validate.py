"""Accepts a count, and that many numbers from 1 to 1000."""

import sys

count, *numbers = map(int, sys.stdin.read().split())
sys.exit(42 if 0 < count == len(numbers) and all(1 <= number <= 1000 for number in numbers) else 43)
