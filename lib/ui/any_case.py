"""Finding keys in an owner's file of words that has capitals in some of them.

Only such a file is wrapped, so a search in any other takes no longer.
"""

from lines import plain
from whole_files import each_line

TYPE_CHECKING = False
if TYPE_CHECKING:
    from io import BufferedReader
    from typing import Any


def wrap(file: "BufferedReader") -> "Any":
    """The file in a form in which `find_key` finds each key by its small letters."""
    for _, _, line in each_line(file):
        key, equals, _ = line.partition(b"=")
        if equals and key != key.lower() and not plain(key).startswith(b"#"):
            return _SmallLetters(file)
    return file


class _SmallLetters:
    """Searches use `readinto`, which gives small letters. Texts come as typed, from `read`."""

    def __init__(self, file: "BufferedReader") -> None:
        self._file = file
        self.read, self.seek, self.close = file.read, file.seek, file.close

    def readinto(self, block: bytearray) -> int:
        text = self._file.read(len(block)).lower()
        block[: len(text)] = text
        return len(text)
