"""Times another library's matching alone: matchers.py igraph|scipy BOARD TIME_LIMIT.

Prints "built" once the graph is, then the answer and the best of up to three times.
A matching that takes TIME_LIMIT seconds ends the process by an alarm.
"""

import signal
import sys
import time
from collections.abc import Callable
from pathlib import Path

import igraph
import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array
from scipy.sparse.csgraph import maximum_bipartite_matching

Numbers = NDArray[np.int64]


def diagonals(board: NDArray[np.uint8]) -> Numbers:
    """The falling diagonal of each square, as a number that no other diagonal has."""
    side = len(board)
    names = np.arange(side * side).reshape(side, side)
    for row in range(1, side):
        goes_on = board[row - 1, :-1] != ord("*")
        names[row, 1:][goes_on] = names[row - 1, :-1][goes_on]
    return names


def edges(path: Path) -> tuple[Numbers, Numbers]:
    """The falling and the rising diagonal of each open square, each numbered from 0."""
    size, rows = path.read_bytes().split(b"\n", 1)
    board = np.frombuffer(rows, np.uint8)[::2].reshape(int(size), int(size))
    is_open = board == ord("1")
    falling, rising = diagonals(board), diagonals(board[:, ::-1])[:, ::-1]
    return (
        np.unique(falling[is_open], return_inverse=True)[1],
        np.unique(rising[is_open], return_inverse=True)[1],
    )


def with_igraph(falling: Numbers, rising: Numbers) -> Callable[[], list[int]]:
    left, right = int(falling.max()) + 1, int(rising.max()) + 1
    graph = igraph.Graph(left + right, np.column_stack([falling, rising + left]))
    types = [False] * left + [True] * right
    # The public method would also check the result, in Python.
    return lambda: graph._maximum_bipartite_matching(types)


def with_scipy(falling: Numbers, rising: Numbers) -> Callable[[], Numbers]:
    graph = csr_array((np.ones(len(falling), np.int8), (falling, rising)))
    return lambda: maximum_bipartite_matching(graph)


def main() -> None:
    peer, board, time_limit = sys.argv[1:]
    match = {"igraph": with_igraph, "scipy": with_scipy}[peer](*edges(Path(board)))
    print("built", flush=True)
    times: list[float] = []
    while len(times) < 3 and sum(times) < float(time_limit) / 2:
        signal.alarm(int(time_limit))
        start = time.perf_counter()
        mates = match()
        times.append(time.perf_counter() - start)
    # igraph lists the mates of both sides, SciPy those of one.
    matched = np.count_nonzero(np.asarray(mates) >= 0)
    print(matched // 2 if peer == "igraph" else matched, min(times))


main()
