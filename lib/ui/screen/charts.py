"""The showdown and the histogram: a headline above, and below it six faces or the hands.

They are seldom up, so this module is loaded only while one is.
"""

from ui.screen import trim
from ui.screen.flow import fit, paginate, place, rows, tidy
from ui.screen.layout import Layout
from ui.screen.pieces import Piece, block, text
from ui.screen.scene import Scene

# For each display: the height of the words above, a die among the counts, and one in a hand.
_SIZES = {"oled": (24, 12, 12), "tft": (44, 34, 22)}
_COUNT_FONTS = {"oled": (9, 15), "tft": (14, 26)}


def pages(layout: Layout, scene: Scene) -> "list[list[Piece]]":
    art = scene.art or ()
    tint = layout.tint(scene.accent)
    width = layout.width - layout.gap // 2
    title, headline, body = trim.words(scene)
    top = _SIZES[layout.folder][0]
    if not headline and len(title) * layout.title_font[0] <= width:
        top = layout.title_font[1] + 1
    box = (0, 0, width, top)
    above = fit(layout, (title, headline, ""), box, tint)[1]
    if len(above) > 1 and headline:
        above = fit(layout, ("", headline, ""), box, tint)[1]
        body = title + "\n" + body
    under = (0, top, width, layout.height - top)
    if art[0] == "bars":
        below = _bars(layout, art[1], under, tint)
    else:
        below = [_counts(layout, art[1], art[3], under, tint)] + _hands(layout, art, under, tint)
    lines = rows(body, width, layout.small, layout.quiet)
    if lines:
        below += [place(layout, page, under) for page in paginate([], lines, [], under[3])]
    both = [
        place(layout, above[at % len(above)], box) + below[at % len(below)]
        for at in range(max(len(above), len(below)))
    ]
    return trim.add(layout, scene, both, "", None)


def _die(layout: Layout, name: object, x: int, y: int, size: int, colours: tuple) -> Piece:
    return layout.picture("dice", name, x, y, (size, size), colours)


def _counts(layout: Layout, counts: tuple, stress: int, box: tuple, tint: tuple) -> "list[Piece]":
    """Each face above its count. With a face to stress, the others are hollow."""
    _, top, width, height = box
    size = _SIZES[layout.folder][1]
    font = _COUNT_FONTS[layout.folder]
    y = top + (height - size - font[1]) // 2
    pieces = []
    for face, count in enumerate(counts, 1):
        middle = width * (2 * face - 1) // 12
        name = face if stress in (0, face) else f"hollow{face}"
        colours = tint if face == stress else layout.plain
        pieces.append(_die(layout, name, middle - size // 2, y, size, colours))
        left = middle - len(str(count)) * font[0] // 2
        pieces.append(text(left, y + size, font, str(count), colours))
    return pieces


def _hands(layout: Layout, art: tuple, box: tuple, tint: tuple) -> "list[list[Piece]]":
    """A line for each hand, after its name. A name too long for that has the line above."""
    _, top, width, height = box
    size = _SIZES[layout.folder][2]
    font = layout.small
    lines_a_page = height // max(size, font[1])
    step = height // lines_a_page
    found: list[list[Piece]] = []
    line = lines_a_page
    for name, dice in art[2]:
        left = width - len(dice) * (size + 1)
        label = tidy(name)
        above = int(len(label) * font[0] > left)
        if line + above >= lines_a_page:
            found.append([])
            line = 0
        found[-1].append(
            text(0, top + line * step + (step - font[1]) // 2, font, label, layout.quiet)
        )
        y = top + (line + above) * step + (step - size) // 2
        for at, face in enumerate(dice):
            colours = tint if face == art[3] else layout.plain
            found[-1].append(_die(layout, face, left + at * (size + 1), y, size, colours))
        line += 1 + above
    return found


def _bars(layout: Layout, counts: tuple, box: tuple, tint: tuple) -> "list[list[Piece]]":
    """Bars that stand on their faces, and then pages with the numbers."""
    _, top, width, height = box
    size = _SIZES[layout.folder][2]
    floor = top + height - size - 2
    pieces = []
    for face, count in enumerate(counts, 1):
        x = width * (2 * face - 1) // 12 - size // 2
        pieces.append(_die(layout, face, x, floor + 1, size, layout.plain))
        tall = (floor - top) * count // max(1, max(counts))
        if count:
            pieces.append(block(x, floor - max(1, tall), size, max(1, tall), tint[1]))
    numbers = []
    for at, count in enumerate(counts):
        x, y = at % 3 * width // 3, top + (at // 3 * 2 + 1) * height // 4
        numbers.append(_die(layout, at + 1, x, y - size // 2, size, layout.plain))
        font = layout.small
        numbers.append(text(x + size + 2, y - font[1] // 2, font, str(count), layout.plain))
    return [pieces, numbers]
