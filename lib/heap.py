"""The one place that drops code. All other code is loaded when it is first needed, and stays.

A dropped module is loaded again by its next `import`. Its memory is freed only if nothing else
refers to it, so code that stays imports these inside functions.
"""

import sys

from micropython import const

from lines import find_key, line_at

# Every game needs these, and the engine or the app holds on to them.
_SHARED = const(("core.steps.talk", "core.steps.drinks"))


def drop(*keys: bytes) -> None:
    """Drop the modules that heap.txt lists under these keys.

    It takes away both references that an import makes, so that a collection frees the code.
    """
    with open(__file__.rpartition(".")[0] + ".txt", "rb") as file:
        lines = b""
        for key in keys:
            lines += line_at(file, find_key(file, key))
    beginnings = tuple(lines.decode().split())
    for name in list(sys.modules):
        if name.startswith(beginnings) and name not in _SHARED:
            module = sys.modules.pop(name)
            package, _, leaf = name.rpartition(".")
            if getattr(sys.modules.get(package), leaf, None) is module:
                delattr(sys.modules[package], leaf)
