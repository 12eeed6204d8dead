"""A record: named fields that pack into a fixed number of bytes."""

from binascii import crc32

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    Layout = tuple[str, tuple[str, ...], bytes, bytes]  # FIELDS, and its names, counts and codes


def fingerprint(name: str) -> int:
    """Stands for a name of any length in a record. Never 0, and small enough not to allocate."""
    return crc32(name.encode()) & 0x3FFFFFFF or 1


def short_fingerprint(name: str) -> int:
    return fingerprint(name) & 0xFFFF


class Record:
    """A subclass lists FIELDS as "name:code" for a number, or "name:count:code" for several.

    B, H, T and I take one to four bytes, N takes half a byte, and s is a bytearray. One string
    costs far less heap than a tuple a field. All fields start at zero.
    """

    FIELDS = ""
    _layout: "Layout" = ("", (), b"", b"")

    def __init__(self) -> None:
        if self._layout[0] is not self.FIELDS:
            self._lay_out()
        _, names, counts, codes = self._layout
        for name, count, code in zip(names, counts, codes):
            is_bytes = code == ord("s")
            setattr(self, name, bytearray(count) if is_bytes else [0] * count if count else 0)

    def _lay_out(self) -> None:
        """Once a class: reading FIELDS takes the board 25 ms, and litters its heap."""
        for field in self.fields():
            setattr(self, field[0], 0)  # From now on, the board has one copy of this name.
        names, counts, codes = zip(*self.fields())
        type(self)._layout = self.FIELDS, names, bytes(counts), "".join(codes).encode()

    def fields(self) -> "Iterator[tuple[str, int, str]]":
        for field in self.FIELDS.split():
            parts = field.split(":")
            yield parts[0], int(parts[1]) if len(parts) == 3 else 0, parts[-1]

    def pack(self) -> bytes:
        """A number at a time: on the board, a long list on the way may find no gap in the heap."""
        _, names, _, codes = self._layout
        packed, at = bytearray(), 0  # in half bytes
        for name, code in zip(names, codes):
            values, halves = getattr(self, name), _half_bytes(code)
            for value in (values,) if isinstance(values, (int, bool)) else values:
                if value >> 4 * halves:
                    raise ValueError(name + " is out of range")
                if halves > 1:
                    for shift in range(0, 4 * halves, 8):
                        packed.append(value >> shift & 255)
                elif at % 2:
                    packed[-1] |= value
                else:
                    packed.append(value << 4)
                at += halves
        return bytes(packed)

    def unpack(self, data: bytes) -> bytes:
        """Take the fields from the front of `data`, and return the rest."""
        _, names, _, codes = self._layout
        at = 0  # in half bytes
        for name, code in zip(names, codes):
            field, halves = getattr(self, name), _half_bytes(code)
            values = [0] if isinstance(field, (int, bool)) else field
            if at + halves * len(values) > 2 * len(data):
                raise ValueError("a record that is cut short")
            for place in range(len(values)):
                if halves > 1:
                    values[place] = int.from_bytes(data[at // 2 : (at + halves) // 2], "little")
                else:
                    values[place] = data[at // 2] >> (0 if at % 2 else 4) & 15
                at += halves
            if values is not field:
                setattr(self, name, values[0])
        return data[at // 2 :]


def _half_bytes(code: int) -> int:
    if code == ord("N"):
        return 1
    return 8 if code == ord("I") else 6 if code == ord("T") else 4 if code == ord("H") else 2
