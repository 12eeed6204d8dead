"""Dice: the six faces, hollow ones, and a cube that tumbles."""

import math

from PIL import Image

from art.pen import BLACK, WHITE, Pen

ROLL_FRAMES = 8
_CORNERS = [(-1, -1), (1, 1), (-1, 1), (1, -1)]
PIPS = {
    1: [(0, 0)],
    2: _CORNERS[2:],
    3: [*_CORNERS[2:], (0, 0)],
    4: _CORNERS,
    5: [*_CORNERS, (0, 0)],
    6: [*_CORNERS, (-1, 0), (1, 0)],
}
# A pip's width and the distance between pips, where they must fall on whole pixels.
_SMALL = {12: (2, 3), 15: (3.3, 4), 19: (3.3, 5), 22: (4, 6), 25: (5, 7)}

Vector = tuple[float, float, float]


def face(size: int, number: int, hollow: bool = False) -> Image.Image:
    pen = Pen((size, size))
    pip, spacing = _SMALL.get(size, (size * 0.21, size * 0.26))
    pen.box(0, 0, size, size, size / 5.5)
    pen.colour = BLACK
    if hollow:
        edge = max(1, size // 16)
        pen.box(edge, edge, size - 2 * edge, size - 2 * edge, size / 5.5 - edge)
        pen.colour = WHITE
    if number == 1 and size > 22:
        pip *= 1.4
    for x, y in PIPS[number]:
        pen.disc(size / 2 + x * spacing, size / 2 + y * spacing, pip / 2)
    return pen.image


def _turn(point: Vector, frame: int) -> Vector:
    x, y, z = point
    for angle in (0.5 + frame * 0.79, 0.6 + frame * 1.57, 0.3 + frame * 0.79):
        cos, sin = math.cos(angle), math.sin(angle)
        x, y, z = z, x * cos - y * sin, x * sin + y * cos
    return x, y, z


def rolling(size: int, frame: int) -> Image.Image:
    """The cube on a corner or an edge, so that no face looks like the result."""
    pen = Pen((size, size))
    for number in PIPS:
        axis, side = (number - 1, 1) if number < 4 else (6 - number, -1)

        def seen(u: float, v: float, axis: int = axis, side: int = side) -> Vector:
            point = [u, v]
            point.insert(axis, side)
            x, y, z = _turn((point[0], point[1], point[2]), frame)
            return size * (0.5 + 0.3 * x), size * (0.5 + 0.3 * y), z

        if seen(0, 0)[2] < 0.1:
            continue
        turns = [step * math.tau / 48 for step in range(48)]
        pen.colour = WHITE
        pen.shape([seen(*_rounded_square(turn))[:2] for turn in turns])
        pen.colour = BLACK
        for u, v in PIPS[number]:
            ring = [(u / 2 + 0.2 * math.cos(t), v / 2 + 0.2 * math.sin(t)) for t in turns]
            pen.shape([seen(*point)[:2] for point in ring])
    return pen.image


def _rounded_square(angle: float) -> tuple[float, float]:
    cos, sin = math.cos(angle), math.sin(angle)
    reach = 0.95 / (cos**8 + sin**8) ** (1 / 8)
    return cos * reach, sin * reach


def dice(size: int, *, tumbles: bool = False, hollow: bool = False) -> dict[str, Image.Image]:
    pictures = {str(number): face(size, number) for number in PIPS}
    if tumbles:
        pictures |= {f"roll{frame}": rolling(size, frame) for frame in range(ROLL_FRAMES)}
    if hollow:
        pictures |= {f"hollow{number}": face(size, number, hollow=True) for number in PIPS}
    return pictures
