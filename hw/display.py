"""The display, which shows lines of text, pictures and plain blocks.

All are drawn into one bitmap, which is made once. displayio keeps track of the rectangle of it that
has changed, and sends only that.

Letters and pictures are read from the drive one cell at a time. A file in fonts/ is a sheet of
equal cells: width, height and bits a pixel (a byte each), the length of the index (two bytes,
little-endian), the index, and then the cells, row by row.
"""

import struct
from array import array

import bitmaptools
import displayio
from adafruit_display_text.label import Label
from fontio import Glyph
from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, BinaryIO

    from busio import I2C, SPI

_HEADER_BYTES = const(5)
_BLOCK_BYTES = const(128)
_STAND_IN = const(0x7F)  # A label is given this in place of any letter from here on.


class Sheet:
    """An open sheet. One of letters is also a font for `adafruit_display_text`.

    The index of a sheet of pictures has a line for each picture, with its names between spaces.
    """

    ascent = descent = 0  # The glyphs hang from a label's origin, so its tiles have a y of 0.

    def __init__(self, file: "BinaryIO") -> None:
        header = file.read(_HEADER_BYTES)
        if not header[0]:
            from hw import packed

            file = packed.unpack(header, file)
            header = file.read(_HEADER_BYTES)
        self.file = file
        self.width, self.height, self.bits_per_pixel, length = struct.unpack(b"<BBBH", header)
        self.start = _HEADER_BYTES + length  # The cells begin here.

    def read(self, index: int) -> displayio.Bitmap:
        bits = self.bits_per_pixel
        bitmap = displayio.Bitmap(self.width, self.height, 1 << bits)
        self.file.seek(self.start + index * ((self.width * bits + 7) // 8) * self.height)
        bitmaptools.readinto(bitmap, self.file, bits)
        return bitmap

    def find(self, name: str) -> int:
        """The cell of the picture with this name, or 0, which is blank."""
        wanted, cell, lines = (" " + name + " ").encode(), 0, b""
        # The index is read in blocks, because the heap may have no gap that would hold it all.
        for at in range(_HEADER_BYTES, self.start, _BLOCK_BYTES):
            self.file.seek(at)
            lines += self.file.read(min(_BLOCK_BYTES, self.start - at))
            found = lines.find(wanted)
            if found >= 0:
                return cell + lines.count(b"\n", 0, found)
            cell += lines.count(b"\n")
            lines = lines[lines.rfind(b"\n") + 1 :]
        return 0

    def ranges(self) -> "array[int]":
        """The index of a font. Each pair is a first code point, and the one after the last."""
        self.file.seek(_HEADER_BYTES)
        return array("H", self.file.read(self.start - _HEADER_BYTES))

    def plain(self, text: str) -> str:
        """The text in ASCII, for a label. `get_glyph` then gives the real letters, in order.

        A label loops over its text, and CircuitPython keeps for ever each different letter that
        a loop or an index has given. Vietnamese has 134 of them. A slice leaves nothing behind.
        """
        plain = bytearray()
        self.index = self.ranges()
        self.letters: list[int] = []
        self.glyphs: dict[int, Glyph] = {}  # A letter that comes twice in a line is read once.
        for byte in text.encode():
            if byte < _STAND_IN:
                plain.append(byte)
            elif byte & 0xC0 != 0x80:  # In UTF-8, this byte begins a letter.
                self.letters.append(ord(text[len(plain) : len(plain) + 1]))
                plain.append(_STAND_IN)
        return plain.decode()

    def get_bounding_box(self) -> "tuple[int, int]":
        return self.width, self.height

    def get_glyph(self, code: int) -> Glyph:
        """A letter of the line. Cell 0 is a box, which stands for any that is missing."""
        if code == 32:  # A space has no pixels, so the label makes no tile for it.
            return Glyph(None, 0, 0, 0, 0, 0, self.width, 0)  # type: ignore[arg-type]
        if code == _STAND_IN:
            code = self.letters.pop(0)
        if code in self.glyphs:
            return self.glyphs[code]
        ranges, cell = self.index, 1
        for at in range(0, len(ranges), 2):
            if ranges[at] <= code < ranges[at + 1]:
                cell += code - ranges[at]
                break
            cell += ranges[at + 1] - ranges[at]
        else:
            cell = 0
        glyph = Glyph(self.read(cell), 0, self.width, self.height, 0, -self.height, self.width, 0)
        self.glyphs[code] = glyph
        return glyph


class Display:
    """Takes over a displayio display whose auto_refresh is off. `refresh` sends what was drawn.

    This one is black and white. colour_display.py adds colours.
    """

    color_count = 2

    def __init__(self, raw: "Any", bus: "I2C | SPI | None" = None) -> None:
        """`bus` is that of a display which is not the board's own."""
        self.width: int = raw.width
        self.height: int = raw.height
        self.raw, self.bus = raw, bus
        self.sheet: Sheet | None = None
        self.name = ""  # This names the sheet that is open.
        self._palette = displayio.Palette(self.color_count)
        self._palette[0], self._palette[1] = 0, 0xFFFFFF
        self.bitmap = displayio.Bitmap(raw.width, raw.height, self.color_count)
        group = displayio.Group()
        group.append(displayio.TileGrid(self.bitmap, pixel_shader=self._palette))
        raw.root_group, self.refresh = group, raw.refresh
        self.refresh()

    def set_brightness(self, percent: int) -> None:
        self.raw.brightness = percent / 100

    def text(self, font: "tuple[int, int]", text: str) -> displayio.Bitmap:
        """A line of text, in the font whose cells have this size.

        A label holds a tile and a bitmap for each letter, which is too much to keep. So its
        tiles are copied into a single bitmap.
        """
        sheet = self._open("%dx%d" % font)
        label: Any = Label(sheet, text=sheet.plain(text))
        line = displayio.Bitmap(label.width, sheet.height, 2)
        for tile in label[0]:
            bitmaptools.blit(line, tile.bitmap, tile.x, tile.y)
        sheet.glyphs.clear()
        return line

    def has_picture(self, sheet: str, name: str) -> bool:
        return self._open(sheet).find(name) > 0

    def picture(self, sheet: str, name: str) -> displayio.Bitmap:
        """A picture from a sheet. It is blank if the sheet has none of that name.

        Digits after a "+" in the name are drawn on its middle, from a second sheet beside it.
        """
        name, _, number = name.partition("+")
        pictures = self._open(sheet)
        bitmap = pictures.read(pictures.find(name))
        for at in range(len(number)):
            pictures = self._open(sheet + "+")
            x = (bitmap.width + (2 * at - len(number)) * pictures.width + 1) // 2
            y = (bitmap.height - pictures.height + 1) // 2
            cell = pictures.read(pictures.find(number[at : at + 1]))
            bitmaptools.blit(bitmap, cell, x, y, skip_source_index=0)
        return bitmap

    def _open(self, name: str) -> Sheet:
        if not self.sheet or name != self.name:
            self.close()
            self.sheet = Sheet(open("fonts/%s.bin" % name, "rb"))  # noqa: SIM115
            self.name = name
        return self.sheet

    def close(self) -> None:
        """Close the sheet that was used last, because an open file takes 600 bytes."""
        if self.sheet:
            self.sheet.file.close()
            self.sheet = None

    def put(self, bitmap: displayio.Bitmap, x: int, y: int, colours: "tuple[int, ...]") -> None:
        """Cover what was there with a bitmap. Any part that is off the display is left out."""
        if -bitmap.width < x < self.width and -bitmap.height < y < self.height:
            bitmap = self.paint(bitmap, colours)
            bitmaptools.blit(
                self.bitmap, bitmap, max(x, 0), max(y, 0), x1=max(-x, 0), y1=max(-y, 0)
            )

    def fill(self, x: int, y: int, width: int, height: int, colour: int = 0) -> None:
        """Cover what was there with a plain block, or without a colour erase it."""
        right, bottom = min(x + width, self.width), min(y + height, self.height)
        x, y = max(x, 0), max(y, 0)
        if x < right and y < bottom:
            value = colour and self.place(colour)
            bitmaptools.fill_region(self.bitmap, x, y, right, bottom, value)

    def place(self, colour: int) -> int:
        """The place in the palette of a colour other than black."""
        return 1

    def paint(self, bitmap: displayio.Bitmap, colours: "tuple[int, ...]") -> displayio.Bitmap:
        """The bitmap with each value changed to the place of its colour in the palette."""
        if colours[0]:  # It is a word in black on white. bitmaptools cannot swap two values.
            for at in range(bitmap.width * bitmap.height):
                bitmap[at] ^= 1
        return bitmap

    def clear(self, flipped: bool = False) -> None:
        """Erase everything at once. If `flipped`, what follows is turned by 180 degrees."""
        tile = self.raw.root_group[0]
        tile.flip_x = tile.flip_y = flipped
        self.bitmap.fill(0)
        self.refresh()

    def release(self) -> None:
        """Go dark before a restart. An added display is given up, or it would show the console."""
        self.clear()
        if self.bus:  # A board's own display would not come back until the next reset.
            displayio.release_displays()
            self.bus.deinit()  # Its pins were claimed for good, along with the display.
