"""The firmware's own modules on a computer, so that no rule or check has to be written twice."""

from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

from ronda.firmware import firmware_root
from ronda.simulator.boards import BOARDS
from ronda.simulator.clock import Clock
from ronda.simulator.drive import Drive
from ronda.simulator.interpreter import Interpreter
from ronda.simulator.machine import Machine


class _DataOverlay(Drive):
    """Takes data from a folder but runs our own code, since the folder's may be another version."""

    def find(self, path: str) -> Path | None:
        shipped = firmware_root() / path.lstrip("/")
        if (path.endswith(".py") or path.lstrip("/").startswith("lib/")) and shipped.is_file():
            return shipped
        # Nor may anything of the owner's be found before a module of ours.
        stem = path.lstrip("/").removesuffix(".py")
        ours = [f"{stem}.py"] if "/" in stem else [f"lib/{stem}.py", f"lib/{stem}/__init__.py"]
        hides_ours = any((firmware_root() / name).is_file() for name in ours)
        return None if hides_ours else super().find(path)


def importer(folder: Path | None = None) -> Callable[[str], Any]:
    """Imports firmware modules that see `folder` laid over the drive. Nothing is booted."""
    clock = Clock(lambda: None, strides=False)
    drive = _DataOverlay(None, folder)
    return Interpreter(Machine(BOARDS["rp2040_oled"], clock, drive, {}, None)).load


@cache
def _shipped() -> Callable[[str], Any]:
    return importer()


def firmware_module(name: str) -> Any:
    return _shipped()(name)


def built_in_games() -> list[str]:
    """Those that the box itself finds, by name."""
    return sorted(firmware_module("box.catalog").Catalog().built_in)
