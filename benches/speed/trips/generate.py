import random
import sys

towns = int(sys.argv[1])
random.seed(sys.argv[2])
roads = 3 * towns
print(towns, roads)
for _ in range(roads):
    start = random.randint(1, towns)
    end = min(towns, max(1, start + random.randint(-2, 4)))
    print(start, end, random.randint(1, 3))
