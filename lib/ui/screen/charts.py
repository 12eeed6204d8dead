"""The showdown and the histogram: a headline above, and below it six faces or the hands.

They are seldom up, so this module is loaded only while one is.
"""

from ui.screen import trim
from ui.screen.flow import fit, paginate, place, rows, tidy
from ui.screen.pieces import Piece, block, text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ui.screen.layout import Layout
    from ui.screen.pieces import Colours
    from ui.screen.scene import Scene

    Hands = list[tuple[int, str, int, tuple[int, ...]]]  # a name's line, the name, the dice's, dice

# For each display: the height of the words above, a die over its count, the count's font, and a
# die in a hand.
_SIZES = {"oled": (24, 12, (9, 15), 12), "tft": (44, 34, (14, 26), 22)}


class Chart:
    """The pages of a scene whose art is "showdown" or "bars". They have no bar for a place."""

    def __init__(self, layout: "Layout", scene: "Scene") -> None:
        self._layout, self._scene = layout, scene
        self._art = art = scene.art or ()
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
        self._below: list[tuple[Callable[[Any], list[Piece]], Any]]
        if art[0] == "bars":
            self._below = [(self._bars, art[1]), (self._numbers, art[1])]
        else:
            self._below = [(self._counts, art[1])] + [(self._hands, some) for some in self._deal()]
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

    def _counts(self, counts: "tuple[int, ...]") -> "list[Piece]":
        """Each face above its count. With a face to stress, the others are hollow."""
        size, font, stress = self._large, self._font, self._art[3]
        y = self._top + (self._height - size - font[1] + 1) // 2
        pieces = []
        for face, count in enumerate(counts, 1):
            middle = self._width * (2 * face - 1) // 12
            name = face if stress in (0, face) else "hollow" + str(face)
            colours = self._tint if face == stress else self._layout.plain
            pieces.append(self._die(name, middle - size // 2, y, size, colours))
            left = middle - len(str(count)) * font[0] // 2
            pieces.append(text(left, y + size, font, str(count), colours))
        return pieces

    def _deal(self) -> "list[Hands]":
        """The hands onto pages, a line each. A name too long to share it has the line above."""
        font, size = self._layout.small, self._small
        lines = line = self._height // size
        pages: list[Hands] = []
        for name, dice in self._art[2]:
            label = tidy(name)
            extra = int(len(label) * font[0] + len(dice) * (size + 1) > self._width)
            if line + extra >= lines:
                pages.append([])
                line = 0
            pages[-1].append((line, label, line + extra, dice))
            line += 1 + extra
        return pages

    def _hands(self, hands: "Hands") -> "list[Piece]":
        layout, size = self._layout, self._small
        step = self._height // (self._height // size)
        pieces = []
        for name_line, name, dice_line, dice in hands:
            y = self._top + name_line * step + (step - layout.small[1]) // 2
            pieces.append(text(0, y, layout.small, name, layout.quiet))
            y = self._top + dice_line * step + (step - size) // 2
            for at, face in enumerate(dice, -len(dice)):
                colours = self._tint if face == self._art[3] else layout.plain
                pieces.append(self._die(face, self._width + at * (size + 1), y, size, colours))
        return pieces

    def _bars(self, counts: "tuple[int, ...]") -> "list[Piece]":
        size = self._small
        floor = self._layout.height - size - 3
        pieces = []
        for face, count in enumerate(counts, 1):
            x = self._width * (2 * face - 1) // 12 - size // 2
            pieces.append(self._die(face, x, floor + 1, size, self._layout.plain))
            if count:
                tall = max(1, (floor - self._top) * count // max(counts))
                pieces.append(block(x, floor - tall, size, tall, self._tint[1]))
        return pieces

    def _numbers(self, counts: "tuple[int, ...]") -> "list[Piece]":
        """The histogram's counts, in two columns where those have room for three lines."""
        layout, size = self._layout, self._small
        down = min(3, self._height // (size + 1))
        pieces = []
        for at, count in enumerate(counts):
            x = at // down * self._width * down // 6
            y = self._top + at % down * (self._height // down)
            pieces.append(self._die(at + 1, x, y, size, layout.plain))
            y += (size - layout.small[1]) // 2
            pieces.append(text(x + size + 3, y, layout.small, str(count), layout.plain))
        return pieces
