# Starts the list of squares at every place, and takes what fits. LIMIT: 1 sorts it by attacks.
LIMIT = 0
n = int(input())
grid = [input().split() for _ in range(n)]
total = 0
for colour in range(2):
    cells = [(r, c) for r in range(n) for c in range(n) if grid[r][c] == "1" and (r + c) % 2 == colour]
    if LIMIT:
        cells = sorted(cells, key=lambda p: sum(abs(p[0] - r) == abs(p[1] - c) for r, c in cells))
    best = 0
    for start in range(len(cells)):
        for order in (cells[start:] + cells[:start], cells[start::-1] + cells[:start:-1]):
            up, down = set(), set()
            for r, c in order:
                if r + c not in up and r - c not in down:
                    up.add(r + c)
                    down.add(r - c)
            best = max(best, len(up))
    total += best
print(total)
