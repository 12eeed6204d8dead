"""The theme for 240x135 pixels in colour: smooth art, with the seat's colour on the trim."""

from micropython import const

from ui.screen.theme import Theme

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.screen.pieces import Colours, Size

_AMBER = const(0xFFB060)  # for what belongs to no seat


def _shades(ink: int) -> "Colours":
    """Black, the ink, and the two shades that smooth a picture's edges."""
    quarter = ink >> 2 & 0x3F3F3F
    return (0, ink, quarter, quarter * 3)


class TftTheme(Theme):
    folder = "tft"
    width = 240
    height = 117
    gap = 8
    small = (9, 18)
    title_font = (9, 15)
    dice = (108, 54, 34)
    card = (80, 112)
    icons = (64, 28)
    mark_width = 7
    battery = (22, 12)
    slice_pixels = 14000
    plain = _shades(0xFFFFFF)
    quiet = _shades(0xC8C8C8)
    red_card = (0, 0xFFFFFF, 0xD81828, 0xEC8C94)
    track = 0x484848

    def headline_fonts(self, headline: str) -> "tuple[Size, ...]":
        return ((20, 40), (14, 26), (10, 19))

    def tint(self, accent: int) -> "Colours":
        if accent == 0xFFFFFF:
            return _shades(_AMBER)
        # A quarter of white keeps a deep blue readable on black.
        return _shades(_shades(accent)[3] + 0x404040)
