"""Finds the faults in a file of words, for the display and for `ronda check`.

`words.filled` decides whether a line is sound, as it does in play. This module says why it is not.
"""

from binascii import crc32

from micropython import const

from lines import LONGEST_LINE, find_key, is_text, line_at, plain
from ui import FALLBACK, any_case
from ui.word_files import FOLDER, MOST_KB, open_words
from ui.words import filled, optional_names, text_count
from whole_files import DeckError, each_line

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator
    from io import BufferedReader

# English says which placeholders a key has. The others stand in where it is faulty itself.
_MODELS = (FALLBACK, "es", "nb")
_FILTER_BYTES = const(1024)


def first_fault(path: str, still_alive: "Callable[[], None]") -> "DeckError | None":
    """`still_alive` is called for each line, because a long file outlasts the watchdog."""
    found = faults(path, still_alive)
    for fault in found:
        found.close()
        return fault
    return None


def faults(path: str, still_alive: "Callable[[], None]") -> "Generator[DeckError, None, None]":
    """Yields them in the order of the file. Only a language's file has to exist."""
    file, is_language = open_words(path), path.startswith(FOLDER)
    if not file:
        if is_language:
            yield DeckError(path, 0, "unreadable")
        return
    if file.seek(0, 2) > MOST_KB * 1024:
        file.close()
        yield DeckError(path, 0, "too_big", str(MOST_KB))
        return
    file = any_case.wrap(file)
    reader = _Proofreader(path, file)
    try:
        for number, place, line in each_line(file):
            still_alive()
            if plain(line)[:1] in b"#":  # It is a comment, or blank.
                continue
            if b"\0" in line:  # This is UTF-16, of which no line can be read.
                yield DeckError(path, number, "encoding")
                return
            fault = reader.fault(line.rstrip(b"\r\n"), place)
            if fault:
                yield DeckError(path, number, fault[0], fault[1])
        place = find_key(file, b"language")
        if is_language and not (place and plain(line_at(file, place))):
            yield DeckError(path, 0, "nameless")
    finally:
        reader.close()


class _Proofreader:
    def __init__(self, path: str, file: "BufferedReader") -> None:
        self._file = file
        self._models = []
        for code in _MODELS:
            model = f"{FOLDER}/{code}.txt"
            if model != path and (opened := open_words(model)):
                self._models.append(opened)
        # Each key that is met sets a bit, because a set of them would not fit beside a game.
        self._met = bytearray(_FILTER_BYTES)
        self._near = 0

    def close(self) -> None:
        for file in self._models + [self._file]:
            file.close()

    def fault(self, line: bytes, place: int) -> "tuple[str, str] | None":
        """The cause and the detail of what is wrong with the line that starts at `place`."""
        typed, equals, rest = line.partition(b"=")
        if len(rest if equals else line) > LONGEST_LINE:
            return "too_long", str(LONGEST_LINE)
        if not is_text(line):
            return "encoding", ""
        key, typed = plain(typed).decode(), plain(typed).lower()
        stem, bracket, code = typed.decode().partition("[")
        if not equals or len(key.split()) != 1 or bracket and not code.endswith("]"):
            return "no_key", key
        byte, bit = divmod(crc32(typed) % (8 * _FILTER_BYTES), 8)
        if self._met[byte] >> bit & 1 and 0 < find_key(self._file, typed, 0, place) <= place:
            return "twice", key
        self._met[byte] |= 1 << bit
        if text_count(stem) and not _is_sound(stem, rest.replace(b"{", b"").replace(b"}", b""), []):
            return "texts", str(text_count(stem))
        return self._placeholder_fault(stem, rest) if b"{" in rest or b"}" in rest else None

    def _placeholder_fault(self, key: str, rest: bytes) -> "tuple[str, str] | None":
        names, family = optional_names(key), key.partition(".")[0]
        # Every line of these families is given the value, whether its English uses it or not.
        names += ["units"] if family == "ask" else ["detail"] * (family in ("notice", "deck"))
        for model in range(len(self._models) + 1):
            if _is_sound(key, rest, names):
                return None
            for piece in self._model_line(key, model).split(b"{")[1:]:
                name, brace, _ = piece.partition(b"}")
                if brace and name.isalpha():
                    names.append(name.decode())
        text = rest.decode().replace("{{", " ")
        for known in names:
            text = text.replace("{" + known + "}", " ")
        return "placeholder", [word for word in text.split() if "{" in word or "}" in word][0]

    def _model_line(self, key: str, model: int) -> bytes:
        for file in self._models[model : model + 1]:
            # A translation mostly keeps the order of its model.
            place = find_key(file, key.encode(), self._near) or find_key(file, key.encode())
            if place:
                self._near = place
                return line_at(file, place)
        return b""


def _is_sound(key: str, rest: bytes, names: "list[str]") -> bool:
    try:
        filled(key, rest, dict.fromkeys(names, ""))
    except ValueError:
        return False
    return True
