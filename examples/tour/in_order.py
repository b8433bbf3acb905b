"""Visits the houses in the order of the input: valid, but long."""

print(*range(1, int(input()) + 1))
