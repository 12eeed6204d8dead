"""Says what is wrong with a screen: a missing glyph or picture, clipping, overlap, lost words.

`page_faults(page)` checks every screenful on each display without drawing a pixel, so it is quick.
`glass_faults(pieces, size)` checks the pieces of one screenful.
Sizes and coverage come from the files in fonts/, and not from the layout's own figures.
"""

import struct
import unicodedata
from contextlib import chdir
from functools import cache
from itertools import combinations
from pathlib import Path

from ronda.screen_text import shown, words_of
from support.stand_in_display import BIG, OLED, TFT, StandInDisplay
from ui.screen import Screen

ROOT = Path(__file__).resolve().parents[2]
FOLDERS = {OLED: "oled", TFT: "tft", BIG: "big"}


@cache
def sheet_header(name):
    """A sheet's cell width and height, and its index."""
    data = (ROOT / "fonts" / f"{name}.bin").read_bytes()
    width, height, _, length = struct.unpack_from("<BBBH", data)
    return width, height, data[5 : 5 + length]


@cache
def letters_of(font):
    ranges = struct.iter_unpack("<HH", sheet_header(font)[2])
    return {chr(code) for first, end in ranges for code in range(first, end)}


def pictures_of(sheet):
    return sheet_header(sheet)[2].decode().split()


def settle(screen):
    """Tick until the page that is due is all drawn, with no time passing for the next."""
    while screen.busy:
        screen.tick(10)
    for _ in range(50):
        screen.tick(0)


def each_page(page, size, **showing):
    """A screen with the page on it, once for each screenful."""
    screen = Screen(StandInDisplay(size))
    screen.show(page, **showing)
    with chdir(ROOT):
        settle(screen)
    for _ in range(screen.page_count):
        yield screen
        screen.turn_page()
        with chdir(ROOT):
            settle(screen)


def glass_faults(pieces, size):
    faults = []
    areas = {}
    for piece in pieces:
        name = repr(piece.content or "a bar")
        source = piece.sheet and f"{FOLDERS[size]}/{piece.sheet}{piece.height}"
        if piece.font:
            source = "{}x{}".format(*piece.font)
        width, height = sheet_header(source)[:2] if source else (piece.width, piece.height)
        if piece.font:
            width *= len(piece.content.rstrip(" "))
            missing = set(piece.content) - letters_of(source)
            faults += [f"no glyph for {letter!r} in {name}" for letter in sorted(missing)]
        elif source and piece.content.partition("+")[0] not in pictures_of(source):
            faults.append(f"no picture {name} in {source}")
        if not (0 <= piece.x <= size[0] - width and 0 <= piece.y <= size[1] - height):
            faults.append(f"{name} is clipped")
        areas[piece] = name, range(piece.x, piece.x + width), range(piece.y, piece.y + height)
    for (one, across, down), (other, columns, rows) in combinations(areas.values(), 2):
        if _meet(across, columns) and _meet(down, rows):
            faults.append(f"{one} overlaps {other}")
    return faults


def page_faults(page, sizes=(OLED, TFT, BIG), **showing):
    faults = []
    for size in sizes:
        found, seen = [], ""
        for screen in each_page(page, size, **showing):
            pieces = shown(screen)
            found += glass_faults(pieces, size)
            seen += "".join(words_of(pieces))
        title = "" if page.spare_title else page.title
        for words in (title, page.headline, page.body, *page.hints):
            forms = [words.replace(page.forms[0], form) for form in page.forms] or [words]
            if not any(_is_within(form, seen) for form in forms):
                found.append(f"letters of {words!r} are on no page")
        faults += [f"{size[0]}x{size[1]}: {fault}" for fault in dict.fromkeys(found)]
    return faults


def _is_within(words, seen):
    rest = iter(seen)
    return all(letter in rest for letter in "".join(unicodedata.normalize("NFC", words).split()))


def _meet(one, other):
    return max(one.start, other.start) < min(one.stop, other.stop)
