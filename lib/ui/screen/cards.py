"""Arranges a playing card. A game without cards never loads this."""

from ui.screen import layout

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from ui.screen.layout import Canvas, Rooms


def lay_out(canvas: "Canvas", art: "Sequence[Any]", number: "int | None") -> None:
    """Add one screenful, or one frame of a card that turns."""
    theme = canvas.theme
    if art[0] == "turning":
        canvas.picture(0, 0, theme.card, "cards", "turn" + str(number or 0), theme.plain)
        return
    layout.lay_out(canvas, art, number, _layouts)
    if not canvas.pieces or canvas.pieces[0].sheet != "cards":
        # A card that gave its room to the words leaves its rank at the left edge.
        rank, font = art[1][:-1], theme.title_font
        y = canvas.free_place(0, (len(rank) * font[0], font[1]))
        if y is not None:
            canvas.text(0, y, font, rank, (theme.plain[1], 0))


def _layouts(canvas: "Canvas", art: "Sequence[Any]") -> "Rooms":
    """Yield the room beside the card, and then the room that there is without it."""
    theme = canvas.theme
    colours = theme.red_card if art[1][-1] in "HD" else theme.plain
    canvas.pieces.clear()
    canvas.picture(0, 0, theme.card, "cards", art[1][:5], colours)  # Jokers look alike.
    yield theme.card[0] + theme.gap, canvas.height, canvas.fonts
    canvas.pieces.clear()
    yield 0, canvas.height, canvas.fonts
