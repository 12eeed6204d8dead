"""Blinka's Bitmap with a byte to a pixel, and `bitmaptools` that work on it a row at a time.

Blinka's own tools copy pixel by pixel, and accept coordinates that the board refuses.
"""

from functools import cache, lru_cache
from typing import BinaryIO

from ronda.simulator.blinka.loader import BLINKA

Area = BLINKA.get("displayio._area", "Area")
_BITS_FOR = [next(bits for bits in (1, 2, 4, 8) if count <= 1 << bits) for count in range(257)]


def _within(name: str, value: int, least: int, most: int, error: type = ValueError) -> int:
    if not isinstance(value, int):
        raise TypeError(f"{name} must be of type int, not {type(value).__name__}")
    if not least <= value <= most:
        raise error(f"{name} must be {least}-{most}")
    return value


class Bitmap(BLINKA.get("displayio._bitmap", "Bitmap")):  # type: ignore[misc]
    def __init__(self, width: int, height: int, value_count: int) -> None:
        _within("width", width, 0, 32767)
        _within("height", height, 0, 32767)
        _within("value_count", value_count, 1, 256)
        self.bits_per_value = _BITS_FOR[value_count]
        self.row_bytes = (width + 3) // 4 * 4
        self.pixels = bytearray(self.row_bytes * height)
        self._from_buffer(width, height, 8, memoryview(self.pixels).cast("I"), False)

    def __getitem__(self, index: int | tuple[int, int]) -> int:
        x, y = self._point(index)
        return self.pixels[y * self.row_bytes + x]

    def __setitem__(self, index: int | tuple[int, int], value: int) -> None:
        x, y = self._point(index)
        _within("value", value, 0, (1 << self.bits_per_value) - 1)
        self.pixels[y * self.row_bytes + x] = value
        self.touch(x, y, x + 1, y + 1)

    def fill(self, value: int) -> None:
        _within("value", value, 0, (1 << self.bits_per_value) - 1)
        self.pixels[:] = bytes([value]) * len(self.pixels)
        self.touch(0, 0, self.width, self.height)

    def touch(self, x1: int, y1: int, x2: int, y2: int) -> None:
        """It does what `Area.union` does. Every letter comes here, so it makes no call."""
        area = self._dirty_area
        if area.x1 == area.x2 or area.y1 == area.y2:
            area.x1, area.y1, area.x2, area.y2 = x1, y1, x2, y2
        elif x1 != x2 and y1 != y2:
            area.x1 = x1 if x1 < area.x1 else area.x1
            area.y1 = y1 if y1 < area.y1 else area.y1
            area.x2 = x2 if x2 > area.x2 else area.x2
            area.y2 = y2 if y2 > area.y2 else area.y2

    def region(self, x1: int, y1: int, x2: int | None, y2: int | None) -> tuple[int, int]:
        """Check a rectangle as the board does, and return its width and height."""
        width, height = self._bmp_width, self._bmp_height
        _within("x1", x1, 0, width)
        _within("y1", y1, 0, height)
        right = width if x2 is None else _within("x2", x2, x1, width)
        bottom = height if y2 is None else _within("y2", y2, y1, height)
        return right - x1, bottom - y1

    def _point(self, index: int | tuple[int, int]) -> tuple[int, int]:
        width, height = self._bmp_width, self._bmp_height
        if isinstance(index, int):
            if not 0 <= index < width * height:
                raise IndexError(f"index must be 0-{width * height - 1}")
            y, x = divmod(index, width)
            return x, y
        _within("x", index[0], 0, width - 1, IndexError)
        _within("y", index[1], 0, height - 1, IndexError)
        return index


@cache
def _mask_of(value: int | None) -> bytes:
    """A table for `translate` that turns this value into 0xFF, and all others into 0."""
    return bytes(0xFF * (other == value) for other in range(256))


def fill_region(dest_bitmap: Bitmap, x1: int, y1: int, x2: int, y2: int, value: int) -> None:
    if not 0 <= value < 1 << dest_bitmap.bits_per_value:
        raise ValueError("out of range of target")
    width, height = dest_bitmap.region(x1, y1, x2, y2)
    row, step, pixels = bytes([value]) * width, dest_bitmap.row_bytes, dest_bitmap.pixels
    for y in range(y1, y1 + height):
        pixels[y * step + x1 : y * step + x1 + width] = row
    dest_bitmap.touch(x1, y1, x1 + width, y1 + height)


