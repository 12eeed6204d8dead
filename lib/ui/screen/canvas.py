"""A canvas collects the lines, pictures and blocks of one screenful. None overlaps another."""

from collections import namedtuple

from ui.letters import tidy
from ui.page import HINT_LETTERS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any, NamedTuple, Protocol

    from ui.page import Page

    Size = tuple[int, int]  # A font is known by the size of its cell.
    Colours = tuple[int, ...]  # the background, the ink, and in colour two shades between them
    Rows = list[tuple[str, Size, Colours, bool]]  # The last says that a row keeps to the top.

    class Theme(Protocol):
        """A display's sizes, fonts and colours. Each theme is a module of plain values."""

        folder: str  # in fonts/, with this display's pictures
        width: int
        height: int  # of the part above the hints
        gap: int  # between things that do not belong together; a bar takes half of it
        fonts: tuple[Size, Size, Size]  # for a headline, largest first
        numerals: Size  # the font of a bid, and of a headline of one or two letters
        small: Size  # the font of the body and the hints
        title_font: Size
        dice: tuple[int, int, int]  # the sizes at which one, two and three fill the height
        card: Size
        icons: tuple[int, int]  # large and small
        battery: Size
        mark: int  # the width of an end of GO's key, and of the dots that mark a hold
        chart: tuple[int, int, int]  # the heights of its words, its large dice and its small dice
        accent: int  # the colour of what belongs to no seat, or 0 on a display without colours
        track: int  # the colour of the line that a bar slides along
        budget: int  # how many pixels one tick may draw without holding up the ring

        @property
        def plain(self) -> Colours: ...  # of a headline and of dice
        @property
        def quiet(self) -> Colours: ...  # of the body and the hints
        @property
        def red_card(self) -> Colours: ...

    class Piece(NamedTuple):
        x: int
        y: int
        width: int
        height: int
        font: Size | None  # Only a line of text has one.
        sheet: str  # Only a picture has one.
        colours: Colours
        content: Any  # the words, the picture's name, or a block's own bitmap if it has one

else:
    Piece = namedtuple("Piece", "x y width height font sheet colours content")


class Canvas:
    """Holds the words of a page as the fonts can show them, and the pieces placed so far."""

    count = 1  # how many screenfuls the page needs
    number = 0  # which of them this is

    def __init__(self, theme: "Theme", page: "Page", flipped: bool, battery: "int | None") -> None:
        self.theme, self.page, self.flipped, self.battery = theme, page, flipped, battery
        self.pieces: list[Piece] = []
        self.width = theme.width - theme.gap // 2  # The page bar runs down the right edge.
        self.title, self.headline = tidy(page.title), tidy(page.headline)
        self.hints, body = list(map(tidy, page.hints)), page.body
        if len("".join(self.hints)) > HINT_LETTERS:
            body += "\n" + " · ".join(self.hints)
            self.hints = []
        self.body = tidy(body)
        self.tint = theme.plain
        if theme.accent:
            # A quarter of white keeps a deep blue readable on black.
            ink = (page.accent >> 2 & 0x3F3F3F) * 3 + 0x404040
            if page.accent == 0xFFFFFF:
                ink = theme.accent
            quarter = ink >> 2 & 0x3F3F3F
            self.tint = (0, ink, quarter, quarter * 3)

    def text(self, x: int, y: int, font: "Size", text: str, colours: "Colours") -> None:
        """Add a line. A space at its end takes no room."""
        width = len(text.rstrip(" ")) * font[0]
        self.pieces.append(Piece(x, y, width, font[1], font, "", colours, text))

    def picture(
        self, x: int, y: int, size: "Size", sheet: str, name: object, colours: "Colours"
    ) -> None:
        sheet = self.theme.folder + "/" + sheet + str(size[1])
        self.pieces.append(Piece(x, y, size[0], size[1], None, sheet, colours, str(name)))

    def block(self, x: int, y: int, width: int, height: int, colour: int) -> None:
        self.pieces.append(Piece(x, y, width, height, None, "", (colour,), None))

    def dice(self, x: int, y: int, size: int, faces: "Sequence[object]", rows: int = 1) -> None:
        """Add dice, a column at a time."""
        step = size + self.theme.gap // 2
        for at, face in enumerate(faces):
            left, top = x + at // rows * step, y + at % rows * step
            self.picture(left, top, (size, size), "dice", face, self.theme.plain)

    def free_place(self, x: int, size: "Size") -> "int | None":
        """The y at which something small is clear of all else: at the top, below it, or low."""
        theme = self.theme
        for y in (0, theme.title_font[1], theme.height - theme.gap - size[1]):
            for piece in self.pieces:
                if -piece.width <= piece.x - x <= size[0] and -piece.height < piece.y - y < size[1]:
                    break
            else:
                return y
        return None
