"""A likely mistake: it may pair a present with itself."""

total = int(input().split()[1])
seen: dict[int, int] = {}
for number, price in enumerate(map(int, input().split()), 1):
    seen[price] = number
    if total - price in seen:
        print(seen[total - price], number)
        break
