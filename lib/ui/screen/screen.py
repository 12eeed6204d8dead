"""The screen: brings the display up to date with a scene, a slice of the work at each tick."""

from micropython import const

from heap import unload_named
from ui.screen import REVEAL_MS, Scene
from ui.screen.figures import FRAME_MS, frame
from ui.screen.layout import lay_out
from ui.screen.pieces import PICTURE, TEXT, Piece

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from displayio import Bitmap, TileGrid

    from hw.display import Display
    from ui.screen.pieces import Pages
    from ui.screen.theme import Theme

_PAGE_MS = const(2000)  # a page stays up this long, and _LETTER_MS more for each letter on it
_LETTER_MS = const(45)
# Work is counted in pixels sent. These take as long as that many, on an emulated RP2040.
_LETTER_PIXELS = const(110)
_PIECE_PIXELS = const(250)
_CHARTS = const("ui.screen.bars ui.screen.chart ui.screen.showdown")  # loaded only while one is up


def make_screen(display: "Display") -> "Screen":
    """A screen for this display. The other display's theme is never loaded."""
    if display.width >= 240 and display.height >= 135:
        from ui.screen.tft import TftTheme

        return Screen(display, TftTheme())
    from ui.screen.oled import OledTheme

    return Screen(display, OledTheme())


