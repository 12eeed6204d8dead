"""What phones keep over a sleep or a cut, and when it is written.

A record is a version byte, the text's length (2 bytes), the text, and a CRC-32 of all that (4
bytes), little-endian. The text is lines of fields between tabs, which no name can hold.
"""

import struct
from binascii import crc32

from phones.guests import Guest, GuestList

VERSION = 1
_HEADER = "<BH"
# Each write to nvm erases the flash and stalls the radio. An evening's seating is written as it
# happens, and a guest who renames themselves without end gets one write a minute.
WRITES_IN_A_BURST = 60
MS_A_WRITE = 60_000


class Record:
    def __init__(self) -> None:
        self.network = self.password = ""  # made when the radio is first turned on
        self.is_on = False
        self.setting = False  # what RONDA_PHONES said last, so that a later edit wins
        self.epoch = 0  # counts the starts in which phones were served
        self.guests = GuestList()
        self._credit_ms = WRITES_IN_A_BURST * MS_A_WRITE
        self._written = self._pack(0)

    @property
    def has_changed(self) -> bool:
        """The count of starts is left out, so that starting takes no write."""
        return self._pack(0) != self._written

    @property
    def has_credit(self) -> bool:
        return self._credit_ms >= MS_A_WRITE

    def tick(self, elapsed_ms: int) -> None:
        self._credit_ms = min(self._credit_ms + elapsed_ms, WRITES_IN_A_BURST * MS_A_WRITE)

    def to_write(self) -> bytes:
        """The record, which counts as written from now on."""
        if self.has_changed:
            self._written = self._pack(0)
            self._credit_ms = max(0, self._credit_ms - MS_A_WRITE)
        return self._pack(self.epoch)

    def _pack(self, epoch: int) -> bytes:
        rows: list[list[object]] = [
            [self.network, self.password, int(self.is_on), int(self.setting), epoch],
            list(self.guests.names),
        ]
        rows += [[each.token, each.mac, each.language, each.person] for each in self.guests.kept]
        text = "\n".join(["\t".join(map(str, row)) for row in rows]).encode()
        body = struct.pack(_HEADER, VERSION, len(text)) + text
        return body + struct.pack("<I", crc32(body))

    def read(self, data: bytes) -> None:
        """Anything but a whole record of this version counts as none."""
        if not data or data[0] != VERSION:
            return
        end = 3 + struct.unpack_from(_HEADER, data)[1]
        if data[end : end + 4] != struct.pack("<I", crc32(data[:end])):
            return
        rows = [line.split("\t") for line in data[3:end].decode().split("\n")]
        self.network, self.password, is_on, setting, epoch = rows[0]
        self.is_on, self.setting, self.epoch = is_on == "1", setting == "1", int(epoch)
        self.guests.names = rows[1]
        for token, mac, language, person in rows[2:]:
            self.guests.guests.append(Guest(token, mac, language, int(person)))
        self._written = self._pack(0)
