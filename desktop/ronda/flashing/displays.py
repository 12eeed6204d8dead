"""Fits the fonts and pictures to a board: only what it can show, and packed if it has the memory.

Every board keeps the OLED's, because a line in settings.toml can put an OLED on any.
"""

import zlib

from ronda.flashing.radio import board_constant

TFT_ONLY = ("fonts/tft/", "fonts/20x40.bin", "fonts/9x18.bin", "lib/ui/screen/tft.py")
# These have a small drive, but 2 MB of memory, where hw/packed.py keeps each sheet once it is used.
UNPACKS_SHEETS = ("adafruit_feather_esp32s3_reverse_tft",)


def for_display(tree: dict[str, bytes], board_id: str | None) -> dict[str, bytes]:
    """A board that Ronda has no table for may have any display, and gets everything."""
    if board_id in UNPACKS_SHEETS:
        return {name: packed(data) if _is_sheet(name) else data for name, data in tree.items()}
    if board_id is None or board_constant(tree, board_id, "DISPLAY") in (None, "built_in"):
        return tree
    return {name: data for name, data in tree.items() if not name.startswith(TFT_ONLY)}


def packed(sheet: bytes) -> bytes:
    """A packed sheet is a width of 0, which no plain one has, then its CRC and a zlib stream."""
    return b"\0" + zlib.crc32(sheet).to_bytes(4, "little") + zlib.compress(sheet, 9)


def _is_sheet(name: str) -> bool:
    return name.startswith("fonts/") and name.endswith(".bin")
