"""Saves, appended one after another to non-volatile memory, which is erased only when it is full.

A record is a version byte, a count of crashes, the payload's length (2 bytes), the payload, and
a CRC-32 of all that (4 bytes), little-endian. Eight ordinary records fit between two erases.

An RP2040 writes over bytes that are all 0xFF without an erase. Any other write erases the whole
sector, and then puts back every byte that it was not given. So the only way to blank the sector
in one erase is to write all 4 KB at once, from a buffer that is made for that moment.

An ESP32-S3 erases all of its 8 KB for any write. The phones' record lies behind the sector there,
and goes into the same write.
"""

import struct
from binascii import crc32

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hw import Store

_VERSION = const(1)
_SECTOR_BYTES = const(4096)
_PHONES_START = const(4097)  # hw.restarts has the byte before.
_LARGEST_PAYLOAD = const(1016)
_MOST_CRASHES = const(2)
_BLANKING_STEP = const(64)


def record(payload: "bytes | bytearray", crashes: int) -> bytes:
    body = struct.pack(b"<BBH", _VERSION, crashes, len(payload)) + payload
    return body + struct.pack(b"<I", crc32(body))


class Journal:
    phones = b""  # Their record, which is kept with every save.
    busy = False  # A write goes on. Only one to an EEPROM outlasts its call.

    def __init__(self, store: "Store") -> None:
        """`box.startup.scan` then finds the places of the last record and of the next."""
        self.store, self.last, self.end = store, (0, 0), _SECTOR_BYTES

    @property
    def saved(self) -> "bytes | None":
        """The last save, unless there is none or it has been set aside."""
        last = self.store[self.last[0] : self.last[1]]
        return bytes(last[4:-4]) if last and last[1] < _MOST_CRASHES else None

    def save(self, payload: bytes, phones: bytes = b"") -> None:
        if len(payload) > _LARGEST_PAYLOAD:
            raise ValueError("save too large")
        if payload != self.saved or phones != self.phones:
            self.phones = phones
            self.append(record(payload, 0))

    def append(self, data: bytes) -> None:
        """Add a record after the last, or start afresh with it if there is no room."""
        start, end = self.end, self.end + len(data)
        if self.phones or end > _SECTOR_BYTES:
            self.start_afresh(data)
        else:
            self.store[start:end] = data
            self.last, self.end = (start, end), end

    def start_afresh(self, data: bytes) -> None:
        """Leave this record alone in the sector, in one write."""
        store, blank, end = self.store, b"\xff" * _BLANKING_STEP, len(data)
        try:
            sector = bytearray(len(store) if self.phones else _SECTOR_BYTES)
        except MemoryError:
            # With no gap of that size in the heap, a few blank bytes cut the old records off.
            store[0 : end + _BLANKING_STEP] = data + blank
            self.last, self.end = (0, end), _SECTOR_BYTES
            return
        for at in range(0, _SECTOR_BYTES, _BLANKING_STEP):
            sector[at : at + _BLANKING_STEP] = blank
        sector[:end] = data
        if len(sector) > _SECTOR_BYTES:
            sector[_SECTOR_BYTES : _PHONES_START + len(self.phones)] = (
                store[_SECTOR_BYTES:_PHONES_START] + self.phones
            )
        store[0 : len(sector)] = sector
        self.last, self.end = (0, end), end
