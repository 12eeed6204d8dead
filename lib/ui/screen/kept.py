"""Arranges the row in which dice are kept. Only a game that keeps dice loads this."""

from ui.screen import layout

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from ui.screen.layout import Canvas, Rooms


def _layouts(canvas: "Canvas", art: "Sequence[Any]") -> "Rooms":
    """Put the row on the canvas with a bar under the cursor, and yield the room above it."""
    yield 0, _add(canvas, *art[1:]), canvas.theme.fonts[1:]


def lay_out(canvas: "Canvas", art: "Sequence[Any]", number: int, faces: "Sequence[str]") -> None:
    """Add one screenful, or a frame of a tumble, whose `faces` stand in for the dice that move."""
    if art[0] == "rolling":
        names = [name or faces[at] for at, name in enumerate(art[3])]
        _add(canvas, names, [at for at, name in enumerate(art[3]) if name], None)
    else:
        layout.lay_out(canvas, art, number, _layouts)


def _add(canvas: "Canvas", names: "Sequence[Any]", kept: "Sequence[int]", choice: object) -> int:
    """A kept die is solid, raised and in the seat's colour. The row's upper edge is returned."""
    theme, tint = canvas.theme, canvas.tint
    size, space = theme.kept, theme.gap // 2
    step = min(size + theme.gap, canvas.width // len(names))
    x, y = (canvas.width - step * (len(names) - 1) - size) // 2, theme.height - size - 2 * space - 1
    canvas.pieces.clear()
    for at, name in enumerate(names):
        has_pips, colours = isinstance(name, int), theme.plain
        if at in kept:  # An outline becomes solid when its colours change places.
            colours = tint if has_pips else (tint[1], 0) + tint[3:] + tint[2:3]
        elif has_pips:
            name = "hollow" + str(name)
        canvas.picture(x, y - space * (at in kept), (size, size), "dice", name, colours)
        if at == choice:
            canvas.block(x, y + size + space // 2, size, space + 1, theme.plain[1])
        x += step
    return y - space
