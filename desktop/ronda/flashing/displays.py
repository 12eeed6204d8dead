"""Fits the fonts and pictures to a board, which gets only what it can show.

Every board keeps the OLED's, because a line in settings.toml can put an OLED on any.
"""

from pathlib import Path

from ronda.errors import RondaError
from ronda.flashing.radio import board_constant
from ronda.settings_file import make_getenv

COLOUR_THEME = ("lib/ui/screen/tft.py",)  # The big screen's theme takes its colours from this one.
TFT_ONLY = ("fonts/tft/", "fonts/20x40.bin", "fonts/9x18.bin")
BIG_ONLY = (
    "fonts/big/", "fonts/15x42.bin", "fonts/20x42.bin", "fonts/25x60.bin", "fonts/40x80.bin",
    "lib/ui/screen/big.py", "lib/adafruit_ili9341.py", "lib/adafruit_st7789.py",
)  # fmt: skip
SPI_DISPLAYS = ("ili9341", "st7789")
BIG_SCREEN_BOARDS = ("raspberry_pi_pico2", "raspberry_pi_pico2_w")
PICO2_BUILDS = ("pico_oled", "pico2_tft")
BUILD_FILE = "hw/build.txt"  # hw/boards/installed.py reads it.


def unused_files(tree: dict[str, bytes], board_id: str | None, spi: bool) -> tuple[str, ...]:
    """The starts of the names that this board has no use for. With no board, there are none.

    `spi` says that the owner's settings name an SPI display.
    """
    if board_id is None:
        return ()
    own = board_constant(tree, board_id, "DISPLAY")
    if board_id in BIG_SCREEN_BOARDS or spi and not board_constant(tree, board_id, "SMALL_HEAP"):
        return TFT_ONLY  # The SPI display takes the place of any that the board has.
    return BIG_ONLY if own in (None, "built_in") else BIG_ONLY + TFT_ONLY + COLOUR_THEME


def names_spi_display(drive: Path) -> bool:
    settings = drive / "settings.toml"
    try:
        named = make_getenv(settings.read_bytes() if settings.is_file() else b"")("RONDA_DISPLAY")
    except ValueError:  # It is not UTF-8, and the board will not use it either.
        return False
    return any(kind in (named or "").lower() for kind in SPI_DISPLAYS)


def build_note(drive: Path, board_id: str, build: str | None) -> dict[str, bytes]:
    """The file that tells a Pico 2 its build: the one asked for, or else the one that it has."""
    if board_id not in BIG_SCREEN_BOARDS:
        if build:
            raise RondaError(f"--board chooses between a Pico 2's builds, and this is {board_id}")
        return {}
    build = build or installed_build(drive)
    return {BUILD_FILE: build.encode()} if build else {}


def installed_build(drive: Path) -> str | None:
    note = drive / BUILD_FILE
    build = note.read_bytes().strip().decode(errors="replace") if note.is_file() else None
    return build if build in PICO2_BUILDS else None
