"""Texts by key, read from a language file on the drive as they are needed.

A line is `key = text`, and may hold several texts with `|` between them. docs/languages.md has
the format.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import BinaryIO

FOLDER = "languages"
FALLBACK = "en"
_MOST_PLACES = 32


class Words:
    def __init__(self, code: str = FALLBACK) -> None:
        self.code = code
        self._file = open(f"{FOLDER}/{code}.txt", "rb")  # noqa: SIM115 - open while it is spoken
        self._block = bytearray(512)
        self._places: dict[str, int] = {}  # where recent keys are, so a cursor move finds them fast

    def close(self) -> None:
        self._file.close()

    def texts(self, key: str) -> "list[str]":
        """All the texts of a key, in English if this language lacks it, or else the key itself."""
        if key not in self._places:
            if len(self._places) >= _MOST_PLACES:
                self._places.clear()
            self._places[key] = self._find(self._file, key)
        if self._places[key] >= 0:
            self._file.seek(self._places[key])
            line = self._file.readline().decode().split("=", 1)[1]
            return [text.strip().replace("\\n", "\n") for text in line.split("|")]
        if self.code == FALLBACK:
            return [key]
        english = Words()
        texts = english.texts(key)
        english.close()
        return texts

    def say(self, key: str, part: int = 0, **values: object) -> str:
        """One text of a key. Values go in as they are: braces in a name mean nothing."""
        texts = self.texts(key)
        return texts[part].format(**values) if part < len(texts) else ""

    def count(self, key: str, number: int) -> str:
        """The first text is for one, the second for two, and so on. The last is for the rest."""
        texts = self.texts(key)
        return texts[number - 1 if 0 < number < len(texts) else -1].format(n=number)

    def _find(self, file: "BinaryIO", key: str) -> int:
        wanted = ("\n" + key + " =").encode()
        start = 0
        while True:
            file.seek(start)
            size = file.readinto(self._block)  # type: ignore[attr-defined]
            found = self._block.find(wanted, 0, size)
            if found >= 0:
                return start + found + 1
            if size < len(self._block):
                return -1
            start += size - len(wanted)
