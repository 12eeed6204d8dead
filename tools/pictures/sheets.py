"""Screens laid out in rows: the manual's sheet, and contact sheets of everything."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from PIL import Image, ImageDraw

from pictures.shots import DISPLAYS, SHOTS, open_box
from pictures.tour import LONG_NAMES, take_tour

PAPER = "#2b2f36"
GAP = 14
CELL = (256, 135)  # the OLED at twice its size, or the colour display as it is
MOST_PAGES = 3  # of one screen
MOST_ALIKE = 4  # once a prompt has this many screens, more with long names are left out
SHEET_COLUMNS, SHEET_ROWS = 7, 12


def grid(cells: Sequence[tuple[str, Image.Image]], columns: int) -> Image.Image:
    """Pictures in rows, each over its caption."""
    across, down = CELL[0] + GAP, CELL[1] + GAP
    rows = -(-len(cells) // columns)
    sheet = Image.new("RGB", (columns * across + GAP, rows * down + GAP), PAPER)
    for index, (caption, picture) in enumerate(cells):
        zoom = CELL[0] // picture.width
        width, height = picture.width * zoom, picture.height * zoom
        x, y = GAP + index % columns * across, GAP + index // columns * down
        corner = (x + (CELL[0] - width) // 2, y + (CELL[1] - height) // 2)
        sheet.paste(picture.resize((width, height), Image.Resampling.NEAREST), corner)
        ImageDraw.Draw(sheet).text((corner[0], corner[1] + height), caption, "#e0c070")
    return sheet


def manual_sheet(pictures: dict[str, Image.Image]) -> Image.Image:
    """Each chosen screen on the OLED, and beside it on the colour display."""
    names = [f"{shot.name}-{display}.png" for shot in SHOTS for display in DISPLAYS]
    return grid([("", pictures[name]) for name in names], 4)


def contact_sheets(language: str) -> Iterator[tuple[str, Image.Image]]:
    """Every prompt and menu choice that the tour meets, page by page, on both displays."""
    counts: Counter[tuple[object, ...]] = Counter()
    scenes = []
    for place, scene in take_tour(language).scenes.values():
        listed = not place.startswith(("show", "drink", "pick", "deal", "peek", "over"))
        words = (scene.headline, scene.body) if listed else (scene.title[-4:], scene.hints)
        alike = (place, *[_without_digits(str(each)) for each in words])
        counts[alike] += 1
        counts[(place,)] += counts[alike] == 1
        if counts[alike] == 1 and (counts[(place,)] <= MOST_ALIKE or not _is_about_seats(scene)):
            scenes.append((place, scene))
    scenes.sort(key=lambda each: each[0].startswith(("menu", "wiring")))
    for display, board in DISPLAYS.items():
        cells = []
        with open_box(board, language, None) as box:
            screen = box.box.app.screen
            for place, scene in scenes:
                screen.show(scene)
                box.settle()
                for page in range(min(screen.pages, MOST_PAGES)):
                    mark = f"  {page + 1}/{screen.pages}" if screen.pages > 1 else ""
                    cells.append((place + mark, box.picture()))
                    screen.turn_page()
                    box.wait(100)
                box.press("right")  # or the box would dim, and then sleep
        size = SHEET_COLUMNS * SHEET_ROWS
        for number, start in enumerate(range(0, len(cells), size), 1):
            sheet = grid(cells[start : start + size], SHEET_COLUMNS)
            yield f"{language}-{display}-{number}.png", sheet


def _without_digits(words: str) -> str:
    return "".join(letter for letter in words if not letter.isdigit())


def _is_about_seats(scene: Any) -> bool:
    words = f"{scene.title} {scene.headline} {scene.body}"
    return any(name in words for name in LONG_NAMES.split(", "))
