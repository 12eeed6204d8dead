"""Writes the sheets that hw/display.py reads. A cell is an 8-bit image of palette indexes."""

import struct
from collections.abc import Iterable, Mapping

from PIL import Image


def pack(cells: Iterable[Image.Image], bits: int, index: bytes) -> bytes:
    cells = list(cells)
    width, height = cells[0].size
    packed = bytearray(struct.pack("<BBBH", width, height, bits, len(index)) + index)
    for cell in cells:
        pixels = cell.tobytes()
        for y in range(height):
            row = pixels[y * width : (y + 1) * width]
            # bitmaptools.readinto takes the leftmost pixel from a byte's lowest bits.
            number = sum(value << x * bits for x, value in enumerate(row))
            packed += number.to_bytes((width * bits + 7) // 8, "little")
    return bytes(packed)


def pack_pictures(pictures: Mapping[str, Image.Image], bits: int) -> bytes:
    """A sheet of named pictures, after the blank one that stands for an unknown name."""
    cells = list(pictures.values())
    blank = Image.new("L", cells[0].size)
    return pack([blank, *cells], bits, "".join(f"\n {names} " for names in pictures).encode())
