"""Lets Python's own `import` find the two packages of the firmware that a game needs."""

import importlib
import sys
from importlib.machinery import ModuleSpec
from importlib.util import find_spec, module_from_spec
from pathlib import Path

from ronda.firmware import firmware_root


def provide_packages() -> None:
    extend_package("core", firmware_root() / "lib" / "core")
    extend_package("games", firmware_root() / "games")


def extend_package(name: str, folder: Path) -> None:
    """Whatever already has this name keeps it, and is searched before the folder."""
    if name not in sys.modules and not find_spec(name):
        sys.modules[name] = module_from_spec(ModuleSpec(name, None, is_package=True))
    package = importlib.import_module(name)
    if not hasattr(package, "__path__"):
        raise ImportError(f"a game needs the package {name}, but {package.__file__} has that name")
    if str(folder) not in package.__path__:
        package.__path__ = [*package.__path__, str(folder)]
