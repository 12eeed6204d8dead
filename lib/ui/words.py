"""Texts by key, read from the drive as they are needed. docs/languages.md has the format.

Owners type these files, so no line is trusted. `Words.texts` is the one way to a text, and it
passes over any line that a caller could not unpack or fill in.
"""

from micropython import const

from lines import LONGEST_LINE, find_key, line_at
from ui import FALLBACK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping
    from typing import Any

# One small integer holds both the number of a source and a place in its file.
_PER_SOURCE = const(1 << 20)


def text_count(key: str) -> int:
    """How many texts the line for a key must have, or 0 if any number will do."""
    spaced = b" " + key.encode() + b" "
    if spaced in b" clock decides seat scores die_lost dry hints.relief hints.spoken ":
        return 2
    if key.startswith("hints."):
        return 0 if spaced in b" hints.race hints.skip hints.more " else 3
    return 3 if key == "spoken" else 6 if key.startswith("faces") else 0


def optional_names(key: str) -> "list[str]":
    """The placeholders that are left empty if the caller has no value for them."""
    if key in ("clock", "decides", "spoken", "die_lost"):
        return ["name"]
    return "n who actor next game".split() if key.startswith("rule.") else []


def filled(key: str, line: bytes, values: "Mapping[str, object]") -> "list[str]":
    """The texts in what follows a key's `=`. A faulty line raises ValueError."""
    texts = []
    for part in line.split(b"|"):
        texts.append(part.strip().replace(b"\\n", b"\n").decode())
    count = text_count(key) or len(texts)
    if len(line) > LONGEST_LINE or b"\0" in line or len(texts) < count or any(texts[count:]):
        raise ValueError
    if b"{" in line or b"}" in line:
        used = {}
        for rest in line.replace(b"{{", b" ").split(b"{")[1:]:
            name = rest[: rest.index(b"}")].decode()
            if name not in values and name not in optional_names(key):
                raise ValueError
            used[name] = values.get(name, "")
        for at, text in enumerate(texts):
            if "{" in text or "}" in text:
                texts[at] = text.format(**used)
    return texts[:count]


class Words:
    def __init__(self, code: str = FALLBACK, extra_folder: str = "", most_places: int = 16) -> None:
        """`extra_folder` has more language files, for keys that the box's own files lack.

        The places of up to `most_places` keys are remembered, so that they need no new search.
        """
        self.code = self.game = ""
        self.extra_folder, self.most_places = extra_folder, most_places
        # Each is an open file or else a path, and the ending of the keys to take from it.
        self._sources: list[tuple[Any, bytes]] = []
        self.use(code)

    def use(self, code: str = "", game: "str | None" = None) -> None:
        """Change the language, or the game whose own words come first."""
        code, game = code or self.code, self.game if game is None else game
        if code != self.code or game != self.game:
            from ui.word_files import sources

            self.close()
            self.code, self.game = code, game
            self._sources = sources(code, game, self.extra_folder)
            self._places: dict[str, int] = {}
            self._near = 0

    def close(self) -> None:
        for file, _ in self._sources:
            if not isinstance(file, str):
                file.close()

    def texts(self, key: str, **values: object) -> "list[str]":
        """All the texts of a key. Values go in as they are: braces in a name mean nothing."""
        number, place = self.source_of(key), self._places[key] % _PER_SOURCE
        while place:
            try:
                return filled(key, line_at(self._sources[number][0], place), values)
            except ValueError:  # UnicodeError is one too.
                number, place = divmod(self._search(key, number + 1), _PER_SOURCE)
        # Even English lacks it. The key and its number still tell a seat or an amount.
        return [key + " " + str(values["n"]) if values.get("n") else key] * (text_count(key) or 1)

    def say(self, key: str, part: int = 0, **values: object) -> str:
        """One text of a key."""
        texts = self.texts(key, **values)
        return texts[part] if part < len(texts) else ""

    def count(self, key: str, number: int) -> str:
        """The first text is for one, the second for two, and so on. The last is for the rest."""
        texts = self.texts(key, n=number)
        return texts[number - 1 if 0 < number < len(texts) else -1]

    def has(self, key: str) -> bool:
        """Whether any of the files has a line for the key."""
        return self.source_of(key) < len(self._sources)

    def source_of(self, key: str) -> int:
        """How many files were passed over to find a line for the key. Its place is remembered."""
        if key not in self._places:
            if len(self._places) >= self.most_places:
                self._places.clear()
            self._places[key] = self._search(key, 0)
        return self._places[key] // _PER_SOURCE

    def _search(self, key: str, number: int) -> int:
        """The first line for the key from this source on. With no such line, its place is 0."""
        for source, ending in self._sources[number:]:
            wanted, near = key.encode().lower() + ending, self._near
            try:
                file = open(source, "rb") if isinstance(source, str) else source
            except OSError:  # It has gone from the drive.
                number += 1
                continue
            # The next choice of a menu is most often on the line after the last one.
            place = find_key(file, wanted, near, near + 1) or find_key(file, wanted)
            if place:
                self._near, self._sources[number] = place, (file, ending)
                return number * _PER_SOURCE + place
            if file is not source:  # English stays open only once it has given a text.
                file.close()
            number += 1
        return number * _PER_SOURCE
