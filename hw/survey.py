"""What the board can say of itself, for the wiring test's report. It is loaded only then."""

import sys
import time

import board


def board_id() -> str:
    return board.board_id


def circuitpython_version() -> str:
    return ".".join([str(number) for number in sys.implementation.version[:3]])


def uptime_ms() -> int:
    """The time since the power came on."""
    return int(time.monotonic() * 1000)
