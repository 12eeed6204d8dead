"""Packs the fonts, pictures and prompts for a board that has a small drive but a large memory.

hw/packed.py and lib/box/gzipped.py unpack each file when it is first used, and keep it.
"""

import gzip
import zlib

SMALL_DRIVE_BOARDS = ("adafruit_feather_esp32s3_reverse_tft",)


def with_packed_files(tree: dict[str, bytes], board_id: str | None) -> dict[str, bytes]:
    if board_id not in SMALL_DRIVE_BOARDS:
        return tree
    return dict(_packed_file(name, data) for name, data in tree.items())


def _packed_file(name: str, data: bytes) -> tuple[str, bytes]:
    if name.startswith("fonts/") and name.endswith(".bin"):
        # A packed sheet is a width of 0, which no plain one has, then its CRC and a zlib stream.
        return name, b"\0" + zlib.crc32(data).to_bytes(4, "little") + zlib.compress(data, 9)
    if name.startswith("prompts/") and name.endswith(".txt"):
        # The plain name is left for the owner. With no date, every flash writes the same bytes.
        return name + ".gz", gzip.compress(data, mtime=0)
    return name, data
