"""Adds what goes round the edge: the hints, the bars for place and page, and small pictures."""

from micropython import const

from ui.letters import tidy

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.screen.canvas import Canvas, Colours, Size

_LOW_BATTERY = const(25)  # percent; above it, the corner beside dice or a card is left to the icon


def add_edges(canvas: "Canvas") -> None:
    """Add the hints, the bar that says which screenful this is, and the battery."""
    theme, battery = canvas.theme, canvas.battery
    if canvas.hints:
        _add_hints(canvas)
    if canvas.count > 1:
        thin = theme.gap // 4
        y, length = _thumb(theme.height, canvas.number, canvas.count)
        canvas.block(canvas.width, y, thin, length, canvas.tint[1])
        canvas.block(canvas.width + thin, 0, thin, theme.height, theme.track)
    if battery is not None and (battery < _LOW_BATTERY or not canvas.page.art):
        tuck(canvas, theme.battery, "battery", (battery + 12) // 25, theme.quiet)


def add_place(canvas: "Canvas", place: "tuple[int, int]") -> None:
    """Add the bar for the place in a list. It starts beside any art that reaches down to it."""
    theme = canvas.theme
    left, y, thin = 0, theme.height - theme.gap, theme.gap // 4
    for piece in canvas.pieces:
        if piece.y + piece.height > y:
            left = max(left, piece.x + piece.width + theme.gap)
    width = theme.width - theme.gap - left
    x, length = _thumb(width, place[0], place[1])
    canvas.block(left + x, y, length, 2 * thin, canvas.tint[1])
    canvas.block(left, y + 2 * thin, width, thin, theme.track)


def tuck(canvas: "Canvas", size: "Size", sheet: str, name: object, colours: "Colours") -> None:
    """Add a small picture at the right edge, if a place is free."""
    x = canvas.theme.width - canvas.theme.gap - size[0]
    y = canvas.free_place(x, size)
    if y is not None:
        canvas.picture(x, y, size, sheet, name, colours)


def _thumb(width: int, number: int, count: int) -> "tuple[int, int]":
    """Where the moving part of a bar starts, and how long it is."""
    length = max(width // count, 4)
    return (width - length) * number // max(1, count - 1), length


def _add_hints(canvas: "Canvas") -> None:
    """GO's word goes on a key in the middle, and each other hint at the end where its button is."""
    theme, page, tint = canvas.theme, canvas.page, canvas.tint
    left, go, right = canvas.hints
    if page.more and canvas.number < canvas.count - 1:
        go = tidy(page.more)
    if canvas.flipped:
        left, right = right, left
    font, mark, y = theme.small, theme.mark, theme.height
    size = (mark, font[1])
    spare = theme.width - len(left + go + right) * font[0] - 4 * mark
    inset = mark + min(3, spare // 4) if page.holds else 0
    start, end = inset + len(left) * font[0], theme.width - inset - len(right) * font[0]
    if go:
        width = len(go) * font[0]
        clear = min(theme.gap + mark, (end - start - width) // 2)
        x = min(max((theme.width - width) // 2, start + clear), end - clear - width)
        canvas.text(x, y, font, go, (tint[1], 0))
        canvas.picture(x - mark, y, size, "marks", "open", tint)
        canvas.picture(x + width, y, size, "marks", "close", tint)
    for text, x, edge in ((left, inset, 0), (right, end, theme.width - mark)):
        if text:
            canvas.text(x, y, font, text, theme.quiet)
            if page.holds:
                canvas.picture(edge, y, size, "marks", "hold", theme.quiet)
