"""The display, which shows lines of text, pictures and plain blocks.

Each is one TileGrid with a bitmap of its own. displayio then sends only the area that changed,
and spends no time on the empty background.
"""

import bitmaptools
import displayio
from adafruit_display_text.label import Label

from hw.font import Sheet

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, BinaryIO

    from busio import I2C


class Display:
    """Takes over a displayio display whose auto_refresh is off. Every change is sent at once."""

    def __init__(self, raw: "Any", bus: "I2C | None" = None) -> None:
        """`bus` is the I2C bus of an OLED."""
        self.width: int = raw.width
        self.height: int = raw.height
        self.flipped = False  # whether what is put up from now on is turned by 180 degrees
        self._raw, self._bus = raw, bus
        self._brightness = 100
        self._palettes: dict[tuple[int, ...], displayio.Palette] = {}  # a few for each seat
        self._group = raw.root_group = displayio.Group()
        raw.refresh()
        self._name = ""  # of the sheet that is open
        self._label: Any = Label(self._open("6x12"))

    @property
    def brightness(self) -> int:
        """From 0 to 100. Setting it also undoes `off`."""
        return self._brightness

    @brightness.setter
    def brightness(self, percent: int) -> None:
        self._brightness = percent
        if hasattr(self._raw, "wake"):
            self._raw.wake()
        self._raw.brightness = percent / 100

    def off(self) -> None:
        """Go dark. An OLED still glows at brightness 0, so it is also put to sleep."""
        self.brightness = 0
        if hasattr(self._raw, "sleep"):
            self._raw.sleep()

    def text(self, font: "tuple[int, int]", text: str) -> displayio.Bitmap:
        """A line of text, in the font whose cells have this size.

        A label holds a tile and a bitmap for each letter, which is too much to keep for a whole
        screen. So one label sets every line, and its tiles are copied into a single bitmap.
        """
        label, sheet = self._label, self._open("%dx%d" % font)
        if label.font is not sheet:
            label.font = sheet
        label.text = text
        line = displayio.Bitmap(label.width, sheet.height, 2)
        for tile in label[0]:
            bitmaptools.blit(line, tile.bitmap, tile.x, tile.y)
        label.text = ""
        return line

    def has_picture(self, sheet: str, name: str) -> bool:
        return self._open(sheet).find(name) > 0

    def picture(self, sheet: str, name: str) -> displayio.Bitmap:
        """A picture from a sheet. It is blank if the sheet has none of that name."""
        pictures = self._open(sheet)
        return pictures.read(pictures.find(name))

    def _open(self, name: str) -> Sheet:
        """Only the sheet that was used last stays open, because a file takes 600 bytes."""
        if name != self._name:
            if self._name:
                self._name = ""
                self._file.close()
                del self._file, self._sheet.file  # The label may still hold the sheet.
            self._file: BinaryIO = open("fonts/" + name + ".bin", "rb")  # noqa: SIM115
            self._sheet: Sheet = Sheet(self._file)
            self._name = name
        return self._sheet

    def block(self, width: int, height: int) -> displayio.Bitmap:
        """A rectangle, all in its first colour."""
        return displayio.Bitmap(width, height, 2)

    def put(
        self, bitmap: displayio.Bitmap, x: int, y: int, colours: "tuple[int, ...]"
    ) -> displayio.TileGrid:
        """Show a bitmap, and return its tile for `repaint` and `remove`."""
        palette = self._palettes.get(colours)
        if palette is None:
            palette = self._palettes[colours] = displayio.Palette(len(colours))
            for value, colour in enumerate(colours):
                palette[value] = colour
        if self.flipped:
            x, y = self.width - x - bitmap.width, self.height - y - bitmap.height
        tile = displayio.TileGrid(bitmap, pixel_shader=palette, x=x, y=y)
        tile.flip_x = tile.flip_y = self.flipped
        self._group.append(tile)
        self._raw.refresh()
        return tile

    def repaint(self, tile: displayio.TileGrid, bitmap: displayio.Bitmap) -> None:
        """Change a bitmap for another of its size, with no dark moment in between."""
        tile.bitmap = bitmap
        self._raw.refresh()

    def remove(self, tile: displayio.TileGrid) -> None:
        self._group.remove(tile)
        self._raw.refresh()

    def clear(self) -> None:
        """Remove everything, in one refresh."""
        while len(self._group):
            self._group.pop()
        self._raw.refresh()

    def release(self) -> None:
        """Give up an OLED before a restart, or CircuitPython would show its console there."""
        if self._bus:  # A board's own display would not come back until the next reset.
            displayio.release_displays()
            self._bus.deinit()  # Its pins were claimed for good, along with the display.
