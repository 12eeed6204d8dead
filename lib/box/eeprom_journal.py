"""Saves on an EEPROM, written a page at a time while play goes on.

Entries follow each other round the chip, each from the start of a page, and never over the one
before. So a cut at any byte leaves that one whole. An entry is a serial number (4 bytes), the
length of what follows up to the checksum (2), a record of `box.journal`, the phones' record, and a
CRC-32 of all that, little-endian.
"""

import struct
from binascii import crc32

from micropython import const

from box.journal import Journal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.app import App
    from ui.page import Page

_PAGE_BYTES = const(32)
_RING_BYTES = const(4064)  # The last page has the label.
_HEADER_BYTES = const(6)
# A page takes 5 ms, and tries are at least 1 ms apart.
_MOST_TRIES = const(40)


class EepromJournal(Journal):
    """Its `store` is a copy of the newest entry, which belongs at `end` until it is all written.

    If the chip fails, it takes `parts.eeprom` away and goes on as a plain journal in `nvm`.
    """

    app: "App"  # `box.eeprom_start` sets this, and what it finds on the chip.
    store: bytearray
    page: "Page | None" = None  # The app's, when it was last saved.
    number = 0  # The serial number of the last whole entry.
    size = 0  # The bytes of the pages that it takes.
    done = tries = 0

    def append(self, data: bytes) -> None:
        """Begin an entry. It takes the place of one that is still being written."""
        if not self.app.parts.eeprom:
            super().append(data)
            return
        body = struct.pack(b"<IH", self.number + 1, len(data + self.phones)) + data + self.phones
        self.store = bytearray(body + struct.pack(b"<I", crc32(body)))
        self.last = _HEADER_BYTES, _HEADER_BYTES + len(data)
        self.busy, self.done, self.tries = True, 0, 0

    def tick(self) -> bool:
        """Write at most one page. It returns whether to save now, even a mere cursor move."""
        app = self.app
        if self.busy:
            self.write()
        if self.busy or not app.parts.eeprom:
            return False
        if app.changed or app.engine.view and app.page is not self.page:
            self.page = app.page
            return True
        return False

    def flush(self) -> None:
        while self.busy:
            self.write()
            self.app.parts.rest(True)

    def write(self) -> None:
        """A page is done when it reads back right, which also shows that the chip is ready."""
        parts, entry = self.app.parts, self.store
        self.tries += 1
        if not parts.eeprom or self.tries > _MOST_TRIES or self.size + len(entry) > _RING_BYTES:
            data = bytes(entry[self.last[0] : self.last[1]])
            parts.eeprom, self.busy, self.page = None, False, None
            Journal.__init__(self, parts.store)
            self.append(data)
            self.app.notify("no_eeprom")
            return
        while self.done < len(entry):
            start = (self.end + self.done) % _RING_BYTES
            page = entry[self.done : self.done + _PAGE_BYTES]
            found = bytearray(len(page))
            if not parts.eeprom.send(start, b"", found):
                return
            if found != page:
                parts.eeprom.send(start, page)
                return
            self.done += _PAGE_BYTES
            self.tries = 0
        self.busy, self.size = False, self.done
        self.number += 1
        self.end += self.done
