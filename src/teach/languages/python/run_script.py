"""Runs a compiled script as `python main.py` does. The command and the page both use it."""

import atexit
import sys
from collections.abc import Callable
from types import CodeType, FunctionType, ModuleType


def run_script(code: CodeType, main: ModuleType, end: "Callable[[int], object]") -> None:
    """Calls `end` with the exit code. That must end the process."""
    status = 0
    try:
        # Unlike `exec`, a call counts as one frame in every version.
        FunctionType(code, vars(main))()
    except SystemExit as request:
        if request.code is None or isinstance(request.code, int):
            status = request.code or 0
        else:
            print(request.code, file=sys.stderr)
            status = 1
    except BaseException as error:  # noqa: BLE001 (the program may raise anything)
        traceback = error.__traceback__ and error.__traceback__.tb_next
        sys.excepthook(type(error), error.with_traceback(traceback), traceback)
        # The error is never freed, since freeing a long traceback overflows a browser's stack.
        clean_up(main)
        end(1)
    clean_up(main)
    end(status & 255)


def clean_up(main: ModuleType) -> None:
    if "threading" in sys.modules:
        sys.modules["threading"]._shutdown()
    atexit._run_exitfuncs()
    flush()
    # This closes the files that the program left open, as in `out = open(1, "w")`.
    vars(main).clear()
    flush()


def flush() -> None:
    for stream in sys.stdout, sys.stderr, sys.__stdout__, sys.__stderr__:
        if stream is not None and not getattr(stream, "closed", False):
            stream.flush()
