"""Texts by key, read from the drive as they are needed. docs/languages.md has the format.

Owners type these files, so no line is trusted. `Words.texts` is the one way to a text, and it
passes over any line that a caller could not unpack or fill in.
"""

from micropython import const

from heap import unload
from ui.languages import FALLBACK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from io import BufferedReader

    from ui.word_files import Source

# The texts of a `rule.` line in a language file.
TITLE, HELP, SENTENCE, HEADLINE, DRINK_NOTE = range(5)
LONGEST_LINE = 2000  # bytes
_MOST_PLACES = const(16)
_FAR = const(1 << 20)


def shape(key: str) -> "tuple[int, str]":
    """How many texts a line must have (0 for any), and the placeholders that callers may omit."""
    spaced = " " + key + " "
    if spaced in " clock decides spoken ":
        return 3 if key == "spoken" else 2, "name"
    if spaced in " seat scores die_lost dry hints.relief hints.spoken ":
        return 2, ""
    if key.startswith("hints.") and spaced not in " hints.race hints.skip hints.more ":
        return 3, ""
    return 6 if key == "faces" else 0, "n who actor next game" if key.startswith("rule.") else ""


def filled(key: str, line: bytes, values: "dict[str, object]") -> "list[str]":
    """The texts in what follows a key's `=`. A faulty line raises ValueError.

    A value that is a function is called only if the line has a place for it.
    """
    text = line.decode()
    texts = [part.strip().replace("\\n", "\n") for part in text.split("|")]
    count, names = shape(key)
    count = count or len(texts)
    if len(line) > LONGEST_LINE or "\0" in text or len(texts) < count or any(texts[count:]):
        raise ValueError
    if "{" in text or "}" in text:
        used = {}
        for rest in text.replace("{{", " ").split("{")[1:]:
            name = rest[: rest.index("}")]
            if name not in values and name not in names.split():
                raise ValueError
            value = values.get(name, "")
            used[name] = value() if callable(value) else value
        texts = [part.format(**used) for part in texts]
    return texts[:count]


class Words:
    def __init__(self, code: str = FALLBACK) -> None:
        self.code = self.game = ""
        self._block = bytearray(512)
        self._sources: list[Source] = []
        self.use(code)

    def use(self, code: str = "", game: "str | None" = None) -> None:
        """Change the language, or the game whose own words come first."""
        code, game = code or self.code, self.game if game is None else game
        if code != self.code or game != self.game:
            from ui import word_files

            unload(word_files)
            self.close()
            self.code, self.game, self._sources = code, game, word_files.sources(code, game)
            # The source and place of recent keys, so that a cursor move finds them fast.
            self._places: dict[str, int] = {}
            self._near = 0

    def close(self) -> None:
        for source in self._sources:
            source[0].close()

    def texts(self, key: str, **values: object) -> "list[str]":
        """All the texts of a key. Values go in as they are: braces in a name mean nothing."""
        if len(self._places) >= _MOST_PLACES and key not in self._places:
            self._places.clear()
        number, place = divmod(self._places.get(key, 0), _FAR)
        for file, ending in self._sources[number:]:
            if not place:
                # The next choice of a menu is most often on the line after the last.
                place = self.find(file, key + ending, self._near, self._near + 1)
                place = place or self.find(file, key + ending)
                self._near = place or self._near
            if place:
                self._places[key] = number * _FAR + place
                try:
                    return filled(key, self.line(file, place), values)
                except ValueError:  # UnicodeError is one
                    place = 0
            number += 1
        self._places[key] = number * _FAR
        # Not even in English. The key and its number still tell a seat or an amount.
        return [key + " " + str(values["n"]) if values.get("n") else key] * (shape(key)[0] or 1)

    def say(self, key: str, part: int = 0, **values: object) -> str:
        """One text of a key."""
        texts = self.texts(key, **values)
        return texts[part] if part < len(texts) else ""

    def source_of(self, key: str) -> int:
        """How many files were passed over to find it."""
        self.texts(key)
        return self._places[key] // _FAR

    def count(self, key: str, number: int) -> str:
        """The first text is for one, the second for two, and so on. The last is for the rest."""
        texts = self.texts(key, n=number)
        return texts[number - 1 if 0 < number < len(texts) else -1]

    def find(self, file: "BufferedReader", key: str, start: int = 0, stop: int = _FAR) -> int:
        """Where a key's texts begin, reading blocks from `start` until past `stop`. Or else 0."""
        block, wanted = self._block, key.encode()
        size = len(block)
        while start < stop and size == len(block):
            file.seek(start)
            size = file.readinto(block)
            found = block.find(wanted, 0, size)
            while found >= 0:
                first = max(block.rfind(b"\n", 0, found), block.rfind(b"\r", 0, found)) + 1
                end = block.find(b"=", first, size)
                if (first or not start) and found < end and bare(block[first:end]) == wanted:
                    return start + end + 1
                found = block.find(wanted, found + 1, size)
            # The next block starts at this one's last line break, so that no key is cut in two.
            end = block.rfind(b"\n", 1, size)
            end = end if end > 0 else block.rfind(b"\r", 1, size)
            start += end if end > 0 else size
        return 0

    def line(self, file: "BufferedReader", place: int) -> bytes:
        """From there to the line's end, or to somewhere past the longest that is allowed."""
        block, line = self._block, b""
        file.seek(place)
        end = len(block)
        while end == len(block) and len(line) <= LONGEST_LINE:
            end = file.readinto(block)
            for ending in (b"\n", b"\r"):
                found = block.find(ending, 0, end)
                end = end if found < 0 else found
            line += block[:end]
        return line


def bare(key: "bytes | bytearray") -> bytes:
    """A key as typed, without a byte-order mark and the spaces round it."""
    return bytes(key).replace(b"\xef\xbb\xbf", b"").replace(b"\xc2\xa0", b" ").strip()
