"""The computer's side of probe.py: a few words in the emulated chip's RAM."""

import struct
from enum import IntEnum, IntFlag

from rp2040py.rp2040 import RP2040

MAGIC = struct.pack("<II", 0x21646E6F, 0x3F786F62)
# The probe begins each of its lines on the console with this.
RECORD_MARK = b"\x1e"


class Word(IntEnum):
    NAPPING = 2
    PASSES = 3
    EDGES = 4
    STATE = 5
    REQUEST = 6
    ANSWER = 7


class State(IntFlag):
    PROMPTING = 1
    AT_REST = 2
    DRAWING = 4
    TUMBLING = 8
    UNSAVED = 16
    SHOWDOWN = 32


class Request(IntEnum):
    FREE_HEAP = 1
    ALLOCATED = 2
    DESCRIBE = 3
    IN_USE = 4


class Mailbox:
    """Every word reads as 0 while code.py is not running."""

    def __init__(self, mcu: RP2040) -> None:
        self._ram = mcu.sram
        self._start = -1

    @property
    def is_open(self) -> bool:
        return self._start >= 0 and self._ram[self._start : self._start + len(MAGIC)] == MAGIC

    def find(self) -> bool:
        """CircuitPython's collector never moves an object, so once a start is enough."""
        self._start = bytes(self._ram).find(MAGIC)
        return self.is_open

    def close(self) -> None:
        """RAM outlives a watchdog reset, and what is in it must not be taken for news."""
        if self.is_open:
            self[0] = 0

    def __getitem__(self, word: int) -> int:
        return struct.unpack_from("<I", self._ram, self._start + 4 * word)[0] if self.is_open else 0

    def __setitem__(self, word: int, value: int) -> None:
        struct.pack_into("<I", self._ram, self._start + 4 * word, value)
