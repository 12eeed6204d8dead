"""Arranges a page with a QR code, which takes the display's whole height."""

from ui.screen.layout import Piece, tidy, wrap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from ui.screen.layout import Canvas


def lay_out(canvas: "Canvas", art: "Sequence[Any]", number: "int | None") -> None:
    """Beside the code, labels and values take turns. The hints go below them if they fit."""
    theme, side = canvas.theme, art[1].height
    canvas.pieces.append(Piece(0, 0, side, side, None, "", (0, 0xFFFFFF), art[1]))
    font, x, y = theme.title_font, side + theme.gap // 2, 0
    width = theme.width - x
    for at, line in enumerate(tidy(canvas.page.body).split("\n")):
        for text, _, colours, _ in wrap(line, width, font, (theme.quiet, theme.plain)[at % 2]):
            canvas.text(x, y, font, text, colours)
            y += font[1]
        y += at % 2 * theme.gap
    hints = [tidy(hint) for hint in canvas.page.hints if hint]
    top = side - len(hints) * font[1]
    if y <= top and all(len(hint) * font[0] <= width for hint in hints):
        for at, hint in enumerate(hints):
            canvas.text(x, top + at * font[1], font, hint, canvas.tint)
