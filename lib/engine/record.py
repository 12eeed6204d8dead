"""A record: named fields that pack into a fixed number of bytes."""

import struct
from binascii import unhexlify

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

BLOCK = 8  # undo compares packed records this many bytes at a time


class Record:
    """A subclass lists FIELDS as "name:code" for a number, or "name:count:code" for several.

    The codes are struct's, and N for half a byte. One string costs far less heap than a tuple a
    field. All fields start at zero.
    """

    FIELDS = ""

    def __init__(self) -> None:
        for name, count, code in self.fields():
            setattr(self, name, bytearray(count) if code == "s" else [0] * count if count else 0)

    def fields(self) -> "Iterator[tuple[str, int, str]]":
        for field in self.FIELDS.split():
            parts = field.split(":")
            yield parts[0], int(parts[1]) if len(parts) == 3 else 0, parts[-1]

    def pack(self) -> bytes:
        chunks = []
        for name, count, code in self.fields():
            value = getattr(self, name)
            if code == "N":
                chunks.append(unhexlify(("%x" * count) % tuple(value)))
            elif code == "s":
                chunks.append(bytes(value))
            else:
                chunks.append(
                    struct.pack("<" + code * (count or 1), *(value if count else [value]))
                )
        return b"".join(chunks)
