"""The screen brings the display up to date with a page, a slice of the work at each tick."""

import struct
from array import array
from binascii import crc32

from micropython import const

from ui.page import Page
from ui.screen import layout

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from hw.display import Display
    from ui.screen.layout import Canvas, Piece

_FRAME_MS = const(60)
_LAST_FRAME = const(7)
_PAGE_MS = const(2000)  # A screenful stays up this long, and _LETTER_MS more for each letter on it.
_LETTER_MS = const(45)
# Work is counted in pixels sent. Setting a letter, and drawing a piece, take as long as these.
_LETTER_PIXELS = const(110)
_PIECE_PIXELS = const(400)
_MARK_BYTES = const(12)
_BELOW_ALL = const(0x7FFF)


class Screen:
    """Shows pages on a `hw.display.Display`, and redraws only the pieces that changed."""

    def __init__(self, display: "Display") -> None:
        from ui.screen import theme

        self.theme = theme.choose(display)
        self.page = Page()
        self.page_count = 1  # This is 0 until the page has been laid out.
        self.page_number = 0
        self.busy = False  # The page is not yet all on the display, or its art is still moving.
        self.marks = b""  # Each piece on the display has its mark here.
        self.display = display
        self.battery: int | None = None
        self.flipped = False
        self._wipes = False  # The display is cleared before anything more is drawn.
        self._moves = False  # The page is an animation.
        self._turns = False  # Its screenfuls follow each other without a press.
        self._work: Iterator[int] | None = None
        self._cost = 0  # of the next step of the work
        self._clock = self._due = 0  # The next frame or screenful is due at this time, unless 0.

    def show(self, page: Page, flipped: bool = False, battery: "int | None" = None) -> None:
        """Note the page, for `tick` to draw."""
        old, art = self.page.art, page.art
        self._moves = art is not None and art[0] in ("rolling", "turning")
        # A hidden hand must go in one refresh, and a mark cannot tell one QR code from another.
        must_go = old and old[0] in ("hand", "code") and old != art
        if must_go or self._moves or flipped != self.flipped:
            self._wipes = True
        self.page, self.flipped, self.battery = page, flipped, battery
        self.page_count = self._clock = 0
        self.busy = self._turns = True
        self._start(0)

    def turn_page(self, step: int = 1) -> None:
        """Go to the next screenful, or with -1 the one before. None then turns by itself."""
        if self.page_count > 1:
            self.busy, self._turns = True, False
            self._start((self.page_number + step) % self.page_count)

    def tick(self, elapsed_ms: int) -> None:
        """Do as much of the work as the theme's budget allows, and at least one step."""
        if self._work or self._due:
            self._clock += elapsed_ms
        if self._work:
            spent = self._cost
            try:
                for self._cost in self._work:  # noqa: B020
                    spent += self._cost
                    if spent > self.theme.budget:
                        return
            except Exception:
                self._wipes = True  # A piece may be on the display without its mark.
                raise
            finally:
                self.display.close()
            self._work = None
            self.busy = self._moves and self._due > 0
        elif 0 < self._due <= self._clock:
            self._start((self.page_number + 1) % self.page_count)

    def lay_out(self, number: "int | None") -> "Canvas":
        """One screenful of the page, or with None the one to begin on. Nothing of it is kept."""
        page, theme = self.page, self.theme
        canvas = layout.Canvas(theme, page, self.flipped, self.battery)
        art = page.art or ("",)
        arranger: Any = layout
        if art[0] in ("rolling", "dice", "hand", "bid"):
            from ui.screen import dice as arranger
        elif art[0] in ("turning", "card"):
            from ui.screen import cards as arranger
        elif art[0] == "showdown":
            from ui.screen import showdown as arranger
        elif art[0] == "bars":
            from ui.screen import bars as arranger
        elif art[0] == "code":
            from ui.screen import qr as arranger
        sheet = theme.folder + "/icons" + str(theme.icons[1])
        if self._moves:  # An animation has frames in place of screenfuls.
            number = min(self._clock // _FRAME_MS, _LAST_FRAME)
        elif page.icon and self.display.has_picture(sheet, page.icon):
            canvas.icon = page.icon
        arranger.lay_out(canvas, art, number)
        return canvas

    def mark(self, piece: "Piece") -> bytes:
        """All that is kept of a piece on the display: its area, and a checksum of the rest."""
        x, y, width, height, _, sheet, colours, content = piece  # The area tells the font.
        checksum = crc32((sheet + str(content)).encode(), crc32(array("I", colours)))
        return struct.pack("<4hI", x, y, width, height, checksum)

    def _start(self, number: int) -> None:
        self.page_number, self._due = number, 0
        # The first step lays the page out, which is a whole tick's work.
        self._work, self._cost = self._draw(), self.theme.budget

    def _open(self) -> "list[Piece]":
        """Lay out the screenful that is wanted, and work out when the next one is due."""
        canvas = self.lay_out(self.page_number if self.page_count else None)
        if canvas.number != self.page_number:  # The page asked for this one, so it stays up.
            self._turns = False
        self.page_count, self.page_number = canvas.count, canvas.number
        if self._moves:
            frame = self._clock // _FRAME_MS
            self._due = (frame + 1) * _FRAME_MS if frame < _LAST_FRAME else 0
        elif self._turns and canvas.count > 1:
            self._clock, self._due = 0, _PAGE_MS
            for piece in canvas.pieces:
                if piece.font:
                    self._due += _LETTER_MS * len(piece.content)
            if self.page.headline and not canvas.number:  # The others only add to the first.
                self._due *= canvas.count
        return canvas.pieces

    def _draw(self) -> "Iterator[int]":
        """The work of one screenful. Before each step it yields what that step will cost."""
        display = self.display
        if self._wipes:
            display.clear(self.flipped)
            self.marks, self._wipes = b"", False
            yield self.theme.budget
        pieces: list[Any] = self._open()
        wanted = b"".join(map(self.mark, pieces))
        for at in range(len(pieces)):  # Only those that have yet to be drawn are kept.
            if wanted[at * _MARK_BYTES : (at + 1) * _MARK_BYTES] in self.marks:
                pieces[at] = None
        # displayio sends one rectangle round all that has changed. So the part above the hints is
        # drawn and sent by itself, and nobody sees it half drawn.
        for floor in (self.theme.height, _BELOW_ALL):
            changed = False
            for at in range(len(self.marks), 0, -_MARK_BYTES):
                old = self.marks[at - _MARK_BYTES : at]
                if old not in wanted:
                    x, y, width, height, _ = struct.unpack("<4hI", old)
                    if y < floor:
                        display.fill(x, y, width, height)
                        self.marks, changed = self.marks.replace(old, b""), True
            for at, piece in enumerate(pieces):
                new = wanted[at * _MARK_BYTES : (at + 1) * _MARK_BYTES]
                if new in self.marks or piece.y + piece.height > floor:
                    continue
                x, y, width, height, font, sheet, colours, content = piece
                yield _PIECE_PIXELS + _LETTER_PIXELS * (len(content) if font else 0)
                if font:
                    display.put(display.text(font, content.rstrip(" ")), x, y, colours)
                elif sheet:
                    sheet = self.theme.folder + "/" + sheet + str(height)
                    display.put(display.picture(sheet, content), x, y, colours)
                elif content:
                    display.put(content, x, y, colours)
                else:
                    display.fill(x, y, width, height, colours[0])
                self.marks, changed = self.marks + new, True
            if changed:
                yield self.theme.budget  # Sending may take long, so it has a tick to itself.
            display.refresh()
