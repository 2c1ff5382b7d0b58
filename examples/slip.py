"""The right method, with a slip in one line. `bishops judge examples/slip.py` finds it."""

side = int(input())
board = [input().split() for _ in range(side)]
squares = [(r, c) for r in range(side) for c in range(1, side) if board[r][c] == "1"]


def most(free: list[tuple[int, int]]) -> int:
    best = 0
    for index, (row, column) in enumerate(free):
        safe = [(r, c) for r, c in free[index + 1 :] if abs(r - row) != abs(c - column)]
        best = max(best, 1 + most(safe))
    return best


light = [(r, c) for r, c in squares if (r + c) % 2 == 0]
dark = [(r, c) for r, c in squares if (r + c) % 2 == 1]
print(most(light) + most(dark))
