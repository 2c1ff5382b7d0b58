"""Makes Pyodide run a script as `python main.py` does.

The worker saves the interpreter's memory after `install` and after `prepare`, and restores it
before each call, so nothing here has to be undone.
"""

import contextlib
import functools
import gc
import importlib
import io
import os
import sys
import threading
import time
import traceback
import warnings
from types import CodeType, ModuleType
from typing import NoReturn

from run_script import run_script

# Importing these does more than define names.
NOT_PRELOADED = {"__hello__", "__phello__", "antigravity", "this"}
# As many as Python prints.
MOST_FRAMES = 1000
SHALLOW = 5000

code: CodeType
main = ModuleType("__main__")
# The program may replace the originals.
end_process, monotonic = os._exit, time.monotonic


def install() -> None:
    """Stands in for what a browser lacks, and undoes Pyodide's own choices."""
    for descriptor, name in enumerate(["stdin", "stdout", "stderr"]):
        stream = open(  # noqa: SIM115 (it stays open)
            descriptor,
            "w" if descriptor else "r",
            buffering=1 if name == "stderr" else -1,
            encoding="utf-8",
            errors="backslashreplace" if name == "stderr" else "strict",
            closefd=False,
        )
        vars(sys).update({name: stream, f"__{name}__": stream})
    vars(sys).update(excepthook=sys.__excepthook__, platform="linux", dont_write_bytecode=True)
    vars(time).update(sleep=sleep)
    vars(threading).update(stack_size=do_nothing)
    for name, method in {"start": start_inline, "join": do_nothing}.items():
        setattr(threading.Thread, name, method)
    sys.modules["resource"] = unlimited_resources()

    # The first traceback imports several modules, which takes longer than most boards do.
    with contextlib.redirect_stderr(io.StringIO()):
        try:
            vars(main)["missing"]
        except KeyError as error:
            sys.excepthook(KeyError, error, error.__traceback__)


def do_nothing(*_: object, **__: object) -> None:
    pass


def sleep(seconds: float) -> None:
    """The time limit is checked only between Python's own steps."""
    end = monotonic() + seconds
    while monotonic() < end:
        pass


def start_inline(thread: threading.Thread) -> None:
    """There are no threads here, and learners start one only to get a larger stack."""
    try:
        thread.run()
    except BaseException as error:  # noqa: BLE001 (the program may raise anything)
        frames = error.__traceback__ and error.__traceback__.tb_next
        details = [type(error), error.with_traceback(frames), frames, thread]
        threading.excepthook(threading.ExceptHookArgs(details))


def unlimited_resources() -> ModuleType:
    """The module `resource`, which learners also use only to get a larger stack."""
    module = ModuleType("resource")
    vars(module).update(RLIMIT_DATA=2, RLIMIT_STACK=3, RLIMIT_AS=9, RLIM_INFINITY=-1)
    vars(module).update(RLIMIT_CPU=0, RLIMIT_RSS=5, RUSAGE_SELF=0)
    vars(module).update(getrlimit=lambda kind: (-1, -1), setrlimit=do_nothing)
    return module


def prepare(name: str) -> None:
    """Compiles the program, and imports the modules that it names, once for all boards."""
    global code
    with open(name, encoding="utf-8-sig") as file:
        source = file.read()
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            code = compile(source, name, "exec")
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        traceback.print_exception(error, limit=0)
        end_process(1)
    for module in names_in(code) & sys.stdlib_module_names - NOT_PRELOADED:
        if any("import" in line and module in line for line in source.splitlines()):
            with contextlib.suppress(ImportError):
                __import__(module)
    sys.argv[:] = [name]
    vars(main).update(__file__=os.path.abspath(name), __builtins__=sys.modules["builtins"])
    # Keeps the collector from going through all that exists by now, on every board.
    gc.collect()
    gc.freeze()


def names_in(code: CodeType) -> set[str]:
    inner = (names_in(value) for value in code.co_consts if isinstance(value, CodeType))
    return {name.partition(".")[0] for name in code.co_names}.union(*inner)


def cache_in_python() -> None:
    """A call through the cache that is written in C takes much of the browser's small stack."""
    del vars(sys.modules["_functools"])["_lru_cache_wrapper"]
    importlib.reload(functools)


def run() -> None:
    sys.modules["__main__"] = main
    if "random" in sys.modules:
        sys.modules["random"].seed()
    run_script(code, main, end_process)


def report_overflow() -> NoReturn:
    """Called when the browser's stack has overflowed, with the program's frames still in place.

    It exits with 2 if Linux would have had room for them.
    """
    sys.setrecursionlimit(sys.getrecursionlimit() + MOST_FRAMES)
    stack = traceback.extract_stack(limit=MOST_FRAMES)
    frames = traceback.format_list([f for f in stack if f.filename == code.co_filename])
    lines = ["Traceback (most recent call last):\n", *frames]
    os.write(2, "".join([*lines, "RecursionError: maximum recursion depth exceeded\n"]).encode())
    end_process(2 if len(list(traceback.walk_stack(sys._getframe()))) < SHALLOW else 1)


def fixed_loop() -> None:
    """Does what a search does: calls, indexing and arithmetic."""
    taken = [False] * 16

    def search(depth: int) -> int:
        count = 1
        for index in range(depth):
            if not taken[index + depth]:
                taken[index + depth] = True
                count += search(index)
                taken[index + depth] = False
        return count

    for _ in range(40):
        search(8)
