"""What a theme such as oled.py holds. Only the type checker loads this file."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Protocol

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
