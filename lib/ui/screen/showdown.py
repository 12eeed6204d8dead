"""The showdown: how many there are of each face, and then every hand."""

from ui.screen.chart import Chart
from ui.screen.flow import tidy
from ui.screen.pieces import Piece, text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.screen.chart import Parts


class Figure(Chart):
    def _lower_pages(self) -> "Parts":
        hands = self._hands  # bound once, and not for each page
        return [(self._counts, self._art[1])] + [(hands, first) for first in self._first_hands()]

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

    def _lines_for(self, hand: int) -> int:
        """A name too long to share the line with its dice has the line above."""
        name, dice = self._art[2][hand]
        width = len(tidy(name)) * self._layout.small[0] + len(dice) * (self._small + 1)
        return 2 if width > self._width else 1

    def _first_hands(self) -> "list[int]":
        """The hand that each page begins with."""
        firsts, room = [], 0
        for hand in range(len(self._art[2])):
            if self._lines_for(hand) > room:
                firsts.append(hand)
                room = self._height // self._small
            room -= self._lines_for(hand)
        return firsts

    def _hands(self, first: int) -> "list[Piece]":
        layout, size = self._layout, self._small
        lines = self._height // size
        step = self._height // lines
        pieces, line = [], 0
        for hand, (name, dice) in enumerate(self._art[2][first:], first):
            y = self._top + line * step + (step - layout.small[1]) // 2
            line += self._lines_for(hand)
            if line > lines:
                break
            pieces.append(text(0, y, layout.small, tidy(name), layout.quiet))
            y = self._top + (line - 1) * step + (step - size) // 2
            for at, face in enumerate(dice, -len(dice)):
                colours = self._tint if face == self._art[3] else layout.plain
                pieces.append(self._die(face, self._width + at * (size + 1), y, size, colours))
        return pieces
