"""A house-rule file a line at a time, with never more than one line in memory."""

import os

from micropython import const

from house import DeckError, refuse
from house.text import tidy

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import BinaryIO

    from house import Report

MOST_KB = 16
LONGEST_LINE = 2000  # bytes. A comment may be longer.
_BLOCK = const(256)
_FROM_END = const(2)


def open_deck(path: str) -> "BinaryIO":
    """Raises OSError for a file that cannot be read."""
    try:
        file = open(path, "rb")
    except OSError:
        os.listdir(path)  # fails in its turn, unless this is a folder
        raise DeckError(path, 0, "folder")
    if file.seek(0, _FROM_END) > MOST_KB * 1024:
        file.close()
        raise DeckError(path, 0, "too_big", str(MOST_KB))
    file.seek(0)
    return file


def entries(
    path: str, file: "BinaryIO", report: "Report" = refuse
) -> "Iterator[tuple[int, int, bytes, str]]":
    """Each line that says something: its number, where it starts, its bytes and its text."""
    start = 0
    for number, line in _split(file):
        # UTF-16 without its mark is valid UTF-8, but full of these. No line of it can be read.
        if b"\0" in line:
            raise DeckError(path, number, "encoding")
        try:
            line.decode()
        except UnicodeError:
            report(DeckError(path, number, "encoding"))
        else:
            text = "" if line[0] == ord("#") else tidy(line)
            is_comment = not text and b"#" in line
            if not is_comment and len(line.rstrip(b"\r\n")) > LONGEST_LINE:
                report(DeckError(path, number, "too_long", str(LONGEST_LINE)))
            elif text:
                yield number, start, line, text
        start += len(line)


def _split(file: "BinaryIO") -> "Iterator[tuple[int, bytes]]":
    """Numbered lines with their endings.

    A long comment, or a line past the limit, comes in several pieces.
    """
    number, rest = 1, b""
    while True:
        block = file.read(_BLOCK)
        lines = (rest + block).splitlines(True)
        # The last may go on in the next block, if only with the LF of its CRLF.
        rest = lines.pop() if block else b""
        for line in lines:
            yield number, line
            number += 1
        if not block:
            return
        if len(rest) > _BLOCK + (0 if rest.startswith(b"#") else LONGEST_LINE):
            # Only a comment gets past this piece, so the next is one too. A whole letter makes
            # way for its #, so that later lines keep their places.
            end = _letter_start(rest, len(rest) - 1)
            start = _letter_start(rest, end - 1)
            yield number, rest[:start]
            rest = b"#" * (end - start) + rest[end:]


def _letter_start(data: bytes, index: int) -> int:
    """Where the UTF-8 letter that holds this byte starts."""
    first = index - 3
    while index > first and data[index] & 0xC0 == 0x80:
        index -= 1
    return index
