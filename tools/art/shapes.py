"""Dice that are not six-sided: an outline for each shape, the digits for it, and a coin."""

import math

from PIL import Image

from art.cards import RANKS, UNDERLINED
from art.dice import ROLL_FRAMES
from art.pen import BLACK, WHITE, Pen, Point
from art.strokes import draw


def _regular(corners: int, reach: float = 0.5, down: float = 0.5) -> list[Point]:
    turns = [corner * math.tau / corners for corner in range(corners)]
    return [(0.5 + reach * math.sin(turn), down - reach * math.cos(turn)) for turn in turns]


# Each in a square of 1 by 1, with room in the middle for its longest number.
OUTLINES = {
    4: [(0.5, 0), (0.72, 0.24), (1, 0.88), (0, 0.88), (0.28, 0.24)],
    8: [(0.5, 0), (0.96, 0.5), (0.5, 1), (0.04, 0.5)],
    10: [(0.5, 0), (1, 0.42), (1, 0.68), (0.5, 1), (0, 0.68), (0, 0.42)],
    12: _regular(5, 0.525, 0.54),
    20: _regular(6),
    100: _regular(10, 0.525),
    2: _regular(60),
}
# Heads and tails, on the grid of 16 by 16 of strokes.py.
COIN = (
    "disc 8 6.2 2.4; disc 8 11.6 3.6 2.4",
    "shape 8 3 9.3 6.4 12.9 6.6 10.1 8.9 11 12.4 8 10.4 5 12.4 5.9 8.9 3.1 6.6 6.7 6.4",
)
_DIGITS = {digit: RANKS[digit] for digit in "23456789"} | {
    "0": "arc 2.6 8 8 4.2 6.6 0 360",
    "1": "line 2.6 5 3.8 9 1.4 9 14.6",
}
# Where strokes would blur, a digit is the rows of its pixels, with the left one in the high bit.
_PIXELS = {
    15: (3, "75557 26227 71747 71717 55711 74717 74757 71122 75757 75717"),
    19: (4, "6999996 2622227 691248f e11611e 999f111 f8e1196 688e996 f112444 6996996 6997116"),
}


def outline(size: int, sides: int, turn: float = 0) -> Pen:
    """A turned one is drawn smaller, to stay inside its square."""
    pen, width = Pen((size, size)), max(1.1, size / 22)
    scale, cos, sin = (size - width) * (0.8 if turn else 1), math.cos(turn), math.sin(turn)
    points = [(x - 0.5, y - 0.5) for x, y in OUTLINES[sides]]
    if sides == 2 and turn:  # A coin spins, and is seen nearly on edge.
        points = [(x / 3, y) for x, y in points]
    points = [
        (size / 2 + scale * (x * cos - y * sin), size / 2 + scale * (x * sin + y * cos))
        for x, y in points
    ]
    pen.line(width, points + points[:1])
    return pen


def coin(size: int) -> dict[str, Image.Image]:
    """Heads is light and tails dark, so that they differ from across the table."""
    heads, tails = outline(size, 2), outline(size, 2)
    heads.disc(size / 2, size / 2, size / 2)
    for pen, colour, drawing in zip((heads, tails), (BLACK, WHITE), COIN, strict=True):
        pen.colour = colour
        draw(pen, drawing, scale=size / 16)
    return {"d2-1": heads.image, "d2-2": tails.image}


def shapes(size: int, *, tumbles: bool) -> dict[str, Image.Image]:
    """A tumble is the bare outline and a turned one in turn, which takes little room on a drive."""
    pictures = coin(size)
    for sides in OUTLINES:
        frames = [f"d{sides}-roll{frame}" for frame in range(ROLL_FRAMES) if tumbles]
        pictures[" ".join([f"d{sides}", *frames[::2]])] = outline(size, sides).image
        if tumbles:
            pictures[" ".join(frames[1::2])] = outline(size, sides, 0.45).image
    return pictures


def digits(size: int) -> dict[str, Image.Image]:
    """Each has as much room above it as its underline takes below, so that it is centred."""
    return {digit: _digit(size, digit) for digit in sorted(_DIGITS)}


def _digit(size: int, digit: str) -> Image.Image:
    if size in _PIXELS:
        width, glyphs = _PIXELS[size]
        rows = [int(row, 16) for row in glyphs.split()[int(digit)]]
        rows = [0, 0, *rows, 0, (2**width - 1) * (digit in UNDERLINED)]
        pen = Pen((width + 1, len(rows)))
        for y, row in enumerate(rows):
            for x in range(width):
                if row >> (width - 1 - x) & 1:
                    pen.box(x, y, 1, 1)
        return pen.image
    width, scale = round(size * 0.28), size / 42
    height = round(23 * scale)
    pen, corner = Pen((width, height)), (width / 2 - 8 * scale, height / 2 - 8 * scale)
    underline = "; box 3 17.4 10 2" * (digit in UNDERLINED)
    draw(pen, _DIGITS[digit] + underline, corner, scale)
    return pen.image
