"""The one place that drops code. All other code is loaded when it is first needed, and stays.

A dropped module is loaded again by its next `import`. Its memory is freed only if nothing else
refers to it, so code that stays imports these inside functions.
"""

import sys

from lines import find_key, line_at


def names(key: bytes) -> "list[str]":
    """The beginnings of names on one line of heap.txt, where they take no heap."""
    with open(__file__.rpartition(".")[0] + ".txt", "rb") as file:
        return line_at(file, find_key(file, key)).decode().split()


def drop(key: bytes) -> None:
    """Take away both references that an import makes, so that a collection frees the code."""
    beginnings, shared = tuple(names(key)), names(b"shared")
    for name in list(sys.modules):
        if name.startswith(beginnings) and name not in shared:
            module = sys.modules.pop(name)
            package, _, leaf = name.rpartition(".")
            if getattr(sys.modules.get(package), leaf, None) is module:
                delattr(sys.modules[package], leaf)
