"""Saves, appended one after another to non-volatile memory, which is erased only when full.

A record is a version byte, a count of crashes, the payload's length (2 bytes), the payload, and
a CRC-32 of all that (4 bytes), little-endian. Eight ordinary ones fit between two erases.
"""

import struct
from binascii import crc32

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hw.store import Store

VERSION = 1
_HEADER = const("<BBH")
_OVERHEAD = const(8)
_LARGEST_PAYLOAD = const(1016)
_MOST_CRASHES = const(2)


def _record(payload: bytes, crashes: int) -> bytes:
    head = struct.pack(_HEADER, VERSION, crashes, len(payload))
    # Joined in one go: a small heap may have only one gap of this size.
    return b"".join((head, payload, struct.pack("<I", crc32(payload, crc32(head)))))


class Journal:
    def __init__(self, store: "Store") -> None:
        self._store = store
        self._payload = b""
        self._crashes = 0
        data = store.read()
        used = len(data.rstrip(b"\xff"))
        self._end = 0
        while self._end < used and self._end + _OVERHEAD <= len(data):
            start = self._end
            _, crashes, length = struct.unpack_from(_HEADER, data, start)
            stop = start + min(length, _LARGEST_PAYLOAD) + _OVERHEAD
            payload = data[start + 4 : stop - 4]
            if data[start:stop] != _record(payload, crashes):
                # A torn write is the last thing written. With more behind it, this is damage,
                # and the record before it may be from long ago.
                if used > stop:
                    self._payload = b""
                break
            self._payload, self._crashes, self._end = payload, crashes, stop
        if self._end < used:
            self._end = store.size  # Nothing can go on top of the remains: count it as full.

    @property
    def saved(self) -> "bytes | None":
        """The last save, unless there is none or it has been set aside."""
        return self._payload if self._payload and self._crashes < _MOST_CRASHES else None

    def save(self, payload: bytes) -> None:
        if len(payload) > _LARGEST_PAYLOAD:
            raise ValueError("save too large")
        if payload != self.saved:
            self._append(payload, 0)

    def blame(self) -> bool:
        """Count a crash against the save, where a reset cannot lose it. True if now set aside."""
        if not self.saved:
            return False
        self._append(self._payload, self._crashes + 1)
        return not self.saved

    def _append(self, payload: bytes, crashes: int) -> None:
        record = _record(payload, crashes)
        if self._end + len(record) > self._store.size:
            self._store.erase()
            self._end = 0
        self._store.write(self._end, record)
        self._payload, self._crashes = payload, crashes
        self._end += len(record)
