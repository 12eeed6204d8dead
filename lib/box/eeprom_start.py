"""Takes an EEPROM into use as the box starts. It runs once, and is then dropped.

A save in `nvm` is moved to the chip, and `nvm` is written again only while there is no chip. So
whenever `nvm` has a save, that one is the newer.
"""

import struct
from binascii import crc32

from micropython import const

from box.eeprom_journal import EepromJournal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from box.journal import Journal
    from hw.eeprom import Eeprom
    from ui.app import App

# These describe the entries of box/eeprom_journal.py, and the records of box/journal.py.
_PAGE_BYTES = const(32)
_RING_BYTES = const(4064)
_HEADER_BYTES = const(6)
_CRC_BYTES = const(4)
_RECORD_OVERHEAD = const(8)
_LABEL = const(b"Ronda")
_MOST_TRIES = const(40)
_READ_BYTES = const(256)  # A longer read might run into the time limit of the bus.


def choose(app: "App", eeprom: "Eeprom", old: "Journal") -> "Journal":
    """The journal to go on with. `old` is the one in `nvm`, which stays if the chip is unfit."""
    data = read(app, eeprom, 0, _RING_BYTES + len(_LABEL))
    if not (data and claim(app, eeprom, data)):
        print("The device at 0x50 is no EEPROM that is blank or Ronda's, and is left alone.")
        app.parts.eeprom = None
        app.parts.missing.append("eeprom")
        return old
    journal = EepromJournal(bytearray())
    journal.app, journal.end = app, 0
    scan(journal, data)
    last = bytes(old.store[old.last[0] : old.last[1]])
    if last or old.phones and not journal.number:
        journal.phones, journal.size = old.phones, 0  # No entry on the chip need be spared.
        if last:
            journal.append(last)
        else:
            journal.save(b"", old.phones)
        journal.flush()
        if app.parts.eeprom:
            old.phones = old.phones and b"\0"  # This blanks their record too.
            old.start_afresh(b"")
    return journal


def read(app: "App", eeprom: "Eeprom", start: int, length: int) -> "bytearray | None":
    data, tries = bytearray(length), 0
    for at in range(0, length, _READ_BYTES):
        while not eeprom.send(start + at, b"", memoryview(data)[at : at + _READ_BYTES]):
            tries += 1
            if tries > _MOST_TRIES:
                return None
            app.parts.rest(True)
    return data


def claim(app: "App", eeprom: "Eeprom", data: bytearray) -> bool:
    """Label a blank chip. The label's own page need not be blank, since a cut may have torn it."""
    if data[_RING_BYTES:] == _LABEL:
        return True
    if min(memoryview(data)[:_RING_BYTES]) != 0xFF:
        return False
    eeprom.send(_RING_BYTES, _LABEL)
    return read(app, eeprom, _RING_BYTES, len(_LABEL)) == bytearray(_LABEL)


def scan(journal: EepromJournal, data: bytearray) -> None:
    """Find the whole entry with the highest serial number."""
    for start in range(0, _RING_BYTES, _PAGE_BYTES):
        number, length = struct.unpack_from(b"<IH", data, start)
        length += _HEADER_BYTES + _CRC_BYTES
        if number <= journal.number or length > _RING_BYTES:
            continue
        entry = data[start : min(start + length, _RING_BYTES)]
        entry += data[: length - len(entry)]
        if entry[-_CRC_BYTES:] == struct.pack(b"<I", crc32(entry[:-_CRC_BYTES])):
            stop = struct.unpack_from(b"<BBH", entry, _HEADER_BYTES)[2]
            stop += _HEADER_BYTES + _RECORD_OVERHEAD
            journal.store, journal.last = entry, (_HEADER_BYTES, stop)
            journal.number, journal.phones = number, bytes(entry[stop:-_CRC_BYTES])
            journal.size = length + -length % _PAGE_BYTES
            journal.end = start + journal.size
