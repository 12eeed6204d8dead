"""Arranges a showdown or a histogram: the title and headline above, and the figures below."""

from ui.letters import tidy
from ui.screen import layout

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from ui.screen.layout import Canvas, Rows

    Hands = Sequence[tuple[str, Sequence[int]]]


def lay_out(canvas: "Canvas", art: "Sequence[Any]", number: "int | None") -> None:
    """Add one screenful. With no number, it is that of the hand in focus, or else the first.

    The first figure and the body come first, either way round, and then the other figures.
    The body of a bid that has been judged has its count, and so replaces the six counts.
    """
    theme, page = canvas.theme, canvas.page
    top = theme.chart[0]
    if not canvas.headline and len(canvas.title) * theme.title_font[0] <= canvas.width:
        top = theme.title_font[1] + 1
    height = theme.height - top
    above, notes = _words(canvas, top)
    places = _places(canvas, art[2], height) if art[0] == "showdown" else []
    figures = 2 if art[0] == "bars" else places[-1][0] + 1 if places else 1
    extra = len(notes) - bool(places and notes and art[3] and page.body_first)
    if number is None:
        number = 0 if page.focus is None else extra + places[page.focus][0]
    canvas.count, canvas.number = max(len(above), figures + extra), number
    layout.place(canvas, above[number % len(above)], 0, 0, top)
    number %= figures + extra
    note = number if page.body_first else number - 1
    figure = max(0, number - extra)
    if 0 <= note < len(notes):
        layout.place(canvas, notes[note], 0, top, height)
    elif art[0] == "bars":
        from ui.screen import bars

        (bars.add_numbers if figure else bars.add_bars)(canvas, art[1], art[2], top)
    elif figure:
        size = theme.chart[2]
        for (name, faces), place in zip(art[2], places):
            if place[0] == figure:
                canvas.text(0, top + place[1], theme.small, tidy(name), theme.quiet)
                for at, die in enumerate(faces, -len(faces)):
                    x = canvas.width + at * (size + 1)
                    _add_die(canvas, x, top + place[2], size, die, art[3:])
    else:
        _add_counts(canvas, art[1], top, art[3])
    layout.add_edges(canvas)


def _words(canvas: "Canvas", top: int) -> "tuple[list[Rows], list[Rows]]":
    """The screenfuls of the words above the figures, and those of the body."""
    theme, width, headline, body = canvas.theme, canvas.width, canvas.headline, canvas.body
    fonts = theme.fonts + (theme.small,)
    canvas.body = ""
    if top < 2 * fonts[1][1]:  # There is no room for two large rows.
        canvas.headline = headline.replace("\n", " · ")
    above = layout.fit(canvas, width, top, fonts)
    if headline and not above:  # The headline has to stay in view, so the title joins the body.
        body = canvas.title + "\n" + body
        canvas.title, canvas.headline = "", headline
        above = layout.fit(canvas, width, top, fonts)
    rows = layout.wrap(body, width, theme.small, theme.quiet)
    return above or layout.spread(canvas, width, top), layout.paginate(
        [], rows, [], theme.height - top
    )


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
