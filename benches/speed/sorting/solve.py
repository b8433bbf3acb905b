"""Sorts the numbers by insertion."""

count = int(input())
numbers = [int(word) for word in input().split()]
for end in range(1, count):
    index = end
    while index > 0 and numbers[index - 1] > numbers[index]:
        numbers[index - 1], numbers[index] = numbers[index], numbers[index - 1]
        index -= 1
print(*numbers)
