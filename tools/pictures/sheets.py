"""Screens laid out in rows: the manual's sheet, and contact sheets of everything."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from PIL import Image, ImageDraw

from pictures.shots import DISPLAYS, SHOTS, open_box
from pictures.tour import LONG_NAMES, take_tour

PAPER = "#2b2f36"
GAP = 14
CELL = (256, 135)  # the OLED at twice its size, or the colour display as it is
BIG_CELL = (320, 240)
MOST_PAGES = 3  # of one screen
SHEET_COLUMNS, SHEET_ROWS = 7, 12


def grid(cells: Sequence[tuple[str, Image.Image]], columns: int) -> Image.Image:
    """Pictures in rows, each over its caption."""
    cell = BIG_CELL if cells[0][1].size == BIG_CELL else CELL
    across, down = cell[0] + GAP, cell[1] + GAP
    rows = -(-len(cells) // columns)
    sheet = Image.new("RGB", (columns * across + GAP, rows * down + GAP), PAPER)
    for index, (caption, picture) in enumerate(cells):
        zoom = cell[0] // picture.width
        width, height = picture.width * zoom, picture.height * zoom
        x, y = GAP + index % columns * across, GAP + index // columns * down
        corner = (x + (cell[0] - width) // 2, y + (cell[1] - height) // 2)
        sheet.paste(picture.resize((width, height), Image.Resampling.NEAREST), corner)
        ImageDraw.Draw(sheet).text((corner[0], corner[1] + height), caption, "#e0c070")
    return sheet


def manual_sheet(pictures: dict[str, Image.Image]) -> Image.Image:
    """Each chosen screen on the OLED, and beside it on the colour display."""
    names = [f"{shot.name}-{display}.png" for shot in SHOTS for display in DISPLAYS]
    return grid([("", pictures[name]) for name in names], 4)


def contact_sheets(language: str) -> Iterator[tuple[str, Image.Image]]:
    """Every prompt and menu choice that the tour meets, page by page, on each display."""
    pages = _one_of_each(take_tour(language).pages.values())
    for display, board in (DISPLAYS | {"big": "pico2_tft"}).items():
        cells = []
        with open_box(board, language, None) as box:
            screen = box.box.app.screen
            for place, page in pages:
                screen.show(page)
                box.settle()
                for number in range(min(screen.page_count, MOST_PAGES)):
                    mark = f"  {number + 1}/{screen.page_count}" if screen.page_count > 1 else ""
                    cells.append((place + mark, box.picture()))
                    screen.turn_page()
                    box.wait(100)
                box.press("right")  # or the box would dim, and then sleep
        size = SHEET_COLUMNS * SHEET_ROWS
        for number, start in enumerate(range(0, len(cells), size), 1):
            sheet = grid(cells[start : start + size], SHEET_COLUMNS)
            yield f"{language}-{display}-{number}.png", sheet


def _one_of_each(pages: Iterable[tuple[str, Any]]) -> list[tuple[str, Any]]:
    """For each wording, one screen with seat numbers and one with long names. Menus come last."""
    names = "|".join(LONG_NAMES.split(", "))
    chosen: dict[str, tuple[str, Any]] = {}
    for place, page in pages:
        words = f"{place} {page.title} {page.headline} {page.body}"
        wording = re.sub(r"\d+(, \d+)*", "#", re.sub(f"({names})(, ({names}))*", "@", words))
        chosen.setdefault(wording, (place, page))
    return sorted(chosen.values(), key=lambda each: each[0].startswith(("menu", "wiring")))
