"""Letters and pictures, read from the drive one cell at a time.

A file in fonts/ is a sheet of equal cells: width, height and bits a pixel (a byte each), the
length of the index (two bytes, little-endian), the index, and then the cells, row by row.
"""

import struct

import bitmaptools
import displayio
from fontio import Glyph
from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import BinaryIO

_HEADER_BYTES = const(5)
_BLOCK_BYTES = const(128)


class Sheet:
    """An open sheet. One of letters is also a font for `adafruit_display_text`.

    The index of a sheet of pictures has a line for each picture, with its names between spaces.
    """

    ascent = descent = 0  # The glyphs hang from a label's origin, so its tiles have a y of 0.
    _ranges: "tuple[int, ...]" = ()

    def __init__(self, file: "BinaryIO") -> None:
        header = file.read(_HEADER_BYTES)
        if not header[0]:
            from hw.packed import unpacked

            file = unpacked(header, file)
            header = file.read(_HEADER_BYTES)
        self.file = file
        self.width, self.height, self._bits, length = struct.unpack("<BBBH", header)
        self._start = _HEADER_BYTES + length
        self._cell_bytes = (self.width * self._bits + 7) // 8 * self.height

    def read(self, cell: int) -> displayio.Bitmap:
        bitmap = displayio.Bitmap(self.width, self.height, 1 << self._bits)
        self.file.seek(self._start + cell * self._cell_bytes)
        bitmaptools.readinto(bitmap, self.file, self._bits)
        return bitmap

    def find(self, name: str) -> int:
        """The cell of the picture with this name, or 0, which is blank."""
        wanted, cell, lines = (" " + name + " ").encode(), 0, b""
        # The index is read in blocks, because the heap may have no gap that would hold it all.
        for start in range(_HEADER_BYTES, self._start, _BLOCK_BYTES):
            self.file.seek(start)
            lines += self.file.read(min(_BLOCK_BYTES, self._start - start))
            found = lines.find(wanted)
            if found >= 0:
                return cell + lines.count(b"\n", 0, found)
            cell += lines.count(b"\n")
            lines = lines[lines.rfind(b"\n") + 1 :]
        return 0

    def ranges(self) -> "tuple[int, ...]":
        """The index of a font. Each pair is a first code point, and the one after the last."""
        if not self._ranges:
            self.file.seek(_HEADER_BYTES)
            index = self.file.read(self._start - _HEADER_BYTES)
            self._ranges = struct.unpack("<%dH" % (len(index) // 2), index)
        return self._ranges

    def get_bounding_box(self) -> "tuple[int, int]":
        return self.width, self.height

    def get_glyph(self, code: int) -> Glyph:
        """A letter, read anew each time. Cell 0 is a box, which stands for any that is missing."""
        if code == 32:  # A space has no pixels, so the label makes no tile for it.
            return Glyph(None, 0, 0, 0, 0, 0, self.width, 0)  # type: ignore[arg-type]
        ranges, cell = self.ranges(), 1
        for at in range(0, len(ranges), 2):
            if ranges[at] <= code < ranges[at + 1]:
                cell += code - ranges[at]
                break
            cell += ranges[at + 1] - ranges[at]
        else:
            cell = 0
        return Glyph(self.read(cell), 0, self.width, self.height, 0, -self.height, self.width, 0)
