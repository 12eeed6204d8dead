"""The save format: a version byte, the table record, the play record. See docs/save-format.md."""

from binascii import crc32

from engine.play import Play
from engine.table import Table

FORMAT = 1


def fingerprint(name: str) -> int:
    """Stands for a name of any length in a save. Never 0, and small enough not to allocate."""
    return crc32(name.encode()) & 0x3FFFFFFF or 1


def pack(table: Table, play: Play) -> bytes:
    return bytes((FORMAT,)) + table.pack() + play.pack()


def unpack(data: bytes) -> "tuple[Table, Play]":
    """Raises ValueError for a save that this firmware cannot read."""
    table, play = Table(), Play()
    if len(data) < len(pack(table, play)) or data[0] != FORMAT:
        raise ValueError("not a save in format 1")
    try:
        play.unpack(table.unpack(data[1:]))
    except IndexError:
        raise ValueError("a save with broken steps") from None
    return table, play
