"""Reports a program's use of what CPython has on Linux and Pyodide lacks.

Editors add imports that nothing uses, so such an import succeeds, and gives a `Missing`.
"""

import builtins
import os
import sys
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType
from typing import Any, NoReturn

# Linux lacks these too, so to import one is the program's own error.
OTHER_SYSTEMS = {"msvcrt", "nt", "winreg", "winsound", "_overlapped", "_scproxy", "_winapi", "_wmi"}
# Pyodide has these, but they need processes, threads or sockets.
UNUSABLE_MODULES = {"asyncio", "concurrent", "multiprocessing", "subprocess"}
MISSING_MEMBERS = {
    "_thread": "start_new_thread",
    "hashlib": "pbkdf2_hmac scrypt",
    "os": "fork getrandom nice popen sched_getaffinity sched_param sched_setaffinity",
    "resource": "getpagesize getrusage prlimit",
    "signal": "alarm setitimer",
    "threading": "Timer get_native_id",
    "time": "thread_time thread_time_ns tzset",
}
# Python looks these up in the class, past `__getattr__`.
USES = """call getitem setitem iter len contains bool str format index float enter lt le gt ge
    neg add radd sub rsub mul rmul or ror and rand mro_entries"""

real_import, end_process = builtins.__import__, os._exit


def report(what: str) -> NoReturn:
    with open("/dev/unsupported", "w") as device:
        device.write(what)
    end_process(1)


class Missing:
    """Stands for a module, or anything in one. Its members can be named, but nothing can be used."""

    def __init__(self, name: str) -> None:
        self.__name__ = name

    def __getattr__(self, name: str) -> "Missing":
        if name.startswith("__"):
            raise AttributeError(name)
        return Missing(f"{self.__name__}.{name}")

    @property
    def __all__(self) -> list[str]:
        """After `from module import *`, any undefined name may be the module's."""
        sys.excepthook = lambda kind, *rest: (
            report(self.__name__) if kind is NameError else sys.__excepthook__(kind, *rest)
        )
        return []


def is_missing(module: str) -> bool:
    is_standard = module in sys.stdlib_module_names and module not in OTHER_SYSTEMS
    is_absent = is_standard and module not in sys.modules and not find_spec(module)
    return is_absent or module in UNUSABLE_MODULES


def import_or_stand_in(name: str, *rest: Any, **options: Any) -> ModuleType | Missing:
    """The standard library gets the real import, since it copes with what is absent."""
    package = name.partition(".")[0]
    if sys._getframe(1).f_globals.get("__name__") == "__main__" and is_missing(package):
        return Missing(package)
    try:
        return real_import(name, *rest, **options)
    except BaseException as error:
        # Leaves this function out of the traceback.
        error.__traceback__ = error.__traceback__ and error.__traceback__.tb_next
        raise


def install() -> None:
    for use in USES.split():
        setattr(Missing, f"__{use}__", lambda self, *_, **__: report(self.__name__))
    for module, names in MISSING_MEMBERS.items():
        members = {name: Missing(f"{module}.{name}") for name in names.split()}
        vars(import_module(module)).update(members)
    vars(builtins).update(__import__=import_or_stand_in)
