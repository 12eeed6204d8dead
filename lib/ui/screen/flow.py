"""Breaks words into rows, and rows into screenfuls."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from ui.screen.canvas import Canvas, Colours, Rows, Size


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
                while end > 1 and rest[end - 1] != " " and rest[end] in ",.:;!?":
                    end -= 1  # No row begins with a stop.
            rows.append((rest[:end], font, colours, top))
            rest = rest[end:].lstrip(" ")
    return rows


def height_of(rows: "Rows") -> int:
    height = 0
    for row in rows:
        height += row[1][1]
    return height


def fit(canvas: "Canvas", width: int, height: int, fonts: "Sequence[Size]") -> "list[Rows]":
    """One screenful, with the headline in the first font that fits, or none if no font does."""
    theme = canvas.theme
    title = wrap(canvas.title, width, theme.title_font, canvas.tint, True)
    body = wrap(canvas.body, width, theme.small, theme.quiet)
    height -= height_of(title + body)
    longest = max(map(len, canvas.headline.replace("\n", " ").split(" ")))
    for font in fonts:
        if longest * font[0] <= width:
            headline = _headline(canvas, width, height, font)
            if height_of(headline) <= height:
                return [title + headline + body]
    return []


def spread(canvas: "Canvas", width: int, height: int) -> "list[Rows]":
    """As many screenfuls as the words need. A headline that leaves room is on every one."""
    theme, headline = canvas.theme, canvas.headline
    pages = fit(canvas, width, height, (theme.small,))
    if pages:
        return pages
    title = wrap(canvas.title, width, theme.title_font, canvas.tint, True)
    body = wrap(canvas.body, width, theme.small, theme.quiet)
    head = title + _headline(canvas, width, 0, theme.fonts[-1])
    if not headline:
        return paginate(title, body, [], height)
    if height_of(head + body[:1]) <= height:
        return paginate(head, body, [], height, 1)
    if height_of(head) <= height:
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
    if not rows or height_of(above + below + rows[:least]) > height:
        above, rows, below = [], above + rows + below, []
    pages, rest = [], list(rows)
    while rest:
        page = above + [rest.pop(0)]
        while rest and height_of(page + below) + rest[0][1][1] <= height:
            page.append(rest.pop(0))
        page[-1] = (page[-1][0].rstrip(" "),) + page[-1][1:]  # No row here continues this one.
        pages.append(page + below)
    return pages


def place(canvas: "Canvas", rows: "Rows", x: int, y: int, height: int) -> None:
    """Add rows to the canvas. Beside art they start at `x`, and at an `x` of 0 they are centred."""
    spare = height - height_of(rows)
    leading = min(canvas.theme.gap // 2, spare // (len(rows) + 1))
    spare -= leading * (len(rows) - 1)
    for text, font, colours, top in rows:
        if not top:
            y += spare // 2
            spare = 0
        left = x or (canvas.width - len(text.rstrip(" ")) * font[0]) // 2
        canvas.text(left, y, font, text, colours)
        y += font[1] + leading


def _headline(canvas: "Canvas", width: int, height: int, font: "Size") -> "Rows":
    """The headline's rows. If they are too tall, the page's joint may make one row of them."""
    rows = wrap(canvas.headline, width, font, canvas.theme.plain)
    if canvas.page.joint and len(rows) * font[1] > height:
        joined = canvas.headline.replace("\n", canvas.page.joint)
        if len(joined) * font[0] <= width:
            return wrap(joined, width, font, canvas.theme.plain)
    return rows
