"""The histogram: a bar for each face, and then the numbers."""

from ui.screen.chart import Chart
from ui.screen.pieces import Piece, block, text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.screen.chart import Parts


class Figure(Chart):
    def _lower_pages(self) -> "Parts":
        return [(self._bars, self._art[1]), (self._numbers, self._art[1])]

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
