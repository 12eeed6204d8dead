"""A 24LC32 EEPROM as its data sheet has it, with a power cut at any byte of a write."""

from collections.abc import Callable
from random import Random
from typing import NoReturn

from ronda.simulator.clock import MS
from ronda.simulator.nvm import raise_power_cut


class Eeprom:
    """Set `cut_after` to n, and the write that would program byte n + 1 raises PowerCut.

    The chip rewrites a whole page for any byte of it, so a cut leaves all of that page arbitrary.
    """

    ADDRESS = 0x50
    BYTES, PAGE_BYTES = 4096, 32
    WRITE_MS = 5

    def __init__(self, now: Callable[[], int]) -> None:
        """`now` gives the time in microseconds."""
        self.data = bytearray(b"\xff" * self.BYTES)
        self.wear = [0] * (self.BYTES // self.PAGE_BYTES)  # The writes of each page.
        self.programmed = 0
        self.is_protected = False  # With its WP pin high, it acknowledges a write and ignores it.
        self.cut_after: int | None = None
        self.before_write: Callable[[], None] = lambda: None
        self.power_fails: Callable[[], NoReturn] = raise_power_cut
        self._now = now
        self._pointer = self._written_page = self._busy_until = 0

    @property
    def writes(self) -> int:
        return sum(self.wear)

    @property
    def is_busy(self) -> bool:
        """It is writing a page, and does not acknowledge its address."""
        return self._now() < self._busy_until

    def write(self, data: bytes) -> None:
        """Two bytes of address, and then any data, which wraps round within that page."""
        if len(data) < 2:
            return
        self._pointer, values = int.from_bytes(data[:2]) % self.BYTES, data[2:]
        if not values or self.is_protected:
            return
        self.before_write()
        page, offset = divmod(self._pointer, self.PAGE_BYTES)
        for value in values:
            self.data[page * self.PAGE_BYTES + offset] = value
            offset = (offset + 1) % self.PAGE_BYTES
        self._pointer = page * self.PAGE_BYTES + offset
        self.wear[page] += 1
        self._written_page, self._busy_until = page, self._now() + self.WRITE_MS * MS
        if self.cut_after is not None and self.cut_after < len(values):
            self.programmed += self.cut_after
            self.cut_after = None
            self.lose_power()
            self.power_fails()
        self.programmed += len(values)
        if self.cut_after is not None:
            self.cut_after -= len(values)

    def read(self, count: int) -> bytes:
        """A read runs on over pages, and from the last byte to the first."""
        start, self._pointer = self._pointer, (self._pointer + count) % self.BYTES
        return bytes((self.data * (2 + count // self.BYTES))[start : start + count])

    def lose_power(self) -> None:
        if self.is_busy:
            start = self._written_page * self.PAGE_BYTES
            torn = Random(self.programmed).randbytes(self.PAGE_BYTES)
            self.data[start : start + self.PAGE_BYTES] = torn
        self.finish()

    def finish(self) -> None:
        """Starting CircuitPython takes no simulated time, but on a board it outlasts a write."""
        self._busy_until = 0
