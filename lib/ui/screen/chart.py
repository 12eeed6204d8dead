"""What the showdown and the histogram share: a headline above, and pages below it.

They are seldom up, so their code is loaded only while one is.
"""

from ui.screen import trim
from ui.screen.flow import fit, paginate, place, rows
from ui.screen.pieces import Piece

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ui.screen import Scene
    from ui.screen.layout import Layout
    from ui.screen.pieces import Colours

    Parts = list[tuple[Callable[[Any], list[Piece]], Any]]

# For each display: the height of the words above, a die over its count, the count's font, and a
# die in a hand.
_SIZES = {"oled": (24, 12, (9, 15), 12), "tft": (44, 34, (14, 26), 22)}


class Chart:
    """The pages of such a scene. They have no bar for a place."""

    if TYPE_CHECKING:  # what each kind of chart provides

        def _lower_pages(self) -> "Parts": ...

    def __init__(self, layout: "Layout", scene: "Scene") -> None:
        self._layout, self._scene = layout, scene
        self._art = scene.art or ()
        self._tint = layout.tint(scene.accent)
        self._width = width = layout.width - layout.gap // 2
        top, self._large, self._font, self._small = _SIZES[layout.folder]
        title, headline, body = trim.words(scene)
        if not headline and len(title) * layout.title_font[0] <= width:
            top = layout.title_font[1] + 1
        self._top, self._height = top, layout.height - top
        one_line = headline.replace("\n", " · ")
        self._above = fit(layout, (title, one_line, ""), (0, 0, width, top), self._tint)[1]
        if len(self._above) > 1 and headline:  # the headline has to stay in view
            self._above = fit(layout, ("", headline, ""), (0, 0, width, top), self._tint)[1]
            body = title + "\n" + body
        # For each page, the method that makes its lower part, and from what.
        self._below = self._lower_pages()
        lines = rows(body, width, layout.small, layout.quiet)
        if lines:
            self._below += [(self._words, some) for some in paginate([], lines, [], self._height)]
        self.count = max(len(self._above), len(self._below))

    def page(self, number: int) -> "list[Piece]":
        above = self._above[number % len(self._above)]
        make, content = self._below[number % len(self._below)]
        pieces = place(self._layout, above, (0, 0, self._width, self._top)) + make(content)
        trim.surround(self._layout, self._scene, pieces, number, self.count)
        return pieces

    def _die(self, name: object, x: int, y: int, size: int, colours: "Colours") -> Piece:
        return self._layout.picture("dice", name, x, y, (size, size), colours)

    def _words(self, lines: "Any") -> "list[Piece]":
        return place(self._layout, lines, (0, self._top, self._width, self._height))
