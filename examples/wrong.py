"""It passes the sample, and is wrong. `bishops judge examples/wrong.py` tells why."""

side = int(input())
falling: set[int] = set()
rising: set[int] = set()
for row in range(side):
    for column, square in enumerate(input().split()):
        if square == "1" and row - column not in falling and row + column not in rising:
            falling.add(row - column)
            rising.add(row + column)
print(len(falling))
