"""Tests of the search for the line at fault. PYTHON names another interpreter to run it in."""

import os
import sys
import tempfile
import unittest
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent.parent / "benches/slips"))

from evaluate import HERE, case, failures, search

PYTHON = os.environ.get("PYTHON", sys.executable)
READING = "side = int(input())\nboard = [input().split() for _ in range(side)]\n"
RIGHT = (HERE / "programs/comprehensions.py").read_text()
# It never uses the last column, because of line 18.
WRONG = RIGHT.replace("c in range(side)", "c in range(side - 1)")
FAILING = [case(1, [(0, 0)])]


def first_line(source: str, file: str | None = None) -> int | None:
    # The time is ample, so that a busy machine changes nothing.
    return next(iter(search(source, FAILING, PYTHON, file, seconds=50)), None)


class Slips(unittest.TestCase):
    def test_each_kind_of_slip_gets_its_line(self) -> None:
        for name, line, right, wrong in [
            ("by_list", 10, "== 1", '== "1"'),
            ("by_list", 28, "cnt + 1", "idx + 1"),
            ("by_list", 31, "    dfs", "        dfs"),
            ("by_list", 39, "+=", "="),
            ("by_diagonal", 18, "continue", "break"),
            ("by_diagonal", 20, "max", "min"),
            ("matching", 19, "continue", "return"),
            ("matching", 20, "True", "False"),
            ("bit_masks", 19, "&", "|"),
            ("pruning", 12, "0 <= y", "0 < y"),
            ("pruning", 18, "count", "cnt"),
            ("pruning", 21, "answer = max(answer, count)", "answer == max(answer, count)"),
            ("walking", 8, "nx += dx", "nx += dy"),
            ("walking", 27, "[[False] * n for _ in range(n)]", "[[False] * n] * n"),
        ]:
            with self.subTest(name=name, wrong=wrong):
                lines = (HERE / f"programs/{name}.py").read_text().splitlines(keepends=True)
                self.assertIn(right, lines[line - 1])
                lines[line - 1] = lines[line - 1].replace(right, wrong)
                source = "".join(lines)
                self.assertEqual(search(source, failures(source), PYTHON, seconds=50)[:1], [line])

    def test_a_missing_global_gets_the_line_that_assigns(self) -> None:
        source = (HERE / "programs/by_list.py").read_text().replace("    global best\n", "")
        self.assertEqual(first_line(source), 21)

    def test_a_mark_that_is_never_undone_gets_its_line(self) -> None:
        source = (HERE / "programs/by_list.py").read_text()
        source = source.replace("        down[x - y + n - 1] = False\n", "")
        self.assertIn(27, search(source, failures(source), PYTHON, seconds=50))

    def test_a_reset_that_belongs_in_a_loop_gets_its_line(self) -> None:
        reset = "    visited = [False] * size\n"
        source = (HERE / "programs/matching.py").read_text().replace("    " + reset, "")
        source = source.replace("    match = ", reset + "    match = ")
        self.assertIn(14, search(source, failures(source), PYTHON, seconds=50))

    def test_no_line_unless_one_edit_cures(self) -> None:
        self.assertIsNone(first_line(RIGHT))
        self.assertIsNone(first_line(WRONG.replace("max(", "min(")))
        self.assertIsNone(first_line("def ("))


class Running(unittest.TestCase):
    def test_each_way_to_read(self) -> None:
        for text in [
            "sys.stdin.read()",
            "sys.stdin.buffer.read().decode()",
            "open(0).read()",
            "open('/dev/stdin', 'rb').read().decode()",
            "os.read(0, os.fstat(0).st_size).decode()",
            "io.FileIO(sys.stdin.fileno()).read().decode()",
            "open('./data/input.txt', encoding='utf-8').read()",
        ]:
            with self.subTest(text):
                reading = f"import io, os, sys\nside, *board = map(str.split, {text}.splitlines())"
                source = WRONG.replace(READING, reading + "; side = int(side[0])\n")
                self.assertEqual(first_line(source, "data/input.txt"), 18)

    def test_each_way_to_end(self) -> None:
        for ending in "exit()", "sys.exit(0)", "os._exit(0)", "sys.stdout.close()", "sys.stdin = 0":
            with self.subTest(ending):
                self.assertEqual(first_line(f"{WRONG}import os, sys\n{ending}\n"), 18)

    def test_text_before_the_answer_is_ignored(self) -> None:
        self.assertEqual(first_line(WRONG.replace("print(", "print('side', side, ")), 18)

    def test_a_time_after_the_answer_is_ignored(self) -> None:
        self.assertEqual(first_line(WRONG + "import datetime\nprint('took', 12, 'ms')"), 18)

    def test_a_runaway_is_stopped(self) -> None:
        for runaway in [
            "while side:\n try:\n  while True: pass\n except: pass",
            "import sys; sys.setrecursionlimit(10**9); f = lambda: f(); f()",
            "if side: table = [0] * 10**10",
            "if side: table = list(range(10**10))",
            "if side: number = 9**9**9",
            "if side: number = 1 << 10**11",
            "while side: board += board",
            "while side: board = board + board",
            "while side: board.extend(board)",
            "while side: side *= side + 1",
        ]:
            with self.subTest(runaway):
                self.assertIn(first_line(RIGHT + runaway), (22, 24, 25))

    def test_files_are_left_alone(self) -> None:
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "notes.txt")
            path.write_text("kept")
            self.assertEqual(first_line(f"{WRONG}open({str(path)!r}, 'w').write('lost')"), 18)
            for deleting in [
                "import os; os.remove",
                "import os as system; system.remove",
                "from os import remove; remove",
                "import pathlib; (lambda path: pathlib.Path(path).unlink())",
                "__import__('os').remove",
            ]:
                self.assertIsNone(first_line(f"{WRONG}{deleting}({str(path)!r})"))
            self.assertEqual(path.read_text(), "kept")


if __name__ == "__main__":
    unittest.main()
