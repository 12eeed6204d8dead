"""Arranges a showdown: the count of each face, and then the hands."""

from ui.screen import charts, layout
from ui.screen.layout import tidy

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from ui.screen.layout import Canvas

    Hands = Sequence[tuple[str, Sequence[int]]]


def lay_out(canvas: "Canvas", art: "Sequence[Any]", number: "int | None") -> None:
    """Add one screenful. With no number, it is that of the hand in focus, or else the first.

    The body of a bid that has been judged has its count, and so replaces the six counts.
    """
    theme, page = canvas.theme, canvas.page
    top, above, notes = charts.words(canvas)
    places = _places(canvas, art[2], theme.height - top)
    figures = places[-1][0] + 1 if places else 1
    extra = len(notes) - bool(places and notes and art[3] and page.body_first)
    if number is None:
        number = 0 if page.focus is None else extra + places[page.focus][0]
    number = charts.place(canvas, top, above, notes, figures + extra, number)
    if number is not None and number > extra:
        size = theme.chart[2]
        for (name, faces), place in zip(art[2], places):
            if place[0] == number - extra:
                canvas.text(0, top + place[1], theme.small, tidy(name), theme.quiet)
                for at, die in enumerate(faces, -len(faces)):
                    x = canvas.width + at * (size + 1)
                    _add_die(canvas, x, top + place[2], size, die, art[3:])
    elif number is not None:
        _add_counts(canvas, art[1], top, art[3])
    layout.add_edges(canvas)


def _places(canvas: "Canvas", hands: "Hands", height: int) -> "list[tuple[int, int, int]]":
    """For each hand: the number of its figure, and how far down its name and its dice are."""
    size, font = canvas.theme.chart[2], canvas.theme.small
    rows = height // size
    step = height // rows
    places, figure, row = [], 0, rows
    for name, faces in hands:
        # A name that is too long to share a row with its dice has the row above them.
        extra = int(len(tidy(name)) * font[0] + len(faces) * (size + 1) > canvas.width)
        if row + extra >= rows:
            figure, row = figure + 1, 0
        y = row * step
        places.append((figure, y + (step - font[1]) // 2, y + extra * step + (step - size) // 2))
        row += 1 + extra
    return places


def _add_die(canvas: "Canvas", x: int, y: int, size: int, die: int, faces: "Sequence[int]") -> None:
    """It is hollow unless it is one of the `faces` that counted, or those are unknown, as 0."""
    name = die if die in faces or 0 in faces else "hollow" + str(die)
    colours = canvas.tint if die in faces else canvas.theme.plain
    canvas.picture(x, y, (size, size), "dice", name, colours)


def _add_counts(canvas: "Canvas", counts: "Sequence[int]", top: int, face: int) -> None:
    """Add each face above its count. If `face` is not 0, all the others are hollow."""
    theme = canvas.theme
    size, font = theme.chart[1], theme.fonts[1]
    y = (top + theme.height - size - font[1] + 1) // 2
    for die, count in enumerate(counts, 1):
        middle = canvas.width * (2 * die - 1) // 12
        _add_die(canvas, middle - size // 2, y, size, die, (face,))
        colours = canvas.tint if die == face else theme.plain
        canvas.text(middle - len(str(count)) * font[0] // 2, y + size, font, str(count), colours)
