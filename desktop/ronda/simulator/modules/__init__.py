"""CircuitPython's built-in modules, one to a file, as strict as the real ones.

Where Blinka has the module, the file takes Blinka's and mends what differs from the board.
The firmware sees the names in a file's `__all__`, and those that its `attributes(machine)` returns.
"""

import importlib
import pkgutil
from typing import Any

from ronda.simulator.machine import Machine

NAMES = {module.name for module in pkgutil.iter_modules(__path__) if module.name[0] != "_"}


def contents(name: str, machine: Machine) -> dict[str, Any] | None:
    if name not in NAMES:
        return None
    module = importlib.import_module(f"{__name__}.{name}")
    names = {key: getattr(module, key) for key in getattr(module, "__all__", ())}
    if hasattr(module, "attributes"):
        names |= module.attributes(machine)
    return names
