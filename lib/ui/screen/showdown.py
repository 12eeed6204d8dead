"""The showdown: how many there are of each face, and then every hand."""

from ui.screen.chart import Chart
from ui.screen.flow import tidy
from ui.screen.pieces import Piece, text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.screen.chart import Parts

    Hands = list[tuple[int, str, int, tuple[int, ...]]]  # a name's line, the name, the dice's, dice


class Figure(Chart):
    def _lower_pages(self) -> "Parts":
        return [(self._counts, self._art[1])] + [(self._hands, some) for some in self._deal()]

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
