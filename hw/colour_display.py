"""A display in colour, whose bitmap has a byte for each pixel. Only a board with one loads this."""

import bitmaptools
import displayio

from hw.display import Display

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from busio import SPI

# The palette begins with what a picture's four values usually mean, so dice need no recolouring.
_GREYS = (0, 0xFFFFFF, 0x3F3F3F, 0xBDBDBD)


class ColourDisplay(Display):
    """A colour joins the palette when it is first used, and then the whole display is sent once."""

    color_count = 256

    def __init__(self, raw: "Any", bus: "SPI | None" = None) -> None:
        super().__init__(raw, bus)
        self._others: list[int] = []  # These follow the greys in the palette.
        for value, colour in enumerate(_GREYS):
            self._palette[value] = colour

    def place(self, colour: int) -> int:
        if colour not in self._others:
            self._palette[len(_GREYS) + len(self._others)] = colour
            self._others.append(colour)
        return len(_GREYS) + self._others.index(colour)

    def paint(self, bitmap: displayio.Bitmap, colours: "tuple[int, ...]") -> displayio.Bitmap:
        if colours == _GREYS[: len(colours)]:
            return bitmap
        painted = displayio.Bitmap(bitmap.width, bitmap.height, self.color_count)
        bitmaptools.blit(painted, bitmap, 0, 0)
        for value, colour in enumerate(colours):
            if colour != _GREYS[value]:
                bitmaptools.replace_color(painted, value, self.place(colour))
        return painted
