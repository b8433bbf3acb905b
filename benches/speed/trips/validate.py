import sys

lines = [[int(word) for word in line.split()] for line in sys.stdin]
towns, roads = lines[0]
assert 2 <= towns <= 5000 and 0 <= roads <= 15000 and len(lines) == roads + 1
for start, end, length in lines[1:]:
    assert 1 <= start <= towns and 1 <= end <= towns and 1 <= length <= 10**9
sys.exit(42)
