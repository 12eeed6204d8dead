"""The screen: brings the display up to date with a scene, a slice of the work at each tick."""

from engine.loading import borrow
from ui.screen.figures import FRAME_MS, frame
from ui.screen.pieces import PICTURE, TEXT, Piece
from ui.screen.scene import REVEAL_MS, Scene

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ui.screen.layout import Layout

PAGE_MS = 2000  # a page stays up this long, and LETTER_MS more for each letter on it
LETTER_MS = 45
LETTER_PIXELS = 100  # setting a letter takes about as long as sending this many pixels
_NO_ART = ("",)


class Screen:
    """`busy` is true until the scene that was last shown is all on the glass."""

    def __init__(self, display: "Any", layout: "Layout") -> None:
        self.busy = False
        self._display = display
        self._layout = layout
        self._scene = Scene()
        self._pages: list[list[Piece]] = [[]]  # empty while the scene is not laid out
        self._page = 0
        self._wanted: list[Piece] = []
        self._shown: dict[Piece, Any] = {}  # what is on the glass, with the display's handles
        self._drawing = False
        self._hand: tuple | None = None  # a hidden hand that may be on the glass
        self._clock = REVEAL_MS  # how far the animation has come
        self._due = 0  # ms until the next frame or page
        self._charts: Any = None
        display.clear()

    @property
    def pages(self) -> int:
        return len(self._pages)

    @property
    def texts(self) -> "list[str]":
        """The words on the glass, in reading order, with wrapped lines joined again."""
        lines = [(p.y, p.x, p.content) for p in self._shown if p.kind == TEXT]
        joined = "".join(line + "\n" for _, _, line in sorted(lines)).replace(" \n", " ")
        return [line.strip(" ") for line in joined.split("\n") if line]

    def show(self, scene: Scene, animate: bool = False) -> None:
        """Record the scene, for `tick` to draw. With `animate`, its dice or card come first."""
        self._scene = scene
        self._pages = []
        self._page = self._due = 0
        moves = animate and scene.art and scene.art[0] in ("dice", "card")
        self._clock = -1 if moves else REVEAL_MS
        self.busy = True

    def turn_page(self) -> None:
        if len(self._pages) > 1:
            self._open((self._page + 1) % len(self._pages))

    def tick(self, elapsed_ms: int) -> None:
        """Do one slice of the work, if there is any."""
        self._due = max(0, self._due - elapsed_ms)
        if self._pages:
            if not self._due:
                self.turn_page()
        elif not self._prepare(elapsed_ms):
            return
        if self._drawing:
            self._drawing = not self._draw()
            self.busy = self.busy and (self._drawing or not self._pages)

    def _prepare(self, elapsed_ms: int) -> bool:
        """Take a new scene one step towards its pages. True if the slice has time left to draw."""
        scene = self._scene
        art = scene.art or _NO_ART
        self._clock = 0 if self._clock < 0 else self._clock + elapsed_ms
        if (self._hand and self._hand != art) or scene.flipped != self._display.flipped:
            self._display.clear()
            self._display.flipped = scene.flipped
            self._shown.clear()
            self._hand = None
            return False
        self._hand = art if art[0] == "hand" else None
        if self._clock < REVEAL_MS:
            if not self._due:
                self._due = FRAME_MS - self._clock % FRAME_MS
                self._wanted = frame(self._layout, art, self._clock // FRAME_MS)
                self._drawing = True
            return True
        if art[0] not in ("showdown", "bars"):
            self._charts = None
        elif not self._charts:
            with borrow("ui.screen.charts") as module:
                self._charts = module.pages  # kept for as long as one chart follows another
        self._pages = (
            self._charts(self._layout, scene) if self._charts else self._layout.pages(scene)
        )
        self._open(0)
        return False

    def _open(self, page: int) -> None:
        self._page = page
        self._wanted = self._pages[page]
        letters = sum(len(piece.content) for piece in self._wanted if piece.kind == TEXT)
        self._due = PAGE_MS + LETTER_MS * letters
        self._drawing = True

    def _draw(self) -> bool:
        """Take down what is stale and put up what is missing. False if the slice ran out first."""
        display, shown = self._display, self._shown
        missing = [piece for piece in self._wanted if piece not in shown]
        stale = [piece for piece in shown if piece not in self._wanted]
        # A picture that takes another's very place is repainted, so that dice do not flicker.
        places = {_place(piece): piece for piece in stale if piece.kind == PICTURE}
        heirs = {piece: places[_place(piece)] for piece in missing if _place(piece) in places}
        budget = whole = self._layout.slice_pixels
        for piece in [piece for piece in stale if piece not in heirs.values()] + missing:
            cost = piece.width * piece.height
            if piece in shown:
                cost //= 3  # sending a dark area takes a third of the time
            elif piece.kind == TEXT:
                cost += LETTER_PIXELS * len(piece.content)
            if cost > budget < whole:
                return False
            budget -= cost + LETTER_PIXELS
            if piece in shown:
                display.remove(shown.pop(piece))
            elif piece in heirs:
                shown[piece] = shown.pop(heirs[piece])
                display.repaint(shown[piece], piece.source, piece.content)
            else:
                shown[piece] = display.put(self._bitmap(piece), piece.x, piece.y, piece.colours)
        return True

    def _bitmap(self, piece: Piece) -> object:
        if piece.kind == TEXT:
            return self._display.text(piece.source, piece.content.rstrip(" "))
        if piece.kind == PICTURE:
            return self._display.picture(piece.source, piece.content)
        return self._display.block(piece.width, piece.height)


def _place(piece: Piece) -> tuple:
    return (piece.x, piece.y, piece.source, piece.colours)
