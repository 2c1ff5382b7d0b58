# Shuffles the whole board LIMIT times, and takes what fits.
import random
LIMIT = 0
random.seed(7)
n = int(input())
cells = [(r + c, r - c) for r in range(n) for c, x in enumerate(input().split()) if x == "1"]
best = 0
bound = min(len({a for a, b in cells}), len({b for a, b in cells}))
for _ in range(LIMIT):
    random.shuffle(cells)
    up, down = set(), set()
    for a, b in cells:
        if a not in up and b not in down:
            up.add(a)
            down.add(b)
    best = max(best, len(up))
    if best == bound:
        break
print(best)
