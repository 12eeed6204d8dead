"""The faults in a file of words, for the display and for `ronda check`.

Whether a line is sound is decided by `words.filled`, as it is in play. Here is the why and where.
"""

from binascii import crc32

from micropython import const

from house import DeckError
from ui.languages import FALLBACK, FOLDER
from ui.word_files import MOST_KB, is_too_big, open_words
from ui.words import LONGEST_LINE, bare, filled, shape

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator, Iterator
    from io import BufferedReader

    from ui.words import Words

    Faults = Generator[DeckError, None, None]

# English says which placeholders a key has. These stand in if it is the one that is read, or wrong.
_MODELS = (FALLBACK, "es", "nb")
_GIVEN_TO_ALL = {"ask": "units", "notice": "detail", "deck": "detail"}  # of these families
_FILTER_BYTES = const(1024)


def faults(words: "Words", path: str, still_alive: "Callable[[], None]") -> "Faults":
    """In the order of the file. A language must be there, and any other file need not."""
    file, is_language = open_words(path), path.startswith(FOLDER)
    if not file:
        if is_language:
            yield DeckError(path, 0, "unreadable")
        return
    reader = _Proofreader(words, path, file)
    try:
        if is_too_big(file):
            yield DeckError(path, 0, "too_big", str(MOST_KB))
            return
        for number, place, line in lines(words, file):
            still_alive()
            if b"\0" in line:  # UTF-16, of which no line can be read
                yield DeckError(path, number, "encoding")
                return
            fault = reader.fault_in(line, place)
            if fault:
                yield DeckError(path, number, fault[0], fault[1])
        place = words.find(file, "language")
        if is_language and not (place and bare(words.line(file, place))):
            yield DeckError(path, 0, "nameless")
    finally:
        reader.close()


def lines(words: "Words", file: "BufferedReader") -> "Iterator[tuple[int, int, bytes]]":
    """Each line that says something, with its number and where it starts. A long one is cut."""
    number, start, ending = 1, 0, b"\n"
    while ending:
        line = words.line(file, start)
        if bare(line)[:1] not in b"#":
            yield number, start, line
        start += len(line)
        while True:
            file.seek(start)
            ending = file.read(2)
            if ending[:1] in b"\r\n":
                break
            start += len(words.line(file, start))
        start += 2 if ending == b"\r\n" else 1
        number += 1


class _Proofreader:
    def __init__(self, words: "Words", path: str, file: "BufferedReader") -> None:
        self._words, self._file = words, file
        paths = [f"{FOLDER}/{code}.txt" for code in _MODELS]
        opened = [open_words(model) for model in paths if model != path]
        self._models = [model for model in opened if model]
        # A bit for each key met, since a set of them would not fit beside a game.
        self._met = bytearray(_FILTER_BYTES)
        self._near = 0

    def close(self) -> None:
        for file in self._models + [self._file]:
            file.close()

    def fault_in(self, line: bytes, place: int) -> "tuple[str, str] | None":
        """A cause and its detail."""
        typed, equals, rest = line.partition(b"=")
        if len(rest if equals else line) > LONGEST_LINE:
            return "too_long", str(LONGEST_LINE)
        try:
            key, text = bare(typed).decode(), rest.decode()
        except UnicodeError:
            return "encoding", ""
        stem, bracket, code = key.partition("[")
        if not equals or len(key.split()) != 1 or bracket and code[-1:] != "]":
            return "no_key", key
        if code != code.lower() or stem != stem.lower() and self._model_line(stem.lower()):
            return "capitals", key
        if self._may_be_known(key) and 0 < self._words.find(self._file, key, 0, place) <= place:
            return "twice", key
        count = shape(stem)[0]
        if count and not _is_sound(stem, rest.replace(b"{", b"").replace(b"}", b""), []):
            return "texts", str(count)
        if "{" in text or "}" in text:
            return self._placeholder_fault(stem, rest)
        return None

    def _may_be_known(self, key: str) -> bool:
        byte, bit = divmod(crc32(key.encode()) % (8 * _FILTER_BYTES), 8)
        before = self._met[byte]
        self._met[byte] |= 1 << bit
        return before == self._met[byte]

    def _placeholder_fault(self, key: str, rest: bytes) -> "tuple[str, str] | None":
        names = (shape(key)[1] + " " + _GIVEN_TO_ALL.get(key.partition(".")[0], "")).split()
        for model in range(len(self._models)):
            if _is_sound(key, rest, names):
                return None
            pieces = self._model_line(key, model).split(b"{")[1:]
            names += [name.decode() for name in map(_name_in, pieces) if name]
        if _is_sound(key, rest, names):
            return None
        text = rest.decode().replace("{{", " ")
        for name in names:
            text = text.replace("{" + name + "}", " ")
        return "placeholder", [word for word in text.split() if "{" in word or "}" in word][0]

    def _model_line(self, key: str, model: int = 0) -> bytes:
        for file in self._models[model : model + 1]:
            # A translation mostly keeps the order of its model.
            place = self._words.find(file, key, self._near) or self._words.find(file, key)
            if place:
                self._near = place
                return self._words.line(file, place)
        return b""


def _name_in(piece: bytes) -> bytes:
    """The placeholder that follows a brace, if it is a plain name."""
    name, closed, _ = piece.partition(b"}")
    return name if closed and name.isalpha() else b""


def _is_sound(key: str, rest: bytes, names: "list[str]") -> bool:
    try:
        filled(key, rest, dict.fromkeys(names, ""))
    except ValueError:
        return False
    return True
