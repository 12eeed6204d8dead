"""Arranges a page: the art to one side, the words in the room that it leaves, and the edges."""

from collections import namedtuple

from micropython import const

from ui.page import HINT_LETTERS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator, Sequence
    from typing import Any, NamedTuple

    from ui.page import Page
    from ui.screen.theme import Colours, Size, Theme

    Rows = list[tuple[str, Size, Colours, bool]]  # The last says that a row keeps to the top.
    Rooms = Iterator[tuple[int, int, Sequence[Size]]]
    Layouts = Callable[["Canvas", Sequence[Any]], Rooms]

    class Piece(NamedTuple):
        x: int
        y: int
        width: int
        height: int
        font: Size | None  # Only a line of text has one.
        sheet: str  # Only a picture has one. Its file is in the theme's folder, by height.
        colours: Colours
        content: Any  # the words, the picture's name, or a block's own bitmap if it has one

else:
    Piece = namedtuple("Piece", "x y width height font sheet colours content")

_LOW_BATTERY = const(25)  # Above this percentage, the corner beside dice or a card is the icon's.


class Canvas:
    """A page's words as the fonts can show them, and the pieces placed so far. None overlap."""

    count = 1  # how many screenfuls the page needs
    number = 0  # which of them this is
    icon = ""  # the page's, if the display has it

    def __init__(self, theme: "Theme", page: "Page", flipped: bool, battery: "int | None") -> None:
        self.theme, self.page, self.flipped, self.battery = theme, page, flipped, battery
        self.pieces: list[Piece] = []
        self.width = theme.width - theme.gap // 2  # The page bar runs down the right edge.
        self.title, self.headline = tidy(page.title), tidy(page.headline)
        self.height = theme.height - (theme.gap if page.place else 0)
        self.fonts = (theme.numerals,) * (len(self.headline) < 3) + theme.fonts
        self.hints, body = list(map(tidy, page.hints)), page.body
        if len("".join(self.hints)) > HINT_LETTERS:
            body += "\n" + " · ".join(self.hints)
            self.hints = []
        self.body = tidy(body)
        self.tint = theme.tint(page.accent) if theme.tint else theme.plain

    def text(self, x: int, y: int, font: "Size", text: str, colours: "Colours") -> None:
        """Add a line. A space at its end takes no room."""
        width = len(text.rstrip(" ")) * font[0]
        self.pieces.append(Piece(x, y, width, font[1], font, "", colours, text))

    def picture(
        self, x: int, y: int, size: "Size", sheet: str, name: object, colours: "Colours"
    ) -> None:
        self.pieces.append(Piece(x, y, size[0], size[1], None, sheet, colours, str(name)))

    def block(self, x: int, y: int, width: int, height: int, colour: int) -> None:
        self.pieces.append(Piece(x, y, width, height, None, "", (colour,), None))

    def free_place(self, x: int, size: "Size") -> "int | None":
        """The y at which something small is clear of all else: at the top, below it, or low."""
        theme = self.theme
        for y in (0, theme.title_font[1], theme.height - theme.gap - size[1]):
            for piece in self.pieces:
                if -piece.width <= piece.x - x <= size[0] and -piece.height < piece.y - y < size[1]:
                    break
            else:
                return y
        return None


def lay_out(
    canvas: Canvas, art: "Sequence[Any]", number: "int | None", layouts: "Layouts | None" = None
) -> None:
    """Add all that is on one screenful. Art brings its own `layouts`."""
    theme, icon = canvas.theme, canvas.icon
    number, layouts = number or 0, layouts or _layouts
    title, listed = canvas.title, ""
    # All who owe must be on the first screenful, since a table seldom waits for the second.
    for form in map(tidy, canvas.page.forms or ("",)):
        if listed:
            canvas.headline = canvas.headline.replace(listed, form)
            canvas.body = canvas.body.replace(listed, form)
        canvas.title, listed = title, form
        left, height, pages = _arrange(canvas, art, layouts)
        if len(pages) > 1 and canvas.page.spare_title:
            canvas.title, count = "", len(pages)
            left, height, pages = _arrange(canvas, art, layouts)
            if len(pages) >= count and not form:
                canvas.title = title
                left, height, pages = _arrange(canvas, art, layouts)
        if len(pages) == 1 or _has(pages[0], form):
            break
    else:
        canvas.title, canvas.body = "", canvas.body + "\n" + canvas.title
        left, height, pages = _arrange(canvas, art, layouts)
    canvas.count, canvas.number = len(pages), number
    if canvas.page.place:
        _add_place(canvas, canvas.page.place)
    place(canvas, pages[number], left, 0, height)
    add_edges(canvas)
    if icon and not number and (art[0] or not left):
        _tuck(canvas, (theme.icons[1], theme.icons[1]), "icons", icon, canvas.tint)


