"""The box on a table, seen from above, lit by what the simulator's ring and display were sent."""

import math
from collections.abc import Sequence
from functools import cache

from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageFont

Colour = tuple[int, ...]

SIZE = 640
FINE = 3  # what never changes is drawn this much larger, and shrunk for smooth edges
TABLE, SEATS, CASE, RING, FACE = 312, 262, 196, 178, 162  # radii
DISPLAY_CORNER = (SIZE // 2 - 120, SIZE // 2 - 88)
BACKGROUND = (13, 17, 23)


def place(turn: float, radius: float, size: int = SIZE) -> tuple[float, float]:
    """Clockwise from the first pixel, which is nearest the reader."""
    angle = 2 * math.pi * turn
    return size / 2 - radius * math.sin(angle), size / 2 + radius * math.cos(angle)


def seen(pixel: str) -> Colour:
    """An LED's colour as the eye takes it in a dim room: the ring's gamma undone, and more."""
    light = bytes.fromhex(pixel)
    peak = max(light)
    level = min(1, 1.25 * (peak / 255) ** (1 / 2.2))
    return tuple(round(255 * level * (channel / peak) ** 0.8) if peak else 0 for channel in light)


def lit(ground: Image.Image, ring: Sequence[str], radius: float) -> Image.Image:
    """The picture with the ring's pixels on it, each with its halo."""
    size, count = ground.width, len(ring)
    dot = radius * 1.25 / count
    for spread, blur, reach in ((3.6, 2.8, 1.07), (1.5, 0.7, 1), (1, 0.12, 1)):
        layer = Image.new("RGB", ground.size)
        for index, pixel in enumerate(ring):
            if any(colour := seen(pixel)):
                centre = place(index / count, radius * reach, size)
                shade = tuple(round(channel / max(1, spread / 1.9)) for channel in colour)
                ImageDraw.Draw(layer).circle(centre, dot * spread, shade)
        ground = ImageChops.screen(ground, layer.filter(ImageFilter.GaussianBlur(dot * blur)))
    return ground


@cache
def furniture(seats: int, pixels: int, go_is_down: bool) -> Image.Image:
    size = SIZE * FINE
    picture = Image.new("RGB", (size, size), BACKGROUND)
    draw = ImageDraw.Draw(picture)

    def disc(centre: tuple[float, float], radius: float, fill: str, edge: str = "") -> None:
        draw.circle(centre, radius * FINE, fill, edge or fill, 2 * FINE)

    middle = (size / 2, size / 2)
    disc(middle, TABLE, "#2c1d14", "#4a3323")
    for groove in range(-250, 251, 100):
        half = math.sqrt((TABLE - 2) ** 2 - groove**2) * FINE
        x = middle[0] + groove * FINE
        draw.line((x, middle[1] - half, x, middle[1] + half), "#23170f", 2 * FINE)
    disc(middle, CASE + 6, "#1a110b")
    disc(middle, CASE, "#15171c", "#30343d")
    disc(middle, FACE, "#1e2128", "#0c0d10")
    for pixel in range(pixels):
        disc(place(pixel / pixels, RING * FINE, size), 8, "#262931")
    for seat in range(seats):
        centre = place(seat / seats, SEATS * FINE, size)
        disc(centre, 25, "#3d2a1d", "#8a6d4f")
        draw.text(centre, str(seat + 1), "#ead9bf", ImageFont.load_default(26 * FINE), "mm")
    x, y = DISPLAY_CORNER
    bezel = [edge * FINE for edge in (x - 6, y - 6, x + 246, y + 141)]
    draw.rounded_rectangle(bezel, 7 * FINE, "black", "#3a3f4a", FINE)
    for across in (-72, 72):
        disc((middle[0] + across * FINE, middle[1] + 88 * FINE), 17, "#3a3f4a", "#555c6a")
    go = (middle[0], middle[1] + 102 * FINE)
    disc(go, 29 if go_is_down else 33, "#a3231e" if go_is_down else "#d8362f", "#f0736c")
    draw.text(go, "GO", "white", ImageFont.load_default(24 * FINE), "mm")
    return picture.reduce(FINE)


def view(ring: Sequence[str], display: Image.Image, seats: int, go_is_down: bool) -> Image.Image:
    picture = lit(furniture(seats, len(ring), go_is_down), ring, RING)
    picture.paste(display, DISPLAY_CORNER)
    return picture


def ring_alone(ring: Sequence[str], seats: int, size: int) -> Image.Image:
    """Only the ring, with the seats' numbers inside it."""
    large = 2 * size
    radius = large * 0.37
    picture = Image.new("RGB", (large, large), BACKGROUND)
    draw = ImageDraw.Draw(picture)
    for pixel in range(len(ring)):
        draw.circle(place(pixel / len(ring), radius, large), radius / len(ring), "#262931")
    for seat in range(seats):
        centre = place(seat / seats, radius * 0.68, large)
        draw.text(centre, str(seat + 1), "#8b949e", ImageFont.load_default(large // 13), "mm")
    return lit(picture, ring, radius).reduce(2)
