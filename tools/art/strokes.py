"""A short notation for drawings: strokes with their numbers, parted by semicolons.

    box X Y WIDTH HEIGHT [RADIUS]      disc X Y RADIUS [RADIUS DOWN]      shape X Y X Y ...
    line WIDTH X Y X Y ...             arc WIDTH X Y RADIUS RADIUS-DOWN FROM TO

Angles are in degrees, clockwise from the right. A stroke after `cut` is drawn in black.
"""

import math

from art.pen import BLACK, Pen, Point


def _pairs(numbers: list[float]) -> list[Point]:
    return list(zip(numbers[::2], numbers[1::2], strict=True))


def _arc(x: float, y: float, across: float, down: float, start: float, end: float) -> list[Point]:
    angles = (math.radians(start + (end - start) * step / 40) for step in range(41))
    return [(x + across * math.cos(angle), y + down * math.sin(angle)) for angle in angles]


def draw(pen: Pen, drawing: str, corner: Point = (0, 0), scale: float = 1) -> None:
    def moved(points: list[Point]) -> list[Point]:
        return [(corner[0] + x * scale, corner[1] + y * scale) for x, y in points]

    ink = pen.colour
    for stroke in drawing.split(";"):
        words = stroke.split()
        pen.colour = BLACK if words[0] == "cut" else ink
        name, *rest = words[1:] if words[0] == "cut" else words
        numbers = [float(word) for word in rest]
        if name in ("box", "disc"):
            x, y = moved(_pairs(numbers[:2]))[0]
            getattr(pen, name)(x, y, *(size * scale for size in numbers[2:]))
        elif name == "shape":
            pen.shape(moved(_pairs(numbers)))
        elif name == "line":
            pen.line(numbers[0] * scale, moved(_pairs(numbers[1:])))
        elif name == "arc":
            pen.line(numbers[0] * scale, moved(_arc(*numbers[1:])))
        else:
            raise ValueError(f"unknown stroke: {stroke}")
    pen.colour = ink
