"""A record: named fields that pack into a fixed number of bytes."""

import struct
from binascii import hexlify, unhexlify

NIBBLE = "N"  # half a byte. Every other code is one of struct's.


class Record:
    """A subclass lists FIELDS as "name:code" for a number or "name:count:code" for a list.

    One string costs far less heap than a tuple a field. All fields start at zero.
    """

    FIELDS = ""

    def __init__(self) -> None:
        self.unpack(bytes(512))

    def _fields(self) -> "list[tuple[str, int, str]]":
        parts = [field.split(":") for field in self.FIELDS.split()]
        return [(part[0], int(part[1]) if len(part) == 3 else 0, part[-1]) for part in parts]

    def pack(self) -> bytes:
        chunks = []
        for name, count, code in self._fields():
            values = getattr(self, name) if count else (getattr(self, name),)
            if code == NIBBLE:
                chunks.append(unhexlify(("%x" * count) % tuple(values)))
            else:
                chunks.append(struct.pack(f"<{count or 1}{code}", *values))
        return b"".join(chunks)

    def unpack(self, data: bytes) -> bytes:
        """Take the fields from the front of `data`, and return the rest."""
        start = 0
        for name, count, code in self._fields():
            if code == NIBBLE:
                size = count // 2
                values = [int(digit, 16) for digit in hexlify(data[start : start + size]).decode()]
            else:
                layout = f"<{count or 1}{code}"
                size = struct.calcsize(layout)
                values = list(struct.unpack_from(layout, data, start))
            setattr(self, name, values if count else values[0])
            start += size
        return data[start:]
