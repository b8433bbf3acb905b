"""`draw.py INPUT OUTPUT` prints the houses and the round as SVG. The output may be empty or wrong."""

import sys
from pathlib import Path

lines = Path(sys.argv[1]).read_text().splitlines()[1:]
houses = {str(number): tuple(map(int, line.split())) for number, line in enumerate(lines, 1)}
tour = [houses[word] for word in Path(sys.argv[2]).read_text(errors="replace").split() if word in houses]
size = max(max(house) for house in houses.values())
points = " ".join(f"{x},{y}" for x, y in tour)
print(f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{-size / 20} {-size / 20} {size * 1.1} {size * 1.1}">')
print(f'<polygon points="{points}" fill="none" stroke="steelblue" stroke-width="{size / 200}"/>')
for x, y in houses.values():
    print(f'<circle cx="{x}" cy="{y}" r="{size / 120}"/>')
print("</svg>")
