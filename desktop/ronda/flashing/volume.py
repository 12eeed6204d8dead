"""How much room files take on a FAT drive, and how to ask each kind of computer about it."""

import ctypes
import os
import sys
from collections.abc import Iterable
from pathlib import Path

ENTRY_BYTES = 32
LETTERS_IN_AN_ENTRY = 13
# FAT has no extended attributes, so macOS keeps a file's in a second file, `._NAME`.
TWIN_PREFIX = "._"
TWIN_BYTES = 4096


def cluster_bytes(drive: Path) -> int:
    if sys.platform == "win32":
        root = ctypes.create_unicode_buffer(1024)
        sectors, sector_bytes, free, total = (ctypes.c_ulong() for _ in range(4))
        answers = map(ctypes.pointer, (sectors, sector_bytes, free, total))
        kernel = ctypes.windll.kernel32
        if not (
            kernel.GetVolumePathNameW(str(drive.absolute()), root, len(root))
            and kernel.GetDiskFreeSpaceW(root, *answers)
        ):
            raise ctypes.WinError()
        return sectors.value * sector_bytes.value
    # Not f_bsize, which on macOS is the best size for a transfer.
    return os.statvfs(drive).f_frsize


def listing_bytes(names: Iterable[str]) -> int:
    """At most what these names take in a folder: a short entry each, and a long name."""
    return sum(1 + -(-len(name) // LETTERS_IN_AN_ENTRY) for name in names) * ENTRY_BYTES


def mac_twin(path: Path) -> Path:
    return path.with_name(TWIN_PREFIX + path.name)
