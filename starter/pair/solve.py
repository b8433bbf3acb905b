"""The reference solution."""

total = int(input().split()[1])
seen: dict[int, int] = {}
for number, price in enumerate(map(int, input().split()), 1):
    if total - price in seen:
        print(seen[total - price], number)
        break
    seen[price] = number
