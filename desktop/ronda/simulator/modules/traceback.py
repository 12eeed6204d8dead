"""`traceback`. An exception that is printed is also one that the simulator reports."""

import traceback
from traceback import format_exception
from typing import Any

from ronda.simulator.machine import current

__all__ = ["format_exception", "print_exception"]


def print_exception(error: Any, value: Any = None, tb: Any = None) -> None:
    error = error if value is None else value
    machine = current()
    machine.clock.check_running()
    machine.serial.extend(traceback.format_exception(error))
    machine.errors.append(f"{type(error).__name__}: {error}".removesuffix(": "))
