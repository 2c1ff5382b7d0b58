"""The tutorial's method: blank one colour, then place or skip each open square in reading order."""

from __future__ import annotations


def is_safe(bishops: list[tuple[int, int]], row: int, column: int) -> bool:
    for other_row, other_column in bishops:
        if abs(other_row - row) == abs(other_column - column):
            return False
    return True


def most(board: list[list[int]], index: int, bishops: list[tuple[int, int]]) -> int:
    side = len(board)
    if index == side * side:
        return len(bishops)
    row, column = divmod(index, side)
    best = 0
    if board[row][column] == 1 and is_safe(bishops, row, column):
        bishops.append((row, column))
        best = most(board, index + 1, bishops)
        bishops.pop()
    return max(best, most(board, index + 1, bishops))


def only(board: list[list[int]], colour: int) -> list[list[int]]:
    return [
        [square if (row + column) % 2 == colour else 0 for column, square in enumerate(squares)]
        for row, squares in enumerate(board)
    ]


def main() -> None:
    board = [list(map(int, input().split())) for _ in range(int(input()))]
    print(most(only(board, 0), 0, []) + most(only(board, 1), 0, []))


main()
