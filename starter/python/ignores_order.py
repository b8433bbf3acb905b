"""A likely mistake: it may sell before it buys."""

input()
prices = [int(word) for word in input().split()]
print(max(prices) - min(prices))
