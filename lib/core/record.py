"""A record: named fields that pack into a fixed number of bytes."""

from binascii import crc32

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

_RAW = const(5)


def fingerprint(name: str) -> int:
    """Stands for a name of any length. It is never 0, and is small enough not to allocate."""
    return crc32(name.encode()) & 0x3FFFFFFF or 1


def short_fingerprint(name: str) -> int:
    return fingerprint(name) & 0xFFFF


def pack_halves(values: "Sequence[int]") -> bytes:
    """Two values under 16 to a byte. Two long numbers do this much faster than a loop can."""
    if max(values) > 15:
        raise ValueError
    high = int.from_bytes(bytes(list(values)[::2]), "little")
    low = int.from_bytes(bytes(list(values)[1::2]), "little")
    return (high << 4 | low).to_bytes(len(values) // 2, "little")


class Record:
    """A subclass lists FIELDS as "name:code" for a number, or "name:count:code" for several.

    The code N takes half a byte, and B, H, T and I take one to four bytes. The code s makes a
    bytearray. One string costs far less heap than a tuple for each field. All fields start at zero.
    """

    FIELDS = ""
    # These are read from FIELDS once for each class, since that is slow on the board.
    names: "Sequence[str]" = ()
    counts: "Sequence[int]" = ()  # how many values each field has, or 0 for a lone number
    sizes: "Sequence[int]" = ()  # the whole bytes of one value, or _RAW for a bytearray

    def __init__(self) -> None:
        if not self.names:
            names, counts, sizes = [], bytearray(), bytearray()
            for field in self.FIELDS.split():
                parts = field.split(":")
                # Once the board knows a name, a split gives its one copy and not a new string.
                setattr(self, parts[0], 0)
                names.append(field.split(":")[0])
                counts.append(int(parts[1]) if len(parts) == 3 else 0)
                sizes.append("NBHTIs".index(parts[-1]))
            kind = type(self)
            kind.names, kind.counts, kind.sizes = names, counts, sizes
        for name, count, size in zip(self.names, self.counts, self.sizes):
            setattr(self, name, bytearray(count) if size == _RAW else [0] * count if count else 0)

    def pack(self) -> bytes:
        """Every press packs a record, so lists are converted whole wherever that is possible."""
        packed = bytearray()
        try:
            for name, count, size in zip(self.names, self.counts, self.sizes):
                values = getattr(self, name) if count else (getattr(self, name),)
                if size == 1 or size == _RAW:
                    packed += bytes(values)
                elif not any(values):
                    packed += bytes(size * len(values) or count // 2)
                elif size:
                    for value in values:
                        packed += value.to_bytes(size, "little")
                else:
                    packed += pack_halves(values)
        except (ValueError, OverflowError):
            raise ValueError(name + " is out of range") from None
        return bytes(packed)

    def unpack(self, data: bytes) -> bytes:
        """Take the fields from the front of `data`, and return the rest."""
        at = 0
        for name, count, size in zip(self.names, self.counts, self.sizes):
            size = 1 if size == _RAW else size
            end = at + (size * (count or 1) or count // 2)
            if end > len(data):
                raise ValueError("a record that is cut short")
            values = getattr(self, name) if count else [0]
            for place in range(len(values)):
                if size:
                    start = at + place * size
                    values[place] = int.from_bytes(data[start : start + size], "little")
                else:
                    values[place] = data[at + place // 2] >> (0 if place % 2 else 4) & 15
            if not count:
                setattr(self, name, values[0])
            at = end
        return data[at:]
