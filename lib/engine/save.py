"""Reading records back. A save is `table.pack() + play.pack()`: see docs/save-format.md."""

import struct
from binascii import crc32, hexlify

from engine.play import Play
from engine.record import BLOCK
from engine.steps import KINDS, Owed, Served, Step
from engine.table import FORMAT, MOST_SEATS, Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from engine.record import Record


def fingerprint(name: str) -> int:
    """Stands for a name of any length in a save. Never 0, and small enough not to allocate."""
    return crc32(name.encode()) & 0x3FFFFFFF or 1


def short_fingerprint(name: str) -> int:
    return fingerprint(name) & 0xFFFF


def unpack(data: bytes) -> "tuple[Table, Play]":
    """Raises ValueError for a save that this firmware cannot read."""
    table, play = Table(), Play()
    if len(data) < len(table.pack() + play.pack()) or data[0] != FORMAT:
        raise ValueError("not a save in a known format")
    try:
        _restore(play, _fill(table, data))
    except IndexError:
        raise ValueError("a save with broken steps") from None
    return table, play


def take_back(play: Play, history: "list[bytes]") -> None:
    """Restore the newest record in the undo history, and make the one before it whole again."""
    record = history.pop()
    _restore(play, record)
    if history:
        patch = history[-1]
        size = patch[0] * BLOCK + patch[1]
        older = bytearray(record + bytes(size))
        for at in range(2, len(patch), 1 + BLOCK):
            start, block = patch[at] * BLOCK, patch[at + 1 : at + 1 + BLOCK]
            older[start : start + len(block)] = block
        history[-1] = bytes(older[:size])


def _restore(play: Play, data: bytes) -> None:
    data = _fill(play, data)
    found = []
    start = 1
    for _ in range(data[0]):
        kind = KINDS[data[start]]
        end = start + 3 + (MOST_SEATS if kind in (Owed, Served) else 1)
        who = data[start + 3 : end] if kind in (Owed, Served) else data[start + 3]
        found.append((kind, data[start + 1], who, data[start + 2]))
        start = end
    words = data[start:].decode().split(" ")
    play.steps = [Step(kind, words[word], who, amount) for kind, word, who, amount in found]


def _fill(record: "Record", data: bytes) -> bytes:
    """Take a record's fields from the front of `data`, and return the rest."""
    start = 0
    for name, count, code in record.fields():
        layout = "<" + code * (count or 1)
        end = start + (count // 2 if code == "N" else struct.calcsize(layout))
        value: Any = data[start:end]
        if code == "N":
            value = [int(digit, 16) for digit in hexlify(value).decode()]
        else:
            value = bytearray(value) if code == "s" else list(struct.unpack(layout, value))
        setattr(record, name, value if count else value[0])
        start = end
    return data[start:]
