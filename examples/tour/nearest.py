"""Always walks on to the nearest house that is left."""

houses = [tuple(map(int, input().split())) for _ in range(int(input()))]
tour, left = [0], list(range(1, len(houses)))
while left:
    x, y = houses[tour[-1]]
    _, nearest = min((abs(houses[house][0] - x) + abs(houses[house][1] - y), house) for house in left)
    left.remove(nearest)
    tour.append(nearest)
print(*(house + 1 for house in tour))
