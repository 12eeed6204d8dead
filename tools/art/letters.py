"""The fonts: a subset of the X Window System's misc-fixed, which is in the public domain."""

import gzip
import io
import struct
import unicodedata
from collections.abc import Callable
from pathlib import Path
from typing import Any

import displayio
from adafruit_bitmap_font.pcf import PCF
from PIL import Image, ImageChops, ImageDraw

from art.sheets import pack
from art.vietnamese import Glyphs, read_marks, with_marks

# First and last code points, the commonest first because the board searches them in order.
RANGES = (
    (0x0020, 0x007E),  # ASCII
    (0x00A0, 0x017F),  # Latin-1 and Latin Extended-A
    (0x1E9E, 0x1EF9),  # capital sharp s, Vietnamese
    (0x01A0, 0x01B7),  # Vietnamese horns, Sami ezh
    (0x2010, 0x2026),  # dashes, quotation marks, bullet, ellipsis
    (0x018F, 0x018F),  # Azerbaijani schwa
    (0x01CD, 0x01EF),  # carons, Livonian, Skolt Sami
    (0x0218, 0x021F),  # Romanian commas, Finnish Romani
    (0x0226, 0x0233),  # Livonian
    (0x0259, 0x0259),
    (0x0292, 0x0292),
    (0x02BB, 0x02BC),  # apostrophes that are letters
    (0x1E10, 0x1E11),  # Livonian
    (0x1E80, 0x1E85),  # Welsh
    (0x2039, 0x203A),
    (0x20AC, 0x20AC),  # euro
    (0x2212, 0x2212),  # minus
    (0x2660, 0x2667),  # suits
)
LETTERS = "".join(chr(code) for first, last in RANGES for code in range(first, last + 1))
THREE_STEMS = "MWmwŴŵẀẁẂẃẄẅ"  # too crowded to thicken in a narrow cell: M would read as N


def read_font(folder: Path, name: str) -> Glyphs:
    """Those of LETTERS that a font has, each on its full cell."""
    data = io.BytesIO(gzip.decompress((folder / f"{name}.pcf.gz").read_bytes()))
    font: Any = PCF(data, displayio.Bitmap)  # type: ignore[arg-type]  # it wants the class
    font.load_glyphs(LETTERS)
    width, height, _, descent = font.get_bounding_box()
    glyphs = {}
    for letter in LETTERS:
        if glyph := font.get_glyph(ord(letter)):
            ink = bytes(glyph.bitmap[at] for at in range(glyph.width * glyph.height))
            glyphs[letter] = Image.new("L", (width, height))
            corner = (glyph.dx, height + descent - glyph.dy - glyph.height)
            glyphs[letter].paste(Image.frombytes("L", (glyph.width, glyph.height), ink), corner)
    return glyphs


def each(change: Callable[[Image.Image], Image.Image], glyphs: Glyphs) -> Glyphs:
    return {letter: change(glyph) for letter, glyph in glyphs.items()}


def widen(glyph: Image.Image) -> Image.Image:
    """With a blank column on the left, for `embolden` to grow into."""
    return glyph.crop((-1, 0, glyph.width, glyph.height))


def nudge(glyph: Image.Image) -> Image.Image:
    """One pixel to the right, for the same reason."""
    return glyph.crop((-1, 0, glyph.width - 1, glyph.height))


def embolden(glyph: Image.Image) -> Image.Image:
    """Strokes one pixel wider to the left, but for where that would close a gap."""
    right, left = (glyph.crop((x, 0, x + glyph.width, glyph.height)) for x in (1, -1))
    return ImageChops.lighter(glyph, ImageChops.subtract(right, left))


def without_heel(glyph: Image.Image) -> Image.Image:
    """An l whose foot points only to the right. With both halves it is all but an I."""
    left, _, _, bottom = glyph.getbbox() or (0, 0, 0, 0)
    glyph = glyph.copy()
    glyph.paste(0, (left, bottom - 1, left + 2, bottom))
    return glyph


