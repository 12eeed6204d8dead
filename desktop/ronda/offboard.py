"""The firmware's own modules on a computer, so that no rule or check has to be written twice."""

from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

from ronda.simulator.boards import BOARDS
from ronda.simulator.clock import Clock
from ronda.simulator.drive import Drive
from ronda.simulator.interpreter import Interpreter
from ronda.simulator.machine import Machine


def importer(folder: Path | None = None) -> Callable[[str], Any]:
    """Imports firmware modules that see `folder` laid over the drive. Nothing is booted."""
    clock = Clock(lambda: None, strides=False)
    return Interpreter(Machine(BOARDS["rp2040_oled"], clock, Drive(None, folder), {}, None)).load


@cache
def _shipped() -> Callable[[str], Any]:
    return importer()


def firmware_module(name: str) -> Any:
    return _shipped()(name)
