"""Runs a Python program on board after board, each in a fork. See mod.rs for the protocol."""

import gc
import os
import sys
from types import ModuleType

from run_script import run_script

# Modules that take longer to import than most boards take to run, and that are safe to fork.
COMMON_MODULES = """__future__ array bisect collections copy dataclasses decimal enum fractions
    functools heapq itertools math operator pprint queue random re string threading typing"""

# The frames below the program's own: this module's, and that of `run_script`.
OUR_FRAMES = 2
LARGEST_LIMIT = 2**31 - 1

IS_CPYTHON = sys.implementation.name == "cpython"


def hide_our_frames() -> None:
    """Lets the program recurse as deep as it could alone."""
    get_limit, set_limit = sys.getrecursionlimit, sys.setrecursionlimit
    vars(sys).update(
        getrecursionlimit=lambda: get_limit() - OUR_FRAMES,
        setrecursionlimit=lambda limit: set_limit(min(limit + OUR_FRAMES, LARGEST_LIMIT)),
    )
    sys.setrecursionlimit(get_limit())


def redirect(streams: str) -> None:
    for descriptor, name in enumerate(["stdin", "stdout", "stderr"]):
        file = os.open(
            f"{streams}/{name}", os.O_WRONLY | os.O_APPEND if descriptor else os.O_RDONLY
        )
        os.dup2(file, descriptor)
        os.close(file)


streams, script = sys.argv[1:3]
sys.argv[:], sys.path[0] = [script], os.getcwd()
main = ModuleType("__main__")
vars(main).update(__file__=os.path.abspath(script), __builtins__=__builtins__, __annotations__={})
with open(script, "rb") as file:
    source = file.read()
code = compile(source, os.path.abspath(script), "exec")
for module in set(COMMON_MODULES.split()) & set(code.co_names):
    __import__(module)
# No program may get more depth than it has cold. But a thread has none of our frames below it,
# and PyPy counts bytes of stack rather than frames.
if IS_CPYTHON and b"thread" not in source.lower():
    hide_our_frames()
driver, sys.modules["__main__"] = sys.modules["__main__"], main
# Keeps the collector in each fork from touching, and so copying, all that exists by now.
if hasattr(gc, "freeze"):
    gc.freeze()

os.write(1, b"0 0 0\n")
while os.read(0, 1):
    child = os.fork()
    if child == 0:
        try:
            redirect(streams)
            # CPython's own clean-up takes longer than most boards do. PyPy's flushes open files.
            run_script(code, main, os._exit if IS_CPYTHON else sys.exit)
        except Exception:  # noqa: BLE001 (a fork must never go on with this loop)
            os._exit(1)
    _, status, usage = os.wait4(child, 0)
    status = -os.WTERMSIG(status) if os.WIFSIGNALED(status) else os.WEXITSTATUS(status)
    peak = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    os.write(1, b"%d %d %d\n" % (status, 1e6 * (usage.ru_utime + usage.ru_stime), peak))
