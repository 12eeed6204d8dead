"""The list, kept on the drive, of what `ronda flash` or a bundle put there.

A file is Ronda's only while it still has a listed digest. So a flash never deletes or overwrites
a file that the owner added or edited.
"""

import hashlib
import re
from collections.abc import Iterable
from pathlib import Path

from ronda.firmware import FIRMWARE_FILES, FIRMWARE_FOLDERS

MANIFEST = ".ronda-files"
# A bundle has its own list. A drag skips hidden files, and must not replace a past flash's list.
BUNDLE_MANIFEST = "lib/ronda-files.txt"
AFTER_DRAG = "after_drag.py"  # Only a bundle has this file.

# A digest and a path. During a flash a path is listed twice, as it was and as it will be.
Entry = tuple[str, str]


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]


def read_manifest(drive: Path) -> set[Entry]:
    """Skips damaged lines: a file that is not listed is kept, which is the safe mistake."""
    lists = [drive / MANIFEST, drive / BUNDLE_MANIFEST]
    text = "\n".join(path.read_text("utf-8", "replace") for path in lists if path.is_file())
    entries = re.findall(r"^([0-9a-f]{16}) ([\w ./-]+)$", text, re.MULTILINE)
    if (drive / BUNDLE_MANIFEST).is_file():
        entries.append((digest((drive / BUNDLE_MANIFEST).read_bytes()), BUNDLE_MANIFEST))
    return {(listed, name) for listed, name in entries if _is_firmware_path(name)}


def is_unedited(drive: Path, name: str, listed: set[Entry]) -> bool:
    """Whether this file is still as a flash or a bundle wrote it."""
    path = drive / name
    return path.is_file() and (digest(path.read_bytes()), name) in listed


def manifest_bytes(entries: Iterable[Entry]) -> bytes:
    lines = (f"{listed} {name}\n" for listed, name in sorted(entries, key=lambda e: e[::-1]))
    return "".join(lines).encode()


def _is_firmware_path(name: str) -> bool:
    parts = name.split("/")
    return name in (*FIRMWARE_FILES, AFTER_DRAG) or (
        parts[0] in FIRMWARE_FOLDERS and ".." not in parts
    )
