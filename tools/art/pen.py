"""A pen that draws large and smooth, and the two ways its drawings become pixels."""

from collections.abc import Sequence

from PIL import Image, ImageDraw

FINE = 8  # drawn at this many times the size, and then averaged down
WHITE, BLACK, RED = (255, 255, 255), (0, 0, 0), (255, 0, 0)
Colour = tuple[int, int, int]
Point = tuple[float, float]


class Pen:
    """Draws on a picture of `size` pixels, in units of `unit` pixels."""

    def __init__(self, size: tuple[int, int], unit: float = 1) -> None:
        self.image = Image.new("RGB", (size[0] * FINE, size[1] * FINE))
        self.colour: Colour = WHITE
        self._draw = ImageDraw.Draw(self.image)
        self._scale = unit * FINE

    def _box(self, left: float, top: float, right: float, bottom: float) -> tuple[int, ...]:
        x1, y1, x2, y2 = (round(value * self._scale) for value in (left, top, right, bottom))
        return x1, y1, x2 - 1, y2 - 1

    def box(self, x: float, y: float, width: float, height: float, radius: float = 0) -> None:
        box = self._box(x, y, x + width, y + height)
        self._draw.rounded_rectangle(box, round(radius * self._scale), self.colour)

    def disc(self, x: float, y: float, across: float, down: float = 0) -> None:
        down = down or across
        self._draw.ellipse(self._box(x - across, y - down, x + across, y + down), self.colour)

    def shape(self, points: Sequence[Point]) -> None:
        self._draw.polygon([(x * self._scale, y * self._scale) for x, y in points], self.colour)

    def line(self, width: float, points: Sequence[Point]) -> None:
        scaled = [(x * self._scale - 0.5, y * self._scale - 0.5) for x, y in points]
        self._draw.line(scaled, self.colour, round(width * self._scale))
        for x, y in points:
            self.disc(x, y, width / 2)


def mono(image: Image.Image) -> Image.Image:
    """Lit where the drawing is mostly white."""
    return image.reduce(FINE).getchannel("G").point(lambda level: int(level >= 128))


def shaded(image: Image.Image) -> Image.Image:
    """Four levels, numbered as the colour layout's palettes: black, ink, a quarter, three."""
    green = image.reduce(FINE).getchannel("G")
    return green.point(lambda level: (0, 2, 2, 2, 3, 3, 3, 1)[level // 32])


def red_on_white(image: Image.Image) -> Image.Image:
    """Black, white, red and pink."""
    palette = Image.new("P", (1, 1))
    palette.putpalette([*BLACK, *WHITE, *RED, 255, 128, 128])
    small = image.reduce(FINE)
    indexes = small.quantize(palette=palette, dither=Image.Dither.NONE)
    # The card's own edge is grey, which must not come out pink.
    lit = small.getchannel("R").point(lambda level: 255 * (level >= 128))
    edge = small.getchannel("R").point(lambda level: 255 * (level < 250))
    picture = Image.frombytes("L", small.size, indexes.tobytes())
    picture.paste(lit.point(lambda level: level // 255), mask=edge)
    return picture
