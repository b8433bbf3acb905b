"""A wrong solution, which only a long input shows up."""

input()
print(*sorted({int(word) for word in input().split()}))
