"""Prints what an interpreter is and needs, as `KIND VALUE` with a NUL on either side.

It runs unconfined in the user's folder, where a student's file may have a module's name. So it
imports only modules that are built in.
"""

import sys


def tell(kind: str, values: "list[str]") -> None:
    for value in values:
        sys.stdout.write(f"\0{kind} {value}\0")


def own(name: str) -> "list[str]":
    """A list that Linux keeps of this process."""
    with open(f"/proc/self/{name}", errors="replace") as file:
        return file.read().split("\0")[:-1]


tell("name", [sys.implementation.name])
tell("word", [sys.executable])
if sys.platform == "linux":
    import posix

    tell("word", own("cmdline")[1:-2])
    tell("variable", own("environ"))
    tell("prefix", [sys.prefix, sys.base_prefix])
    # An empty part of PYTHONPATH stands for the user's folder, which no program may read.
    tell("modules", [folder for folder in sys.path if folder != posix.getcwd()])