def _has(rows: "Rows", text: str) -> bool:
    """Whether the text is among these rows, however it has been broken or joined."""
    shown = ""
    for row in rows:
        shown += row[0]
    return "".join(text.replace(":", "").split()) in "".join(shown.replace(":", "").split())


def _arrange(
    canvas: Canvas, art: "Sequence[Any]", layouts: "Layouts"
) -> "tuple[int, int, list[Rows]]":
    """Take the first layout that holds all the words, or else spread them over the last one.

    Returns the left edge and the height of the room for words, and their screenfuls.
    """
    for left, height, fonts in layouts(canvas, art):
        pages = fit(canvas, canvas.width - left, height, fonts)
        if pages:
            return left, height, pages
    return left, height, spread(canvas, canvas.width - left, height)


def _layouts(canvas: Canvas, art: "Sequence[Any]") -> "Rooms":
    """Put the icon on the canvas, and then leave all the room to the words.

    Yields the left edge and the height of the room for words, and the fonts for the headline.
    """
    theme, icon, height = canvas.theme, canvas.icon, canvas.height
    canvas.pieces.clear()
    if icon:
        size = theme.icons[0]
        canvas.picture(0, (height - size) // 2, (size, size), "icons", icon, canvas.tint)
        # An icon is not worth the smallest headline.
        yield size + theme.gap, height, canvas.fonts[:-1]
    canvas.pieces.clear()
    yield 0, height, canvas.fonts


# Words are broken into rows, and rows into screenfuls.


def tidy(text: str) -> str:
    """The text with one cell for each letter: no emoji or tabs, and accents joined on."""
    data = text.encode()
    if len(data) > len(text) and max(data) > 0xE1:  # In UTF-8 no Latin letter has such a byte.
        from emoji import without_emoji

        text = without_emoji(text)
    if b"\xcc" in data:  # Only the combining accents begin with this byte.
        from ui.accents import compose

        text = compose(text)
    return text.replace("\t", " ").strip(" \n")


def wrap(text: str, width: int, font: "Size", colours: "Colours", top: bool = False) -> "Rows":
    """Rows that are at most `width` pixels wide. One that was broken at a space ends with it."""
    columns = width // font[0]
    rows = []
    for rest in text.split("\n"):
        rest = rest.strip(" ")
        while rest:
            end = len(rest)
            if end > columns:
                end = max(rest.rfind(" ", 0, columns + 1), rest.rfind("-", 1, columns)) + 1
                end = end or columns
                # These are slices because CircuitPython keeps each letter that an index gives.
                while end > 1 and rest[end - 1 : end] != " " and rest[end : end + 1] in ",.:;!?":
                    end -= 1  # No row begins with a stop.
            rows.append((rest[:end], font, colours, top))
            rest = rest[end:].lstrip(" ")
    return rows


def _height(rows: "Rows") -> int:
    height = 0
    for row in rows:
        height += row[1][1]
    return height


def fit(canvas: Canvas, width: int, height: int, fonts: "Sequence[Size]") -> "list[Rows]":
    """One screenful, with the headline in the first font that fits, or none if no font does."""
    theme = canvas.theme
    title = wrap(canvas.title, width, theme.title_font, canvas.tint, True)
    body = wrap(canvas.body, width, theme.small, theme.quiet)
    height -= _height(title + body)
    longest = max(map(len, canvas.headline.replace("\n", " ").split(" ")))
    for font in fonts:
        if longest * font[0] <= width:
            headline = _headline(canvas, width, height, font)
            if _height(headline) <= height:
                return [title + headline + body]
    return []


def spread(canvas: Canvas, width: int, height: int) -> "list[Rows]":
    """As many screenfuls as the words need. A headline that leaves room is on every one."""
    theme, headline = canvas.theme, canvas.headline
    pages = fit(canvas, width, height, (theme.small,))
    if pages:
        return pages
    title = wrap(canvas.title, width, theme.title_font, canvas.tint, True)
    body = wrap(canvas.body, width, theme.small, theme.quiet)
    head = title + _headline(canvas, width, 0, theme.fonts[-1])
    if canvas.page.forms and _height(head) > height:
        head = title + _headline(canvas, width, 0, theme.small)
    if not headline:
        return paginate(title, body, [], height)
    if _height(head + body[:1]) <= height:
        return paginate(head, body, [], height, 1)
    if _height(head) <= height:
        pages = [head]
    else:
        # Names stand above their amount, so that no screenful has one without the other.
        is_list = "\n" in headline and ": " in headline
        for group in headline.split("\n") if is_list else (headline,):
            names, _, amount = (group.replace(": ", ":\n") if is_list else group).rpartition("\n")
            below = wrap(amount, width, theme.small, theme.plain)
            pages += paginate(title, wrap(names, width, theme.small, theme.plain), below, height)
    return pages + paginate([], body, [], height)


def paginate(
    above: "Rows", rows: "Rows", below: "Rows", height: int, least: int = 2
) -> "list[Rows]":
    """Screenfuls of `rows`, with `above` and `below` on each if that leaves room for `least`."""
    if not rows or _height(above + below + rows[:least]) > height:
        above, rows, below = [], above + rows + below, []
    pages, rest = [], list(rows)
    while rest:
        page = above + [rest.pop(0)]
        while rest and _height(page + below) + rest[0][1][1] <= height:
            page.append(rest.pop(0))
        page[-1] = (page[-1][0].rstrip(" "),) + page[-1][1:]  # No row here continues this one.
        pages.append(page + below)
    return pages


def place(canvas: Canvas, rows: "Rows", x: int, y: int, height: int) -> None:
    """Add rows to the canvas. Beside art they start at `x`, and at an `x` of 0 they are centred."""
    spare = height - _height(rows)
    leading = min(canvas.theme.gap // 2, spare // (len(rows) + 1))
    spare -= leading * (len(rows) - 1)
    for text, font, colours, top in rows:
        if not top:
            y += spare // 2
            spare = 0
        left = x or (canvas.width - len(text.rstrip(" ")) * font[0]) // 2
        canvas.text(left, y, font, text, colours)
        y += font[1] + leading


def _headline(canvas: Canvas, width: int, height: int, font: "Size") -> "Rows":
    """The headline's rows. If they are too tall, the page's joint may make one row of them."""
    rows = wrap(canvas.headline, width, font, canvas.theme.plain)
    if canvas.page.joint and len(rows) * font[1] > height:
        joined = canvas.headline.replace("\n", canvas.page.joint)
        if len(joined) * font[0] <= width:
            return wrap(joined, width, font, canvas.theme.plain)
    return rows


# Hints, bars and small pictures go round the edge.


def add_edges(canvas: Canvas) -> None:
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
        _tuck(canvas, theme.battery, "battery", (battery + 12) // 25, theme.quiet)


def _add_place(canvas: Canvas, place: "tuple[int, int]") -> None:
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


def _tuck(canvas: Canvas, size: "Size", sheet: str, name: object, colours: "Colours") -> None:
    """Add a small picture at the right edge, if a place is free."""
    x = canvas.theme.width - canvas.theme.gap - size[0]
    y = canvas.free_place(x, size)
    if y is not None:
        canvas.picture(x, y, size, sheet, name, colours)


def _thumb(width: int, number: int, count: int) -> "tuple[int, int]":
    """Where the moving part of a bar starts, and how long it is."""
    length = max(width // count, 4)
    return (width - length) * number // max(1, count - 1), length


def _add_hints(canvas: Canvas) -> None:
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
