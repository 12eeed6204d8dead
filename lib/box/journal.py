"""Saves, appended one after another to non-volatile memory, which is erased only when it is full.

A record is a version byte, a count of crashes, the payload's length (2 bytes), the payload, and
a CRC-32 of all that (4 bytes), little-endian. Eight ordinary records fit between two erases.

An RP2040 writes over bytes that are all 0xFF without an erase. Any other write erases the whole
sector, and then puts back every byte that it was not given. So the only way to blank the sector
in one erase is to write all 4 KB at once, from a buffer that is made for that moment.
"""

import struct
from binascii import crc32

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hw import Store

_VERSION = const(1)
_SECTOR_BYTES = const(4096)
_LARGEST_PAYLOAD = const(1016)
_MOST_CRASHES = const(2)
_BLANKING_STEP = const(64)


def record(payload: "bytes | bytearray", crashes: int) -> bytes:
    body = struct.pack("<BBH", _VERSION, crashes, len(payload)) + payload
    return body + struct.pack("<I", crc32(body))


class Journal:
    """`box.startup.open_journal` makes one, from what it finds in the store."""

    def __init__(self, store: "Store", last: "tuple[int, int]", end: int) -> None:
        """The last record starts and stops where `last` says, and the next one goes at `end`."""
        self._store, self._last, self._end = store, last, end

    @property
    def saved(self) -> "bytes | None":
        """The last save, unless there is none or it has been set aside."""
        last = self._store[self._last[0] : self._last[1]]
        return bytes(last[4:-4]) if last and last[1] < _MOST_CRASHES else None

    def save(self, payload: bytes) -> None:
        if len(payload) > _LARGEST_PAYLOAD:
            raise ValueError("save too large")
        if payload != self.saved:
            self._append(record(payload, 0))

    def blame(self) -> bool:
        """Count a crash against the save, where a reset cannot lose it. True if now set aside."""
        saved = self.saved
        if saved:
            self._append(record(saved, self._store[self._last[0] : self._last[1]][1] + 1))
        return saved != self.saved

    def _append(self, data: bytes) -> None:
        start = self._end
        if start + len(data) <= _SECTOR_BYTES:
            self._store[start : start + len(data)] = data
        else:
            start, sector, blank = 0, bytearray(_SECTOR_BYTES), b"\xff" * _BLANKING_STEP
            for at in range(0, _SECTOR_BYTES, _BLANKING_STEP):
                sector[at : at + _BLANKING_STEP] = blank
            sector[: len(data)] = data
            self._store[0:_SECTOR_BYTES] = sector
        self._end = start + len(data)
        self._last = start, self._end
