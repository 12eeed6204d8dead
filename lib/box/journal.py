"""Saves, appended one after another to non-volatile memory, which is erased only when it is full.

A record is a version byte, a count of crashes, the payload's length (2 bytes), the payload, and
a CRC-32 of all that (4 bytes), little-endian. Eight ordinary records fit between two erases.

An RP2040 writes over bytes that are all 0xFF without an erase. Any other write erases the whole
sector, and then puts back every byte that it was not given. So the only way to blank the sector
in one erase is to write all 4 KB at once, from a buffer that is made for that moment. If the heap
has no gap of that size, the sector is blanked a quarter at a time, which takes four erases.
"""

import struct
from binascii import crc32

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hw import Store

_VERSION = const(1)
_SECTOR_BYTES = const(4096)
_QUARTER_BYTES = const(1024)
_LARGEST_PAYLOAD = const(1016)
_MOST_CRASHES = const(2)
_BLANKING_STEP = const(64)


def record(payload: "bytes | bytearray", crashes: int) -> bytes:
    body = struct.pack(b"<BBH", _VERSION, crashes, len(payload)) + payload
    return body + struct.pack(b"<I", crc32(body))


class Journal:
    def __init__(self, store: "Store") -> None:
        """`box.startup.scan` then finds the places of the last record and of the next."""
        self.store, self.last, self.end = store, (0, 0), _SECTOR_BYTES

    @property
    def saved(self) -> "bytes | None":
        """The last save, unless there is none or it has been set aside."""
        last = self.store[self.last[0] : self.last[1]]
        return bytes(last[4:-4]) if last and last[1] < _MOST_CRASHES else None

    def save(self, payload: bytes) -> None:
        if len(payload) > _LARGEST_PAYLOAD:
            raise ValueError("save too large")
        if payload != self.saved:
            self.append(record(payload, 0))

    def append(self, data: bytes) -> None:
        """Add a record after the last, or start afresh with it if there is no room."""
        start = self.end
        if start + len(data) <= _SECTOR_BYTES:
            self.store[start : start + len(data)] = data
        else:
            start = 0
            self.start_afresh(data)
        self.end = start + len(data)
        self.last = start, self.end

    def start_afresh(self, data: bytes) -> None:
        """Leave this record alone in the sector."""
        try:
            sector = bytearray(_SECTOR_BYTES)
        except MemoryError:
            # The first quarter goes first, so that a power cut cannot bring an old save back.
            blank = b"\xff" * _QUARTER_BYTES
            for at in range(0, _SECTOR_BYTES, _QUARTER_BYTES):
                self.store[at : at + _QUARTER_BYTES] = blank
            self.store[0 : len(data)] = data
            return
        blank = b"\xff" * _BLANKING_STEP
        for at in range(0, _SECTOR_BYTES, _BLANKING_STEP):
            sector[at : at + _BLANKING_STEP] = blank
        sector[: len(data)] = data
        self.store[0:_SECTOR_BYTES] = sector
