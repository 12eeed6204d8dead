"""Words into lines, and lines into pages.

A row is a line with its look: (text, font, colours, whether it keeps to the top of its box).
"""

from micropython import const

from ui.screen.pieces import Piece, text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.screen.pieces import Box, Colours, Size
    from ui.screen.theme import Theme

    Rows = list[tuple[str, Size, Colours, bool]]

# What makes one arrangement worse than another. A smaller headline and a longer title cost 1.
_PAGE_COST = const(10)
_BROKEN_WORD_COST = const(20)
_NEVER_FIRST = const(",.:;!?")


def tidy(words: str) -> str:
    """The text with one cell of the font for each of its characters."""
    data = words.encode()
    if len(data) > len(words) and max(data) > 0xE1:  # In UTF-8 no Latin letter has such a byte.
        from emoji import without_emoji

        words = without_emoji(words)
    if b"\xcc" in data:  # The combining marks, and nothing else, begin with this byte.
        from ui.screen.accents import compose

        words = compose(words)
    return words.replace("\t", " ").strip(" \n")


def wrap(words: str, columns: int) -> "list[str]":
    """Lines of at most `columns` letters. One that was broken at a space ends with that space."""
    lines = []
    for rest in words.split("\n"):
        rest = rest.strip(" ")
        while len(rest) > columns:
            space = rest.rfind(" ", 0, columns + 1)
            end = max(space, rest.rfind("-", 1, columns)) + 1 or columns
            while end > 1 and rest[end - 1] != " " and rest[end] in _NEVER_FIRST:
                end -= 1
            lines.append(rest[:end])
            rest = rest[end:].lstrip(" ")
        if rest:
            lines.append(rest)
    return lines


def rows(words: str, width: int, font: "Size", colours: "Colours", at_top: bool = False) -> "Rows":
    return [(line, font, colours, at_top) for line in wrap(words, width // font[0])]


def height_of(lines: "Rows") -> int:
    height = 0
    for row in lines:
        height += row[1][1]
    return height


def paginate(
    above: "Rows", lines: "Rows", below: "Rows", height: int, least: int = 2
) -> "list[Rows]":
    """Pages of `lines`, with `above` and `below` on each if that leaves room for `least` more."""
    room = height - height_of(above + below)
    if room < height_of(lines[:least]):
        above, lines, below, room = [], above + lines + below, [], height
    pages: list[Rows] = [[]]
    for row in lines:
        if height_of(pages[-1]) + row[1][1] > room:
            last = pages[-1].pop()
            pages[-1].append((last[0].rstrip(" "),) + last[1:])  # nothing follows on this page
            pages.append([])
        pages[-1].append(row)
    return [above + page + below for page in pages]


def fit(
    theme: "Theme", words: "tuple[str, str, str]", box: "Box", tint: "Colours", joint: str = ""
) -> "tuple[int, list[Rows]]":
    """Pages of rows for a box, and their cost, which is 0 for one page with a large headline.

    The headline takes the largest font that leaves room for the body, on one line if need be. If
    none does, it stands on every page of the body.
    """
    width, height = box[2:]
    title = rows(words[0], width, theme.title_font, tint, True)
    body = rows(words[2], width, theme.small, theme.quiet)
    fonts = theme.headline_fonts(words[1])
    longest = max(map(len, words[1].replace("\n", " ").split(" ")))
    whole = [font for font in fonts if longest * font[0] <= width]
    cost = len(title[1:]) + (0 if whole else _BROKEN_WORD_COST)
    forms = [words[1]]
    if joint and "\n" in words[1]:
        forms.append(words[1].replace("\n", joint))
    room = height - height_of(title + body)
    heads = []
    for font in whole or fonts[-1:]:
        for form in forms:
            headline = rows(form, width, font, theme.plain)
            if form is not words[1] and len(headline) > 1:
                continue
            if height_of(headline) <= room:
                return cost + (fonts.index(font) if headline else 0), [title + headline + body]
            heads.append(title + headline)
    head = min(heads, key=height_of)
    if body and height_of(head) <= height:
        if words[1] and height_of(head + body[:1]) > height:
            pages = [head] + paginate([], body, [], height)
        else:
            pages = paginate(head, body, [], height, 1 if words[1] else 2)
        return cost + len(fonts) + _PAGE_COST * len(pages[1:]), pages
    # Names above an amount, or several lines of "names: amount". A page has both.
    pages = []
    for group in words[1].split("\n") if ": " in words[1] else words[1:2]:
        names, _, amount = group.replace(": ", ":\n").rpartition("\n")
        below = rows(amount, width, fonts[-1], theme.plain)
        pages += paginate(title, rows(names, width, fonts[-1], theme.plain), below, height)
    if body:
        pages += paginate([], body, [], height)
    return cost + _PAGE_COST * len(pages), pages


def place(theme: "Theme", page: "Rows", box: "Box") -> "list[Piece]":
    """Rows in a box: ranged left beside art, or else centred."""
    x, y, width, height = box
    spare = height - height_of(page)
    leading = min(theme.gap // 2, spare // (len(page) + 1))
    spare -= leading * len(page[1:])
    pieces = []
    for line, font, colours, at_top in page:
        if not at_top:
            y += spare // 2
            spare = 0
        left = x or (width - len(line.rstrip(" ")) * font[0]) // 2
        pieces.append(text(left, y, font, line, colours))
        y += font[1] + leading
    return pieces
