"""What a theme such as oled.py holds, and which one a display gets at the start."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Protocol

    from hw.display import Display

    Size = tuple[int, int]  # A font is known by the size of its cell.
    Colours = tuple[int, ...]  # the background, the ink, and in colour two shades between them

    class Theme(Protocol):
        """A display's sizes, fonts and colours. Each theme is a module."""

        folder: str  # in fonts/, with this display's pictures
        width: int
        height: int  # of the part above the hints
        gap: int  # between things that do not belong together; a bar takes half of it
        fonts: tuple[Size, Size, Size]  # for a headline, largest first
        numerals: Size  # the font of a bid, and of a headline of one or two letters
        small: Size  # the font of the body and the hints
        title_font: Size
        dice: tuple[int, int, int]  # the sizes at which one, two and three fill the height
        kept: int  # the size at which six dice fill the width
        card: Size
        icons: tuple[int, int]  # large and small
        battery: Size
        mark: int  # the width of an end of GO's key, and of the dots that mark a hold
        chart: tuple[int, int, int]  # the heights of its words, its large dice and its small dice
        track: int  # the colour of the line that a bar slides along
        budget: int  # how many pixels one tick may draw without holding up the ring

        @property
        def plain(self) -> Colours: ...  # of a headline and of dice
        @property
        def quiet(self) -> Colours: ...  # of the body and the hints
        @property
        def red_card(self) -> Colours: ...
        @property
        def tint(self) -> Callable[[int], Colours] | None: ...  # of a page's accent, in colour


def choose(display: "Display") -> "Theme":
    if display.width >= 320 and display.height >= 240:
        from ui.screen import big

        return big
    if display.width >= 240 and display.height >= 135:
        from ui.screen import tft

        return tft
    from ui.screen import oled

    return oled
