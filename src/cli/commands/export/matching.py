"""Each open square joins its two diagonals, and the answer is a largest matching of those."""

from __future__ import annotations

side = int(input())
crossings: dict[int, list[int]] = {}
for row in range(side):
    for column, square in enumerate(input().split()):
        if square == "1":
            crossings.setdefault(row - column, []).append(row + column)

falling_of: dict[int, int] = {}


def make_room(falling: int, tried: set[int]) -> bool:
    for rising in crossings[falling]:
        if rising not in tried:
            tried.add(rising)
            if rising not in falling_of or make_room(falling_of[rising], tried):
                falling_of[rising] = falling
                return True
    return False


print(sum(make_room(falling, set()) for falling in crossings))
