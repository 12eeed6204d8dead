"""Arranges an ordinary page: the art to one side, and the words in the room that it leaves."""

from ui.screen import edges, flow

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence
    from typing import Any

    from ui.screen.canvas import Canvas, Rows, Size


def lay_out(canvas: "Canvas", icon: str, number: int) -> None:
    """Add all that is on the screenful with this number."""
    left, height, pages = _arrange(canvas, icon)
    if len(pages) > 1 and canvas.page.spare_title:
        title, canvas.title, count = canvas.title, "", len(pages)
        left, height, pages = _arrange(canvas, icon)
        if len(pages) >= count:
            canvas.title = title
            left, height, pages = _arrange(canvas, icon)
    canvas.count, canvas.number = len(pages), number
    theme, art = canvas.theme, canvas.page.art
    if canvas.page.place:
        edges.add_place(canvas, canvas.page.place)
    flow.place(canvas, pages[number], left, 0, height)
    if art and art[0] == "card" and not left:
        # A card that gave its room to the words leaves its rank at the left edge.
        rank, font = art[1][:-1], theme.title_font
        y = canvas.free_place(0, (len(rank) * font[0], font[1]))
        if y is not None:
            canvas.text(0, y, font, rank, (theme.plain[1], 0))
    edges.add_edges(canvas)
    if icon and not number and (art or not left):
        edges.tuck(canvas, (theme.icons[1], theme.icons[1]), "icons", icon, canvas.tint)


def animate(canvas: "Canvas", art: "Sequence[Any]", frame: int) -> None:
    """Add one of the eight frames of tumbling dice or of a turning card. No result is in them."""
    if art[0] == "rolling":
        # The dice move in turn, so that a frame redraws only every other one.
        count, faces = art[1], []
        for die in range(count):
            faces.append("roll" + str(((frame + die % 2) // min(2, count) + 3 * die) % 8))
        _centre(canvas, faces)
    else:
        canvas.picture(0, 0, canvas.theme.card, "cards", "turn" + str(frame), canvas.theme.plain)


def _arrange(canvas: "Canvas", icon: str) -> "tuple[int, int, list[Rows]]":
    """Take the first layout that holds all the words, or else spread them over the last one.

    Returns the left edge and the height of the room for words, and their screenfuls.
    """
    for left, height, fonts in _layouts(canvas, icon):
        pages = flow.fit(canvas, canvas.width - left, height, fonts)
        if pages:
            return left, height, pages
    return left, height, flow.spread(canvas, canvas.width - left, height)


def _layouts(canvas: "Canvas", icon: str) -> "Iterator[tuple[int, int, Sequence[Size]]]":
    """Put the art on the canvas in each of its sizes in turn, the largest first.

    Yields the left edge and the height of the room for words, and the fonts for the headline.
    """
    theme, art, width = canvas.theme, canvas.page.art or ("",), canvas.width
    gap, space = theme.gap, theme.gap // 2
    height = theme.height - (gap if canvas.page.place else 0)
    fonts = (theme.numerals,) * (len(canvas.headline) < 3) + theme.fonts
    alone = not (canvas.headline or canvas.body)
    left = 0
    canvas.pieces.clear()
    if art[0] == "hand":
        size = theme.dice[2]
        y = (height - size) * 2 // 3 if alone else height - size - 2
        canvas.dice((width - len(art[1]) * (size + space)) // 2, y, size, art[1])
        height = y - 1
    elif art[0] == "bid":
        size, font, times = theme.dice[1], theme.fonts[0], str(art[1]) + "×"
        if alone:
            height -= size + gap
            x, y = width // 2 - len(times) * font[0], height + (size - font[1]) // 2
            canvas.dice(width // 2 + 2, height, size, art[2:])
        else:
            x, y = 0, (height - size - font[1]) // 2
            canvas.dice(0, y + font[1], size, art[2:])
            left = max(size, len(times) * font[0]) + gap
        canvas.text(x, y, font, times, canvas.tint)
    elif art[0] == "dice" and alone and not canvas.title:
        _centre(canvas, art[1])
    elif art[0] == "dice":
        for rows, size in enumerate(theme.dice, 1):
            left = (len(art[1]) + rows - 1) // rows * (size + space) + space
            if left < width * 5 // 9:
                canvas.pieces.clear()
                y = (theme.height + space - min(rows, len(art[1])) * (size + space)) // 2
                canvas.dice(0, y, size, art[1], rows)
                yield left, height, fonts
        return
    elif art[0] == "card":
        colours = theme.red_card if art[1][-1] in "HD" else theme.plain
        canvas.picture(0, 0, theme.card, "cards", art[1][:5], colours)  # Jokers look alike.
        yield theme.card[0] + gap, height, fonts
        canvas.pieces.clear()
    elif icon:
        size = theme.icons[0]
        canvas.picture(0, (height - size) // 2, (size, size), "icons", icon, canvas.tint)
        yield size + gap, height, fonts[:-1]  # An icon is not worth the smallest headline.
        canvas.pieces.clear()
    yield left, height, fonts


def _centre(canvas: "Canvas", faces: "Sequence[object]") -> None:
    theme = canvas.theme
    rows = 1 if len(faces) < 3 else 2
    size, space = theme.dice[rows - 1], theme.gap // 2
    x = (theme.width + space - (len(faces) + rows - 1) // rows * (size + space)) // 2
    canvas.dice(x, (theme.height + space - rows * (size + space)) // 2, size, faces, rows)
