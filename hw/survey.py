"""What the board can say of itself, for the wiring test's report. It is loaded only then."""

import sys
import time

import board


class Survey:
    def __init__(self) -> None:
        self.board_id = board.board_id
        self.version = ".".join([str(number) for number in sys.implementation.version[:3]])

    def uptime_ms(self) -> int:
        """The time since the power came on."""
        return int(time.monotonic() * 1000)
