"""Late loading. Code costs heap for as long as it is imported, so rare code is only borrowed."""

import gc
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# Code that is compiled among garbage ends up scattered, until no gap is left to compile in. A new
# heap has none to speak of, so the UI turns this on only when the first prompt is up.
collects = False


def load(name: str) -> "Any":
    if name not in sys.modules:
        if collects:
            gc.collect()
        __import__(name)
    return sys.modules[name]


def unload(name: str) -> None:
    """Drop both references that an import makes, so that the next collection frees the code."""
    if sys.modules.pop(name, None) is not None:
        package, leaf = name.rsplit(".", 1)
        delattr(sys.modules[package], leaf)


class borrow:  # noqa: N801 - used like a function, in a `with`
    """`with borrow("ui.menus.aim") as aim:` has the module loaded for just that block."""

    def __init__(self, name: str) -> None:
        self._name = name
        self._was_loaded = name in sys.modules

    def __enter__(self) -> "Any":
        return load(self._name)

    def __exit__(self, *exception: object) -> None:
        if not self._was_loaded:
            unload(self._name)
