"""Saves, appended one after another to non-volatile memory, which is erased only when it is full.

A record is a version byte, a count of crashes, the payload's length (2 bytes), the payload, and
a CRC-32 of all that (4 bytes), little-endian. Eight ordinary records fit between two erases.

An RP2040 writes over bytes that are all 0xFF without an erase. Any other write erases the whole
sector, and then puts back every byte that it was not given. So the only way to blank the sector
in one erase is to write all 4 KB at once. A heap that has been in use for hours may have no gap of
that size, and so the journal keeps the copy of the sector that it reads at the start.
"""

import struct
from binascii import crc32

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hw import Store

_VERSION = const(1)
_SECTOR_BYTES = const(4096)
_HEADER = const("<BBH")
_OVERHEAD = const(8)
_LARGEST_PAYLOAD = const(1016)
_MOST_CRASHES = const(2)
_BLANKING_STEP = const(64)


def _record(payload: "bytes | memoryview", crashes: int) -> bytes:
    body = struct.pack(_HEADER, _VERSION, crashes, len(payload)) + payload
    return body + struct.pack("<I", crc32(body))


class Journal:
    def __init__(self, store: "Store") -> None:
        self._store = store
        data = store[0:_SECTOR_BYTES]
        used = len(data.rstrip(b"\xff"))
        self._sector = sector = memoryview(data)
        self._payload = sector[0:0]  # The last save, as a view into the sector.
        self._crashes = end = 0
        while end < used and end + _OVERHEAD <= len(data):
            _, crashes, length = struct.unpack_from(_HEADER, data, end)
            stop = end + min(length, _LARGEST_PAYLOAD) + _OVERHEAD
            payload = sector[end + 4 : stop - 4]
            if data[end:stop] != _record(payload, crashes):
                # A write that a power cut tore is the last thing written. If more follows, this
                # is damage, and the record before it may be from long ago.
                if used > stop:
                    self._payload = sector[0:0]
                break
            self._payload, self._crashes, end = payload, crashes, stop
        # Nothing can be written over the remains of a record, so they make it count as full.
        self._end = end if end >= used else len(data)

    @property
    def saved(self) -> "bytes | None":
        """The last save, unless there is none or it has been set aside."""
        return bytes(self._payload) if self._payload and self._crashes < _MOST_CRASHES else None

    def save(self, payload: bytes) -> None:
        if len(payload) > _LARGEST_PAYLOAD:
            raise ValueError("save too large")
        if payload != self.saved:
            self._append(payload, 0)

    def blame(self) -> bool:
        """Count a crash against the save, where a reset cannot lose it. True if now set aside."""
        saved = self.saved
        if not saved:
            return False
        self._append(saved, self._crashes + 1)
        return self._crashes >= _MOST_CRASHES

    def _append(self, payload: bytes, crashes: int) -> None:
        record, sector, start = _record(payload, crashes), self._sector, self._end
        is_full = start + len(record) > len(sector)
        if is_full:
            start, blank = 0, b"\xff" * _BLANKING_STEP
            for at in range(0, len(sector), _BLANKING_STEP):
                sector[at : at + _BLANKING_STEP] = blank
        self._end = end = start + len(record)
        sector[start:end] = record
        self._payload, self._crashes = sector[start + 4 : end - 4], crashes
        if is_full:
            self._store[0 : len(sector)] = sector
        else:
            self._store[start:end] = record
