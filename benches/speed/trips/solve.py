import heapq
import sys

MODULUS = 1000000007


def main() -> None:
    numbers = [int(word) for word in sys.stdin.read().split()]
    towns, roads = numbers[0], numbers[1]
    leaving: list[list[tuple[int, int]]] = [[] for _ in range(towns + 1)]
    for road in range(roads):
        start, end, length = numbers[2 + 3 * road : 5 + 3 * road]
        if start != end:
            leaving[start].append((end, length))
    best = [-1] * (towns + 1)
    ways = [0] * (towns + 1)
    fewest = [0] * (towns + 1)
    best[1] = 0
    ways[1] = 1
    waiting = [(0, 1)]
    while len(waiting) > 0:
        distance, town = heapq.heappop(waiting)
        if distance > best[town]:
            continue
        for end, length in leaving[town]:
            further = distance + length
            if best[end] < 0 or further < best[end]:
                best[end] = further
                ways[end] = ways[town]
                fewest[end] = fewest[town] + 1
                heapq.heappush(waiting, (further, end))
            elif further == best[end]:
                ways[end] = (ways[end] + ways[town]) % MODULUS
                fewest[end] = min(fewest[end], fewest[town] + 1)
    if best[towns] < 0:
        print(-1)
    else:
        print(best[towns], ways[towns], fewest[towns])


main()
