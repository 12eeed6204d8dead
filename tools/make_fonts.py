"""Make everything in fonts/: python tools/make_fonts.py [FOLDER WITH THE MISC-FIXED FONTS]"""

import argparse
import tomllib
from collections.abc import Callable, Iterator
from pathlib import Path

from PIL import Image

from art import letters, shapes
from art.cards import cards
from art.dice import dice
from art.pen import Pen, mono, red_on_white, shaded
from art.sheets import pack_pictures
from art.strokes import draw

TOOLS = Path(__file__).resolve().parent
MISC_FIXED = Path("/usr/share/fonts/X11/misc")  # where Debian's xfonts-base puts them

Pictures = dict[str, Image.Image]


def drawn(drawings: dict[str, str], size: tuple[int, int], unit: float = 1) -> Pictures:
    pens = {name: Pen(size, unit) for name in drawings}
    for name, pen in pens.items():
        draw(pen, drawings[name])
    return {name: pen.image for name, pen in pens.items()}


def icons(size: int) -> Pictures:
    table = tomllib.loads((TOOLS / "art" / "icons.toml").read_text(encoding="utf-8"))
    drawings = {
        " ".join([name, *table["shared"].get(name, ())]): drawing
        for name, drawing in table["drawings"].items()
    }
    return drawn(drawings, (size, size), size / 16)


def marks(width: int, height: int, hold: str) -> Pictures:
    """The two ends of GO's key, and the mark of a hint that is for holding."""
    key = f"0 {4 * width} {height} {width + 0.5}"
    drawings = {"open": f"box 0 {key}", "close": f"box {-3 * width} {key}", "hold": hold}
    return drawn(drawings, (width, height))


def batteries(width: int, height: int, edge: int) -> Pictures:
    """From empty to full, in quarters."""
    case = (
        f"box 0 0 {width - edge} {height} {edge}; box 0 {2 * edge} {width} {height - 4 * edge};"
        f"cut box {edge} {edge} {width - 3 * edge} {height - 2 * edge}"
    )
    drawings = {"0": case}
    for quarters in range(1, 5):
        charge = (width - 3 * edge - 2) * quarters / 4
        drawings[str(quarters)] = (
            f"{case}; box {edge + 1} {edge + 1} {charge} {height - 2 * edge - 2}"
        )
    return drawn(drawings, (width, height))


def all_dice(size: int, *, tumbles: bool, hollow: bool) -> Iterator[tuple[str, Pictures]]:
    """The dice of every shape at one size, and the digits that go on their outlines."""
    pips = dice(size, tumbles=tumbles, hollow=hollow)
    yield "dice", pips | shapes.shapes(size, tumbles=tumbles)
    yield f"dice{size}+", shapes.digits(size)


def chart_dice(size: int) -> Pictures:
    return dice(size, hollow=True) | shapes.coin(size)


def oled_sheets() -> Iterator[tuple[str, Pictures]]:
    for size in (48, 25, 19, 15):
        yield from all_dice(size, tumbles=size > 15, hollow=size == 19)
    yield "dice", chart_dice(12)
    yield from (("icons", icons(size)) for size in (32, 16))
    yield "cards", cards((36, 50))
    yield "marks", marks(2, 12, "box 0 2 2 2; box 0 5 2 2; box 0 8 2 2")
    yield "battery", batteries(12, 7, 1)


def tft_sheets() -> Iterator[tuple[str, Pictures]]:
    for size in (108, 54, 34):
        yield from all_dice(size, tumbles=True, hollow=size == 34)
    yield "dice", chart_dice(22)
    yield from (("icons", icons(size)) for size in (64, 28))
    yield "cards", cards((80, 112))
    yield "marks", marks(7, 18, "disc 3.5 4.5 1.6; disc 3.5 9.5 1.6; disc 3.5 14.5 1.6")
    yield "battery", batteries(22, 12, 2)


def big_sheets() -> Iterator[tuple[str, Pictures]]:
    for size in (120, 96, 56, 46):
        yield from all_dice(size, tumbles=size != 56, hollow=size == 46)
    yield "dice", chart_dice(32)
    yield from (("icons", icons(size)) for size in (88, 40))
    yield "cards", cards((108, 150))
    yield "marks", marks(10, 26, "disc 5 6 2.3; disc 5 13 2.3; disc 5 20 2.3")
    yield "battery", batteries(30, 16, 2)


def pictures() -> dict[str, bytes]:
    """Every sheet of pictures, by its path in fonts/."""
    files = {}
    themes = ("oled", 1, oled_sheets()), ("tft", 2, tft_sheets()), ("big", 2, big_sheets())
    for folder, bits, sheets in themes:
        for family, drawings in sheets:
            cells = {name: _pixels(bits, family, name)(image) for name, image in drawings.items()}
            height = next(iter(cells.values())).height
            name = family if family.endswith("+") else f"{family}{height}"
            files[f"{folder}/{name}.bin"] = pack_pictures(cells, bits)
    return files


def _pixels(bits: int, family: str, name: str) -> Callable[[Image.Image], Image.Image]:
    if bits == 1:
        return mono
    return red_on_white if family == "cards" and name[-1] in "HD" else shaded


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=MISC_FIXED)
    folder = parser.parse_args().folder
    if not (folder / "6x13.pcf.gz").is_file():
        parser.error(f"{folder} has no 6x13.pcf.gz: install xfonts-base, or name the fonts' folder")
    files = {**letters.fonts(folder), "accents.txt": letters.accents(), **pictures()}
    for name, content in files.items():
        path = TOOLS.parent / "fonts" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)


if __name__ == "__main__":
    main()