class Screen:
    """Shows scenes on a `hw.display.Display`, redrawing only the pieces that changed."""

    def __init__(self, display: "Display", theme: "Theme") -> None:
        self.scene = Scene()
        self.busy = False  # the last scene is not yet all on the glass
        self.pages = 1  # 0 until the last scene is laid out
        self.shown: dict[Piece, TileGrid] = {}  # what is on the glass, with the display's handles
        self._display = display
        self.theme = theme
        self._make_page: Callable[[int], list[Piece]] = _no_pieces
        self.page = 0
        self._by_hand = False  # once a page has been turned by hand, none turns by itself
        self._work: list[tuple[Piece | None, Piece | None]] = []  # what goes, and what comes
        self._hand: object = None  # a hidden hand that may be on the glass
        self._in_doubt = False  # an exception cut a piece short, so `shown` may be wrong
        self._clock = REVEAL_MS  # how far the animation has come, or -1 before it starts
        self._due = 0  # ms until the next frame or page

    @property
    def texts(self) -> "list[str]":
        """The words on the glass, in reading order, with wrapped lines joined again."""
        lines = [(piece.y, piece.x, piece.content) for piece in self.shown if piece.kind == TEXT]
        joined = "\n".join([line[2] for line in sorted(lines)])
        return [line for line in joined.replace(" \n", " ").split("\n") if line]

    def show(self, scene: Scene, animate: bool = False) -> None:
        """Record the scene, for `tick` to draw. With `animate`, its dice or card move first."""
        self.scene = scene
        self._work.clear()
        self.pages = self._due = 0
        moves = animate and scene.art and scene.art[0] in ("dice", "card")
        self._clock = -1 if moves else REVEAL_MS
        self.busy = True

    def turn_page(self, way: int = 1) -> None:
        if self.pages > 1:
            self._by_hand = self.busy = True
            self._open((self.page + way) % self.pages)

    def tick(self, elapsed_ms: int) -> None:
        """Do one slice of the work, if there is any."""
        self._due = max(0, self._due - elapsed_ms)
        if not self.pages:
            self._prepare(elapsed_ms)
        elif self._work:
            self._draw()
        else:
            self.busy = False
            if not (self._due or self._by_hand) and self.pages > 1:
                self._open((self.page + 1) % self.pages)

    def let_go(self) -> None:
        """Free all that the scene takes. Nothing is drawn until the next `show`."""
        self._wipe()
        unload_named(_CHARTS)
        self._work.clear()
        self.scene, self._make_page = Scene(), _no_pieces  # A press may yet ask for `pages`.

    def _wipe(self) -> None:
        self._display.clear()
        self.shown.clear()
        self._hand, self._in_doubt = None, False

    def _prepare(self, elapsed_ms: int) -> None:
        """Take a new scene a step nearer its pages: wipe, animate, and then lay it out."""
        scene = self.scene
        art = scene.art
        hand_is_over = self._hand and self._hand != art
        turned = scene.flipped != self._display.flipped
        if hand_is_over or turned or self._in_doubt or self._clock < 0:
            self._wipe()
            self._display.flipped = scene.flipped
            self._clock = max(0, self._clock)
            return
        self._clock += elapsed_ms
        if self._clock < REVEAL_MS and art and (art[0] == "dice" or art[0] == "card"):
            if not self._due:
                self._due = FRAME_MS - self._clock % FRAME_MS
                self._plan(frame(self.theme, art, self._clock // FRAME_MS))
            self._draw()
            return
        self._hand = art if art and art[0] == "hand" else None
        self.page = 0
        self.pages, self._make_page = self._lay_out(scene)
        self._by_hand = self.page > 0
        self._open(self.page)
        if self.pages == 1:
            self._make_page = _no_pieces  # It holds on to all that the layout worked out.

    def _lay_out(self, scene: Scene) -> "Pages":
        art, theme, own = scene.art, self.theme, scene.own_layout
        if own:
            return 1, lambda _: own(theme)
        if art and art[0] == "bars":
            unload_named("ui.screen.showdown")  # The menu may have been opened over one.
            from ui.screen.bars import Bars

            bars = Bars(theme, scene, art)
            return bars.count, bars.page
        if art and art[0] == "showdown":
            from ui.screen.showdown import Showdown

            showdown = Showdown(theme, scene, art)
            self.page = showdown.page_of_focus()
            return showdown.count, showdown.page
        unload_named(_CHARTS)
        sheet = theme.sheet("icons", theme.icons[1])
        known = scene.icon and self._display.has_picture(sheet, scene.icon)
        return lay_out(theme, scene, scene.icon if known else "")

    def _open(self, page: int) -> None:
        pieces = self._make_page(page)
        self.page = page
        self._due = _PAGE_MS
        for piece in pieces:
            self._due += _LETTER_MS * len(piece.content) if piece.kind == TEXT else 0
        if self.scene.headline and not page:  # It says what to do, and the others only add to it.
            self._due *= self.pages
        self._plan(pieces)

    def _plan(self, wanted: "list[Piece]") -> None:
        """List the work: first what is stale, and then what is missing.

        A picture that takes another's very place is painted over it, so that dice do not flicker.
        """
        stale = {_place(piece): piece for piece in self.shown if piece not in wanted}
        new = [(stale.pop(_place(one), None), one) for one in wanted if one not in self.shown]
        self._work = [(piece, None) for piece in stale.values()]
        self._work += new

    def _draw(self) -> None:
        """Do as much of the work as fits in a slice, and at least one piece."""
        display, shown, work = self._display, self.shown, self._work
        budget = self.theme.slice_pixels
        while work:
            old, new = work[0]
            cost = _cost(old, new)
            if cost > budget and budget < self.theme.slice_pixels:
                return
            budget -= cost
            work.pop(0)
            self._in_doubt = True
            if old and new:
                shown[new] = shown[old]
                display.repaint(shown[new], new.source, new.content)
            elif new:
                shown[new] = display.put(self._bitmap(new), new.x, new.y, new.colours)
            elif old:
                display.remove(shown[old])
            if old:
                del shown[old]
            self._in_doubt = False
        self.busy = not self.pages

    def _bitmap(self, piece: Piece) -> "Bitmap":
        if piece.kind == TEXT:
            return self._display.text(piece.source, piece.content.rstrip(" "))
        if piece.kind == PICTURE:
            return self._display.picture(piece.source, piece.content)
        return piece.content or self._display.block(piece.width, piece.height)


def _no_pieces(page: int) -> "list[Piece]":
    return []


def _place(piece: Piece) -> object:
    """What two pictures have in common if one can be painted over the other."""
    return (piece.x, piece.y, piece.source, piece.colours) if piece.kind == PICTURE else piece


def _cost(old: "Piece | None", new: "Piece | None") -> int:
    if not new:  # a dark area is sent three times as fast
        return _PIECE_PIXELS + old.width * old.height // 3 if old else 0
    area = new.width * new.height
    return _PIECE_PIXELS + area + (_LETTER_PIXELS * len(new.content) if new.kind == TEXT else 0)