def shorten(glyph: Image.Image) -> Image.Image:
    """One row less, so that the lines of a screen fit in 64 pixels.

    A letter that reaches the top row gives up the row that is most like the next, which is
    in its stem, and so keeps its accents whole.
    """
    rows = _rows(glyph)
    stem = range(glyph.height * 3 // 4, glyph.height // 4, -1)
    del rows[_most_like_next(rows, stem) if any(rows[0]) else 0]
    return Image.frombytes("L", (glyph.width, glyph.height - 1), b"".join(rows))


def lengthen(glyph: Image.Image) -> Image.Image:
    """One row more, in the stem, which brings a doubled capital of 10x20 to 28 pixels."""
    rows = _rows(glyph)
    y = _most_like_next(rows, range(glyph.height * 7 // 10, glyph.height * 7 // 20, -1))
    rows.insert(y, rows[y])
    return Image.frombytes("L", (glyph.width, glyph.height + 1), b"".join(rows))


def _rows(glyph: Image.Image) -> list[bytes]:
    pixels = glyph.tobytes()
    return [pixels[at : at + glyph.width] for at in range(0, len(pixels), glyph.width)]


def _most_like_next(rows: list[bytes], among: range) -> int:
    return min(among, key=lambda y: sum(a != b for a, b in zip(rows[y], rows[y + 1], strict=True)))


def double(glyph: Image.Image) -> Image.Image:
    """Twice the size, with the steps of diagonals filled in (the Scale2x rule)."""
    padded = glyph.crop((-1, -1, glyph.width + 1, glyph.height + 1))
    pixels, stride = padded.tobytes(), padded.width
    doubled = bytearray()
    for y in range(2 * glyph.height):
        for x in range(2 * glyph.width):
            at = (y // 2 + 1) * stride + x // 2 + 1
            side, end = x % 2 * 2 - 1, (y % 2 * 2 - 1) * stride
            corner = pixels[at + side] == pixels[at + end] != pixels[at - side] == pixels[at - end]
            doubled.append(pixels[at + side] if corner else pixels[at])
    return Image.frombytes("L", (2 * glyph.width, 2 * glyph.height), bytes(doubled))


def scaled(glyph: Image.Image, size: tuple[int, int]) -> Image.Image:
    """A doubled glyph at another size, with its edges smoothed on the way."""
    smooth = double(glyph).point(lambda ink: 255 * ink).resize(size, Image.Resampling.BICUBIC)
    return smooth.point(lambda grey: grey >= 128)


def condense(glyph: Image.Image) -> Image.Image:
    """A doubled glyph without every fourth column, so that each stem keeps three of its four."""
    kept = bytes(ink for row in _rows(glyph) for x, ink in enumerate(row) if x % 4 != 3)
    return Image.frombytes("L", (glyph.width * 3 // 4, glyph.height), kept)


def pack_font(glyphs: Glyphs) -> bytes:
    width, height = glyphs["A"].size
    box = Image.new("L", (width, height))
    ImageDraw.Draw(box).rectangle((0, height // 6, width - 2, height * 5 // 6 - 1), outline=1)
    index = b"".join(struct.pack("<HH", first, last + 1) for first, last in RANGES)
    return pack([box, *(glyphs[letter] for letter in LETTERS)], 1, index)


def fonts(folder: Path) -> dict[str, bytes]:
    """Every font file by name. The bold faces lack letters, which thickened plain ones supply."""
    small = read_font(folder, "6x13")
    small["l"] = without_heel(small["l"])
    large = read_font(folder, "10x20")
    narrow = each(widen, small)
    seven = narrow | read_font(folder, "7x13")
    # The bold face runs Vietnamese accents together.
    bold = {one: glyph for one, glyph in read_font(folder, "9x15B").items() if one < "Ạ"}
    thick = each(embolden, narrow) | {one: narrow[one] for one in THREE_STEMS}
    body = each(embolden, read_font(folder, "9x18")) | read_font(folder, "9x18B")
    body["l"] = without_heel(body["l"])
    thin, low, tall = (read_marks(style) for style in ("narrow", "low", "tall"))
    marked = with_marks(large, tall)
    doubled, lengthened = each(double, marked), each(double, each(lengthen, marked))
    faces = (
        with_marks(each(shorten, small), thin),
        with_marks(each(shorten, thick), thin),
        with_marks(each(embolden, read_font(folder, "9x15")) | bold, low),
        with_marks(body, tall),
        with_marks(each(shorten, large), tall),
        with_marks(each(lambda one: embolden(nudge(double(one))), seven), each(double, thin), 2),
        doubled,
        lengthened,
        each(condense, lengthened),
        each(lambda one: scaled(one, (25, 60)), doubled),
        each(double, doubled),
    )
    return {"{}x{}.bin".format(*face["A"].size): pack_font(face) for face in faces}


def accents() -> bytes:
    """Each letter and mark that make another of our letters, as base, mark and result."""
    pairs = (letter + chr(mark) for letter in LETTERS for mark in range(0x300, 0x340))
    composed = ((pair, unicodedata.normalize("NFC", pair)) for pair in pairs)
    return "".join(
        pair + one for pair, one in composed if len(one) == 1 and one in LETTERS
    ).encode()
