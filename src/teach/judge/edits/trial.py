"""Runs a program's syntax tree on a board, in this process, and stops it if it runs away.

This file, mutations.py and search.py are joined in that order into one script, for CPython 3.8,
PyPy and Pyodide. A browser has no processes or signals, so the limits are written into the tree.
They guard against accidents, and are no sandbox.
"""

from __future__ import annotations

import ast
import builtins
import io
import itertools
import os
import re
import sys
import threading
import time
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from types import CodeType
from typing import Any

MOST_ITEMS = 2_000_000
MOST_BITS = 4000
STEPS_BETWEEN_CHECKS = 250
# A search goes one call deeper at each of 100 squares. Through `lru_cache`, a depth of 250
# overflows Pyodide's stack, which kills the interpreter.
RECURSION_LIMIT = 150 if sys.platform == "emscripten" else 400
# Processor time, so that a busy machine finds the same lines. A browser does not tell it.
clock = time.monotonic if sys.platform == "emscripten" else time.process_time
WHOLE_NUMBER = re.compile(rb"(?<!\d)(?<!\d\.)-?(?:0|[1-9]\d*)(?!\.?\d)")

HARMLESS_MODULES = re.compile(
    "__future__|array|bisect|collections|copy|dataclasses|datetime|enum|functools|heapq|io"
    "|itertools|math|operator|os|os.path|pprint|random|re|string|sys|threading|time|typing"
)
HARMLESS_IN_OS = {"_exit", "environ", "fstat", "getcwd", "path", "read", "write"}
UNCHECKABLE = {"__import__", "breakpoint", "eval", "exec"}


def is_harmless(tree: ast.Module) -> bool:
    """Whether no edit can make the program delete a file, start a process or use the network."""
    nodes = list(ast.walk(tree))
    allowed = {n.value for n in nodes if isinstance(n, ast.Attribute) and n.attr in HARMLESS_IN_OS}

    def is_fine(node: ast.AST) -> bool:
        if isinstance(node, ast.Import):
            return all(
                HARMLESS_MODULES.fullmatch(a.name) and not (a.name == "os" and a.asname)
                for a in node.names
            )
        if isinstance(node, ast.ImportFrom):
            if node.module == "os":
                return all(alias.name in HARMLESS_IN_OS for alias in node.names)
            return bool(HARMLESS_MODULES.fullmatch(node.module or ""))
        if isinstance(node, ast.Name):
            return node in allowed if node.id == "os" else node.id not in UNCHECKABLE
        return True

    return all(map(is_fine, nodes))


class Runaway(BaseException):
    """The program took too many steps, or built something too large."""


def small(value: Any) -> Any:
    if isinstance(value, int):
        if value.bit_length() > MOST_BITS:
            raise Runaway
    elif hasattr(value, "__len__") and len(value) > MOST_ITEMS:
        raise Runaway
    return value


def multiply(left: Any, right: Any) -> Any:
    items, times = (right, left) if isinstance(left, int) else (left, right)
    if hasattr(items, "__len__") and len(items) * times > MOST_ITEMS:
        raise Runaway
    return small(left * right)


def power(base: Any, exponent: Any) -> Any:
    if exponent > MOST_BITS:
        raise Runaway
    return small(base**exponent)


def shift(bits: Any, places: Any) -> Any:
    if places > MOST_BITS:
        raise Runaway
    return small(bits << places)


def short_range(*arguments: int) -> range:
    numbers = range(*arguments)
    if len(numbers) > MOST_ITEMS:
        raise Runaway
    return numbers


BUILTINS = {**vars(builtins), "range": short_range, "exit": sys.exit, "quit": sys.exit}
GUARDS = {"__small__": small, "__Mult__": multiply, "__Pow__": power, "__LShift__": shift}


def call(name: str, *arguments: ast.expr) -> ast.expr:
    function = ast.Name(name, ast.Load(), lineno=1, col_offset=0)
    return ast.Call(function, list(arguments), [], lineno=1, col_offset=0)


def guard_sum(node: ast.expr) -> ast.expr:
    """A sum that is stored or passed on may be a list that doubles at each step."""
    is_sum = isinstance(node, ast.BinOp) and isinstance(node.op, ast.Add)
    if is_sum and not any(isinstance(part, ast.Constant) for part in ast.iter_child_nodes(node)):
        return call("__small__", node)
    return node


def guard_field(value: Any) -> Any:
    if isinstance(value, list):
        return [guard_field(item) for item in value]
    return guarded(value) if isinstance(value, ast.AST) else value


