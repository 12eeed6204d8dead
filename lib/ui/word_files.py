"""The files of words as wholes: which there are, which to search, and which to proofread.

Only start-up and the menus need this, so it is dropped when the menus close.
"""

import os
from binascii import crc32

from micropython import const

from ui import FALLBACK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from io import BufferedReader


FOLDER = "languages"
MOST_KB = 128  # Each key that a file lacks costs a search of the whole file.
_OWN_WORDS = const("/my-words.txt")  # It is in no folder, as a drag in Finder replaces those.
_SHIPPED_SUMS = const("lib/ui/word-sums.txt")  # A flash lists the CRC-32 of each file it wrote.


def languages() -> "list[str]":
    """English, and then the others by their codes."""
    codes = [FALLBACK]
    for name in sorted([name.lower() for name in os.listdir(FOLDER)]):
        code = name[:-4]
        if code.endswith(".txt"):  # Windows hides the ending, so people type another.
            code = code[:-4]
        if name.endswith(".txt") and name[:1] not in (".", "~") and code not in codes:
            codes.append(code)
    return codes


def sources(code: str, game: str, extra_folder: str) -> "list[tuple[BufferedReader | str, bytes]]":
    """A game's words come before the box's, and a language comes before English."""
    codes = [FALLBACK] if code == FALLBACK else [code, FALLBACK]
    endings = [b""] if code == FALLBACK else [b"[" + code.encode() + b"]", b""]
    games_own = load(f"games/{game}.txt") if game else None
    owners, older = load(_OWN_WORDS), load("games" + _OWN_WORDS)
    order: list[tuple[BufferedReader | str | None, bytes]] = [(games_own, end) for end in endings]
    for each, ending in zip(codes, endings):
        path = FOLDER + "/" + each + ".txt"
        is_opened = each == code or needs_proofreading(path)
        order += [(owners, ending), (older, ending), (load(path) if is_opened else find(path), b"")]
    for each in codes if extra_folder else ():
        order.append((load(extra_folder + "/" + each + ".txt"), b""))
    return [(file, ending) for file, ending in order if file]


def find(path: str) -> "str | None":
    """The path to open when a key is missing. That is rare, and an open file takes 600 bytes."""
    for ending in ("", ".txt"):
        try:
            with open(path + ending, "rb") as file:
                return path + ending if file.seek(0, 2) <= MOST_KB * 1024 else None
        except OSError:
            pass
    return None


def needs_proofreading(path: str) -> bool:
    """False for a file that is as it was flashed, and for a game's words that are not there."""
    file = open_words(path)
    if not file:
        return path.startswith(FOLDER)
    with file:
        checksum, block = 0, memoryview(bytearray(256))
        while (size := file.readinto(block)) and file.tell() <= MOST_KB * 1024:
            checksum = crc32(block[:size], checksum)
    try:
        with open(_SHIPPED_SUMS, "rb") as sums:
            return str(checksum).encode() not in sums.read().split()
    except OSError:
        return True


def open_words(path: str) -> "BufferedReader | None":
    """None if there is no such file."""
    for ending in ("", ".txt"):  # Windows hides the ending, so people type another.
        try:
            return open(path + ending, "rb")
        except OSError:
            pass
    return None


def load(path: str) -> "BufferedReader | None":
    """The open file, or None if it is not there or is too large to search."""
    file = open_words(path)
    if file and file.seek(0, 2) > MOST_KB * 1024:
        file.close()
        return None
    if file and needs_proofreading(path):  # Shipped keys have no capitals.
        from ui import any_case

        file = any_case.wrap(file)
    return file
