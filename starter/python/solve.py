"""The reference solution: its output is the expected one."""

input()
prices = [int(word) for word in input().split()]
cheapest = prices[0]
best_gain = 0
for price in prices:
    cheapest = min(cheapest, price)
    best_gain = max(best_gain, price - cheapest)
print(best_gain)