@lru_cache(maxsize=20_000)
def guarded(original: ast.AST) -> ast.AST:
    """A copy that counts its steps and checks its sizes. An edited tree shares most of its nodes
    with the original, so the cache leaves little to do."""
    fields = {name: guard_field(value) for name, value in ast.iter_fields(original)}
    node = type(original)(**fields, **dict.fromkeys(original._attributes, 1))
    # A step comes before any `try` in the body, so a bare `except` cannot keep a loop going.
    if isinstance(node, (ast.For, ast.While, ast.FunctionDef)):
        node.body.insert(0, ast.Expr(call("__step__"), lineno=1, col_offset=0))
    elif isinstance(node, ast.comprehension):
        node.ifs.insert(0, call("__step__"))
    elif isinstance(node, ast.Lambda):
        node.body = ast.BoolOp(ast.And(), [call("__step__"), node.body], lineno=1, col_offset=0)
    elif isinstance(node, ast.BinOp) and f"__{type(node.op).__name__}__" in GUARDS:
        return call(f"__{type(node.op).__name__}__", node.left, node.right)
    elif isinstance(node, ast.AugAssign) and not isinstance(node.value, ast.Constant):
        node.value = call("__small__", node.value)
    elif isinstance(node, ast.Assign):
        node.value = guard_sum(node.value)
    elif isinstance(node, ast.Call):
        extends = isinstance(node.func, ast.Attribute) and node.func.attr == "extend"
        node.args = [call("__small__", a) if extends else guard_sum(a) for a in node.args]
    return node


@lru_cache(maxsize=1000)
def compiled(statement: ast.stmt) -> CodeType:
    """Top-level statements are compiled apart, so that an edit recompiles only one."""
    module = ast.Module([guard_field(statement)], [])
    return compile(module, "main.py", "exec", dont_inherit=True)


class Stream(io.BytesIO):
    """A standard stream, which outlives the wrappers that a program puts around it."""

    def close(self) -> None:
        pass

    def fileno(self) -> int:
        """Input is the stream that starts with something in it."""
        return 0 if self.getvalue() else 1


@contextmanager
def sharing_interpreter() -> Iterator[None]:
    """Puts back what trials replace, since a browser goes on to use the interpreter."""
    saved = [(vars(module), dict(vars(module))) for module in (io, os, sys, threading, time)]
    limit = sys.getrecursionlimit()
    sys.setrecursionlimit(RECURSION_LIMIT)
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            yield
    finally:
        for names, values in saved:
            names.update(values)
        sys.setrecursionlimit(limit)


class Trial:
    """One run, with fresh globals and streams."""

    def __init__(self, board: str, file: str | None, steps: int, deadline: float) -> None:
        self.board, self.file, self.steps_left, self.deadline = board, file, steps, deadline
        self.input, self.output = Stream(board.encode()), Stream()
        self.ran_away = False

    def steps(self) -> Iterator[Iterator[bool]]:
        while self.steps_left > 0 and clock() < self.deadline:
            self.steps_left -= STEPS_BETWEEN_CHECKS
            yield itertools.repeat(True, STEPS_BETWEEN_CHECKS)
        self.ran_away = True
        raise Runaway

    def open(self, path: Any, mode: str = "r", *_: Any, **__: Any) -> Any:
        """No real file is ever opened."""
        if "r" not in mode:
            stream = self.output if path in (1, "/dev/stdout") else Stream()
        elif path in (0, "/dev/stdin"):
            stream = self.input
        elif self.file and os.path.basename(path) == os.path.basename(self.file):
            stream = Stream(self.board.encode())
        else:
            raise FileNotFoundError(path)
        return stream if "b" in mode else io.TextIOWrapper(stream, "utf-8", write_through=True)

    def prepare(self) -> dict[str, Any]:
        """Points the standard library at this run, and returns the program's globals."""

        def ignore(*_: Any) -> None:
            pass

        streams = {"stdin": self.open(0), "stdout": self.open(1, "w"), "stderr": self.open(2, "w")}
        vars(sys).update(streams, setrecursionlimit=ignore, __stdin__=streams["stdin"])
        vars(io).update(open=self.open, FileIO=lambda path, mode="r": self.open(path, mode + "b"))
        vars(os).update(
            # The size often comes from `fstat`, which sees the real descriptor.
            read=lambda _, count: self.input.read(count or -1),
            write=lambda descriptor, data: self.open(descriptor, "wb").write(data),
            _exit=sys.exit,
        )
        vars(time).update(sleep=ignore)
        vars(threading).update(stack_size=ignore, Thread=InlineThread)
        return {
            **GUARDS,
            "__name__": "__main__",
            "__file__": "main.py",
            "__builtins__": BUILTINS,
            "__step__": itertools.chain.from_iterable(self.steps()).__next__,
            "open": self.open,
        }

    def answer(self, program: ast.Module) -> int | None:
        """The answer printed, found as the judge finds it, or None after a crash or a runaway."""
        names = self.prepare()
        try:
            for statement in program.body:
                exec(compiled(statement), names)  # noqa: S102
            if not sys.stdout.closed:
                sys.stdout.flush()
        except SystemExit as stop:
            if stop.code:
                return None
        except (Exception, Runaway):  # noqa: BLE001
            return None
        end = self.output.getvalue()[-1000:]
        alone = [line for line in end.splitlines() if WHOLE_NUMBER.fullmatch(line.strip())]
        numbers = alone or WHOLE_NUMBER.findall(end)
        return int(numbers[-1]) if numbers and not self.ran_away else None


class InlineThread(threading.Thread):
    """Learners start a thread only to get a larger stack."""

    def start(self) -> None:
        self.run()

    def join(self, timeout: float | None = None) -> None:
        pass