def replace_color(bitmap: Bitmap, old_color: int, new_color: int) -> None:
    """As on the board, this does not add to the area that the next refresh sends."""
    for color in (old_color, new_color):
        _within("color", color, 0, (1 << bitmap.bits_per_value) - 1)
    bitmap.pixels[:] = bitmap.pixels.replace(bytes([old_color]), bytes([new_color]))


def blit(
    dest_bitmap: Bitmap,
    source_bitmap: Bitmap,
    x: int,
    y: int,
    *,
    x1: int = 0,
    y1: int = 0,
    x2: int | None = None,
    y2: int | None = None,
    skip_source_index: int | None = None,
    skip_dest_index: int | None = None,
) -> None:
    room_across, room_down = dest_bitmap.region(x, y, None, None)
    width, height = source_bitmap.region(x1, y1, x2, y2)
    if dest_bitmap.bits_per_value < source_bitmap.bits_per_value:
        raise ValueError("source palette too large")
    width, height = min(width, room_across), min(height, room_down)
    sources = _row_starts(source_bitmap, x1, y1, height)
    targets = _row_starts(dest_bitmap, x, y, height)
    source, dest = source_bitmap.pixels, dest_bitmap.pixels
    block = b"".join([source[start : start + width] for start in sources])
    if skip_source_index is not None or skip_dest_index is not None:
        under = b"".join([dest[start : start + width] for start in targets])
        # As big integers, whole blocks are masked in one step.
        keep = int.from_bytes(block.translate(_mask_of(skip_source_index)))
        keep |= int.from_bytes(under.translate(_mask_of(skip_dest_index)))
        merged = int.from_bytes(block) & ~keep | int.from_bytes(under) & keep
        block = merged.to_bytes(len(block))
    for row, start in enumerate(targets):
        dest[start : start + width] = block[row * width : (row + 1) * width]
    dest_bitmap.touch(x, y, x + width, y + height)


def _row_starts(bitmap: Bitmap, x: int, y: int, height: int) -> range:
    step = bitmap.row_bytes or 1
    return range(y * step + x, (y + height) * step + x, step)


@cache
def _pixels_by_byte(bits: int, reverse: bool, bits_kept: int) -> list[bytes]:
    shifts = range(0, 8, bits)[:: -1 if reverse else 1]
    mask = (1 << min(bits, bits_kept)) - 1
    return [bytes(byte >> shift & mask for shift in shifts) for byte in range(256)]


@lru_cache(maxsize=2048)  # The same few letters are read over and over.
def _unpack(data: bytes, row_size: int, row_bytes: int, layout: tuple[int, bool, int]) -> bytes:
    table = _pixels_by_byte(*layout)
    rows = (data[start : start + row_size] for start in range(0, len(data), row_size or 1))
    unpacked = (b"".join([table[byte] for byte in row]) for row in rows)
    return b"".join(row[:row_bytes].ljust(row_bytes, b"\0") for row in unpacked)


def readinto(
    bitmap: Bitmap,
    file: BinaryIO,
    bits_per_pixel: int,
    element_size: int = 1,
    reverse_pixels_in_element: bool = False,
) -> None:
    if bits_per_pixel not in (1, 2, 4, 8) or element_size not in (1, 2, 4):
        raise ValueError("invalid bits_per_pixel or element_size")
    width = bitmap.width
    row_size = -(-width * bits_per_pixel // (8 * element_size)) * element_size
    data = file.read(row_size * bitmap.height)
    if len(data) < row_size * bitmap.height:
        raise EOFError
    layout = (bits_per_pixel, reverse_pixels_in_element, bitmap.bits_per_value)
    bitmap.pixels[:] = _unpack(data, row_size, bitmap.row_bytes, layout)
    bitmap.touch(0, 0, width, bitmap.height)


# This runs before the rest of Blinka is loaded, so that all of Blinka uses this class.
for _module in ("displayio", "displayio._bitmap"):
    vars(BLINKA.load(_module))["Bitmap"] = Bitmap
