"""The display, as a board on which lines of text, pictures and plain blocks are put up.

Each is one TileGrid with a bitmap of its own. displayio then sends only the area that came or
went, and composes no pixel of the empty background, which is most of a full refresh's cost.
"""

import displayio

from hw.font import Sheet

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, BinaryIO

    from busio import I2C


class Display:
    """Takes over a displayio display whose auto_refresh is off. Every change is sent at once."""

    def __init__(self, raw: "Any", bus: "I2C | None" = None, keeps_picture: bool = False) -> None:
        """`bus` is an OLED's. A picture that is kept stays until something else is put up."""
        self.width: int = raw.width
        self.height: int = raw.height
        self.flipped = False  # whether what is put up from now on is turned by 180 degrees
        self._raw, self._bus = raw, bus
        self._brightness = 100
        self._palettes: dict[tuple[int, ...], displayio.Palette] = {}  # a few for each seat
        self._open: tuple[str, BinaryIO, Sheet] | None = None
        self._group = raw.root_group = displayio.Group()
        if not keeps_picture:
            raw.refresh()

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

    def text(self, font: str, text: str) -> displayio.Bitmap:
        return self._sheet(font).line(text)

    def has_picture(self, sheet: str, name: str) -> bool:
        return self._sheet(sheet).find(name) > 0

    def picture(
        self, sheet: str, name: str, bitmap: "displayio.Bitmap | None" = None
    ) -> displayio.Bitmap:
        """A picture from a sheet, blank if it has none of that name."""
        pictures = self._sheet(sheet)
        return pictures.read(pictures.find(name), bitmap)

    def _sheet(self, name: str) -> Sheet:
        """The last stays open. A file needs 600 bytes in one piece, and so finds the last one's."""
        if not self._open or self._open[0] != name:
            path = "fonts/" + name + ".bin"
            if self._open:
                self._open[1].close()
            self._open = None
            file = open(path, "rb")  # noqa: SIM115
            self._open = (name, file, Sheet(file))
        return self._open[2]

    def block(self, width: int, height: int) -> displayio.Bitmap:
        """A rectangle, all in its first colour."""
        return displayio.Bitmap(width, height, 2)

    def put(
        self, bitmap: displayio.Bitmap, x: int, y: int, colours: "tuple[int, ...]"
    ) -> displayio.TileGrid:
        """Show a bitmap, and return what `repaint` and `remove` know it by."""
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

    def repaint(self, tile: "Any", sheet: str, name: str) -> None:
        """Change a picture for another of its size, with no dark moment in between."""
        self.picture(sheet, name, tile.bitmap)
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
        """Leave an OLED as it is. Between two runs, CircuitPython would show its console there."""
        if self._bus:  # A board's own display would not come back until the next reset.
            displayio.release_displays()
            self._bus.deinit()  # Its pins were claimed for good, along with the display.
