# Walks every square for each colour, and gives up on a colour after LIMIT calls.
LIMIT = 0
n = int(input())
grid = [input().split() for _ in range(n)]
def go(at, up, down, placed):
    global calls, best
    calls += 1
    if calls > LIMIT:
        return
    if at == n * n:
        best = max(best, placed)
        return
    r, c = divmod(at, n)
    if grid[r][c] == "1" and (r + c) % 2 == colour and not up >> (r + c) & 1 and not down >> (r - c + n) & 1:
        go(at + 1, up | 1 << (r + c), down | 1 << (r - c + n), placed + 1)
    go(at + 1, up, down, placed)
total = 0
for colour in range(2):
    calls = best = 0
    go(0, 0, 0, 0)
    total += best
print(total)
