"""What a showdown and a histogram share: the title and headline above, and the figures below."""

from ui.screen import layout

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.screen.layout import Canvas, Rows


def words(canvas: "Canvas") -> "tuple[int, list[Rows], list[Rows]]":
    """Where the figures begin, the screenfuls of the words above them, and those of the body."""
    theme, width, headline, body = canvas.theme, canvas.width, canvas.headline, canvas.body
    top = theme.chart[0]
    if not headline and len(canvas.title) * theme.title_font[0] <= width:
        top = theme.title_font[1] + 1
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
    notes = layout.paginate([], rows, [], theme.height - top)
    return top, above or layout.spread(canvas, width, top), notes


def place(
    canvas: "Canvas", top: int, above: "list[Rows]", notes: "list[Rows]", count: int, number: int
) -> "int | None":
    """Add the words of one of `count` screenfuls. Where they leave room, it returns which is due.

    The first figure and the body come first, either way round, and then the other figures.
    """
    canvas.count, canvas.number = max(len(above), count), number
    layout.place(canvas, above[number % len(above)], 0, 0, top)
    number %= count
    note = number if canvas.page.body_first else number - 1
    if 0 <= note < len(notes):
        layout.place(canvas, notes[note], 0, top, canvas.theme.height - top)
        return None
    return number
