"""Arranges the two figures of a histogram. Only a menu shows one.

The art is ("bars", counts, sides). Dice of more than six sides have a count for each of several
equal groups of faces.
"""

from ui.screen import charts, layout

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from ui.screen.layout import Canvas


def lay_out(canvas: "Canvas", art: "Sequence[Any]", number: "int | None") -> None:
    top, above, notes = charts.words(canvas)
    number = charts.place(canvas, top, above, notes, 2 + len(notes), number or 0)
    if number is not None:
        (add_numbers if number > len(notes) else add_bars)(canvas, art[1], art[2], top)
    layout.add_edges(canvas)


def add_bars(canvas: "Canvas", counts: "Sequence[int]", sides: int, top: int) -> None:
    """Under a group's bar is its highest face."""
    theme = canvas.theme
    size, font = theme.chart[2], theme.small
    floor = theme.height - size - 3
    for at, count in enumerate(counts, 1):
        middle, text = canvas.width * (2 * at - 1) // (2 * len(counts)), at * sides // len(counts)
        if not _add_face(canvas, middle - size // 2, floor + 1, at, sides):
            x = middle - len(str(text)) * font[0] // 2
            canvas.text(x, floor + 1, font, str(text), theme.plain)
        if count:
            height = max(1, (floor - top) * count // max(counts))
            canvas.block(middle - size // 2, floor - height, size, height, canvas.tint[1])


def add_numbers(canvas: "Canvas", counts: "Sequence[int]", sides: int, top: int) -> None:
    """Add the histogram's counts, in two columns where there is room for three rows."""
    theme = canvas.theme
    size, height = theme.chart[2], theme.height - top
    rows, step = min(3, height // (size + 1)), sides // len(counts)
    for at, count in enumerate(counts):
        x, y = at // rows * canvas.width * rows // 6, top + at % rows * (height // rows)
        text = str(count)
        if _add_face(canvas, x, y, at + 1, sides):
            x += size + 3
        else:
            first = "%d-" % (at * step + 1) if step > 1 else ""
            text = "%s%d: %d" % (first, at * step + step, count)
            x = min(x, theme.width - len(text) * theme.small[0])
        canvas.text(x, y + (size - theme.small[1]) // 2, theme.small, text, theme.plain)


def _add_face(canvas: "Canvas", x: int, y: int, face: int, sides: int) -> bool:
    """Pips and a coin's faces are pictures. For any other die, nothing is added."""
    size = canvas.theme.chart[2]
    if sides in (2, 6):
        name = face if sides == 6 else "d2-%d" % face
        canvas.picture(x, y, (size, size), "dice", name, canvas.theme.plain)
    return sides in (2, 6)
