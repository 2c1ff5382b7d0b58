"""Finds the lines at which one small edit makes a wrong program right on every given board.

Standard input is JSON: `source`; `boards`, pairs of input and answer that begin with those on
which the program fails; `seconds`; and `file`, a path at which the program expects the board too,
or null. Each line of output is a JSON list of line numbers, likeliest first. The last one counts,
so nothing is lost if the script is killed.
"""

import ast
import contextlib
import json
import math
import sys
from collections import Counter
from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

# These are in the script already.
# ruff: noqa: TC004
if TYPE_CHECKING:
    from mutations import Edit, edits
    from trial import Trial, clock, is_harmless, sharing_interpreter

MOST_LINES = 3
# The time spent on looking for further lines, once one is found.
EXTRA_SECONDS = 0.25
# Steps for filling tables, before a program looks at the board.
SETUP_STEPS = 100_000
# A board with so many steps stops an endless loop within a few milliseconds.
FEW_STEPS = 10_000


class Case(NamedTuple):
    steps: int
    board: str
    answer: int


def steps_for(board: str) -> int:
    """More than a plain search takes: it may scan the whole board for each placement, and a
    placement takes one square or none from each diagonal."""
    rows = [row.split() for row in board.splitlines()[1:]]
    diagonals = Counter(
        r + c for r, row in enumerate(rows) for c, square in enumerate(row) if square == "1"
    )
    return 1000 + 20 * len(rows) ** 2 * math.prod(count + 1 for count in diagonals.values())


class Search:
    def __init__(self, cases: list[Case], file: str | None, deadline: float) -> None:
        self.cases, self.file, self.deadline = cases, file, deadline
        self.setup_steps = SETUP_STEPS
        # How many boards stay at the front.
        self.fixed = 0

    def trial(self, case: Case) -> "Trial":
        return Trial(case.board, self.file, case.steps + self.setup_steps, self.deadline)

    def passes(self, program: ast.Module, case: Case) -> bool:
        return self.trial(case).answer(program) == case.answer

    def start(self, program: ast.Module) -> bool:
        """Orders the boards. False if the program does not fail steadily here, for then an edit
        that changes nothing would pass for a cure."""
        failing = (case for case in sorted(self.cases[:8]) if not self.passes(program, case))
        first = next(failing, None)
        if first is None or any(self.passes(program, first) for _ in range(3)):
            return False

        smallest = self.trial(min(self.cases))
        allowed = smallest.steps_left
        smallest.answer(program)
        self.setup_steps = 0 if smallest.ran_away else 2 * (allowed - smallest.steps_left)

        # Nearly every edit fails where the program does. But if that board is large, a small one
        # goes before it to catch the endless loops.
        self.cases.sort()
        quick = [case for case in self.cases if case.steps <= FEW_STEPS]
        front = [first] if first in quick else [*quick[-1:], first]
        self.cases = front + [case for case in self.cases if case not in front]
        self.fixed = len(front)
        return True

    def is_cure(self, edit: "Edit") -> bool:
        *_, program = edit.applied()
        for index, case in enumerate(self.cases):
            if not self.passes(program, case):
                # The board that stopped this edit is likely to stop the next.
                if index > self.fixed:
                    self.cases.insert(self.fixed, self.cases.pop(index))
                return False
        return True


def lines_at_fault(program: ast.Module, search: Search) -> Iterator[int]:
    if not is_harmless(program) or not search.start(program):
        return
    found: set[int] = set()
    stop = search.deadline
    for edit in edits(program):
        if clock() > stop or len(found) == MOST_LINES:
            return
        if edit.line not in found and search.is_cure(edit):
            found.add(edit.line)
            stop = min(stop, clock() + EXTRA_SECONDS)
            yield edit.line


def main() -> None:
    request = json.loads(sys.stdin.buffer.read())
    deadline = clock() + request["seconds"]
    cases = [Case(steps_for(board), board, answer) for board, answer in request["boards"]]
    output = sys.stdout
    lines: list[int] = []
    print(lines, flush=True)
    with sharing_interpreter(), contextlib.suppress(SyntaxError):
        program = ast.parse(request["source"].lstrip("\ufeff"))
        for line in lines_at_fault(program, Search(cases, request["file"], deadline)):
            lines.append(line)
            print(lines, file=output, flush=True)


if __name__ == "__main__":
    main()
