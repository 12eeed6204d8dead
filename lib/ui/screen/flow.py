"""Words into lines, and lines into pages. A row is a line with its look: (text, font, colours)."""

from ui.screen.accents import compose


def tidy(text: str) -> str:
    """The text with one cell of the font for each of its characters."""
    return compose(text).replace("\t", " ").strip(" \n")


def wrap(text: str, columns: int) -> "list[str]":
    """Lines of at most `columns` letters. One that was broken at a space ends with that space."""
    lines = []
    for rest in text.split("\n"):
        rest = rest.strip(" ")
        while len(rest) > columns:
            space = rest.rfind(" ", 0, columns + 1)
            end = max(space, rest.rfind("-", 1, columns)) + 1 or columns
            lines.append(rest[:end])
            rest = rest[end:].lstrip(" ")
        if rest:
            lines.append(rest)
    return lines


def rows(text: str, width: int, font: "tuple[int, int]", colours: tuple) -> list:
    return [(line, font, colours) for line in wrap(text, width // font[0])]


def height_of(lines: list) -> int:
    height = 0
    for row in lines:
        height += row[1][1]
    return height


def paginate(above: list, lines: list, below: list, height: int) -> "list[list]":
    """Pages of `lines`, with `above` and `below` on every one if that leaves room for two more."""
    room = height - height_of(above + below)
    if room < height_of(lines[:2]):
        above, lines, below, room = [], above + lines + below, [], height
    pages: list[list] = [[]]
    for row in lines:
        if height_of(pages[-1]) + row[1][1] > room:
            pages.append([])
        pages[-1].append(row)
    return [above + page + below for page in pages]
