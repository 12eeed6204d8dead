"""Code costs heap for as long as it is imported. Rare code is imported late, and unloaded here."""

import builtins
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from types import ModuleType
    from typing import Any

# Free bytes that the engine, a game and its modes need, or a deck's parser. Only a board with
# PSRAM has this much left beside a game.
ROOM_FOR_A_GAME = 64_000


def unload(*modules: "ModuleType") -> None:
    """Drop both references that an import makes, so that the next collection frees the code.

    A name for the module, or for one of its functions, still holds it: import inside a function.
    """
    for module in modules:
        if sys.modules.get(module.__name__) is module:
            unload_named(module.__name__)


def unload_named(names: str) -> None:
    """Unload those that are loaded. The names are one string, which takes the least heap."""
    for name in names.split():
        module = sys.modules.pop(name, None)
        package, _, leaf = name.rpartition(".")
        if module and getattr(sys.modules.get(package), leaf, None) is module:
            delattr(sys.modules[package], leaf)


def unload_package(package: str, keep: str = "") -> None:
    """Unload the modules in a package, at any depth, but for those named in `keep`."""
    prefix = package + "."
    for name in [name for name in sys.modules if name.startswith(prefix)]:
        if name[len(prefix) :] not in keep.split():
            unload_named(name)


def before_loading(make_room: "Callable[[str, bool], None]") -> None:
    """From now on, an import that has to read its module from the drive first calls `make_room`.

    That is given the module's name, and whether it is the second try, after a MemoryError.
    """
    plain = builtins.__import__

    def importing(name: str, *details: "Any") -> "Any":
        if name in sys.modules:
            return plain(name, *details)
        # What the module itself imports goes the plain way: the board's stack is shallow.
        builtins.__import__ = plain
        try:
            make_room(name, False)
            return plain(name, *details)
        except MemoryError:
            make_room(name, True)
            return plain(name, *details)
        finally:
            builtins.__import__ = importing  # type: ignore[assignment]

    builtins.__import__ = importing  # type: ignore[assignment]


class FreshHeapNeeded(Exception):  # noqa: N818 - a request, and no error
    """Names are never unloaded, and the heap is never compacted. Only a restart clears both."""
