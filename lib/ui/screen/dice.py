"""Arranges a throw, a hand or a bid. A game without dice never loads this."""

from ui.screen import layout

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from ui.screen.layout import Canvas, Rooms


def lay_out(canvas: "Canvas", art: "Sequence[Any]", number: "int | None") -> None:
    """Add one screenful, or one of the eight frames of a tumble. No result is in those."""
    number, faces = number or 0, []
    # The dice move in turn, so that a frame redraws only every other one.
    for die in range(art[1]) if art[0] == "rolling" else ():
        frame = ((number + die % 2) // min(2, art[1]) + 3 * die) % 8
        faces.append("".join(art[2:3]) + "roll" + str(frame))
    if len(art) > 3:
        from ui.screen import kept

        kept.lay_out(canvas, art, number, faces)
    elif faces:
        _centre(canvas, faces)
    else:
        layout.lay_out(canvas, art, number, _layouts)


def _layouts(canvas: "Canvas", art: "Sequence[Any]") -> "Rooms":
    """Put the dice on the canvas in each of their sizes, and yield the room that is left."""
    theme, width, height = canvas.theme, canvas.width, canvas.height
    gap, space = theme.gap, theme.gap // 2
    alone = not (canvas.headline or canvas.body)
    left = 0
    if art[0] == "hand":
        size = theme.dice[2]
        y = (height - size) * 2 // 3 if alone else height - size - 2
        _add(canvas, (width - len(art[1]) * (size + space)) // 2, y, size, art[1])
        height = y - 1
    elif art[0] == "bid":
        size, font, times = theme.dice[1], theme.fonts[0], str(art[1]) + "×"
        if not art[2]:  # The face has yet to be chosen.
            font = theme.numerals
            x, y, left = 0, (height - font[1]) // 2, len(times) * font[0] + gap
        elif alone:
            height -= size + gap
            x, y = width // 2 - len(times) * font[0], height + (size - font[1]) // 2
            _add(canvas, width // 2 + 2, height, size, art[2:])
        else:
            x, y = 0, (height - size - font[1]) // 2
            _add(canvas, 0, y + font[1], size, art[2:])
            left = max(size, len(times) * font[0]) + gap
        canvas.text(x, y, font, times, canvas.tint)
    elif alone and not (canvas.title or canvas.page.place):
        _centre(canvas, art[1])
    else:
        for rows, size in enumerate(theme.dice, 1):
            left = (len(art[1]) + rows - 1) // rows * (size + space) + space
            # A numeral needs a larger die than pips do.
            if left < width * (6 if isinstance(art[1][0], str) else 5) // 9:
                y = (theme.height + space - min(rows, len(art[1])) * (size + space)) // 2
                _add(canvas, 0, y, size, art[1], rows)
                yield left, height, canvas.fonts
        return
    yield left, height, canvas.fonts


def _centre(canvas: "Canvas", faces: "Sequence[object]") -> None:
    theme = canvas.theme
    rows = 1 if len(faces) < 3 else 2
    size, space = theme.dice[rows - 1], theme.gap // 2
    x = (theme.width + space - (len(faces) + rows - 1) // rows * (size + space)) // 2
    _add(canvas, x, (theme.height + space - rows * (size + space)) // 2, size, faces, rows)


def _add(
    canvas: "Canvas", x: int, y: int, size: int, faces: "Sequence[object]", rows: int = 1
) -> None:
    """Put dice in place of all that is on the canvas, a column at a time."""
    step = size + canvas.theme.gap // 2
    canvas.pieces.clear()
    for at, face in enumerate(faces):
        left, top = x + at // rows * step, y + at % rows * step
        canvas.picture(left, top, (size, size), "dice", face, canvas.theme.plain)
