"""Tells a deck from a list of prompts, when the file is chosen."""

from micropython import const

from house import MOST_DECK_KB, MOST_LIST_KB
from house.list_mark import base_in
from lines import is_text, plain
from whole_files import each_line

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator
    from io import BufferedReader

_BLOCK = const(256)
_STEP = const(192)  # Blocks overlap, so that one of them has the whole of a short line.
_SAMPLE = const(40)  # lines
_LONGEST = const(200)  # bytes. The rest of a line is not kept, to spare the heap.
_IDEAS = const(b"topic categor rule suggest idea joker")


def list_base(path: str) -> str:
    """The game that a list is played as, or "" for a deck."""
    try:
        with open(path, "rb") as file:
            size = file.seek(0, 2)
            top = min(size, MOST_DECK_KB * 1024)
            # The line is mostly at one of the two ends, so they are read first.
            base = _search(file, (0, max(0, size - _BLOCK))) or _search(file, range(0, top, _STEP))
            if base == "prompts":
                return base
            # The other two names may be those of an owner's old games, with decks based on them.
            if not any(verdicts(file)):
                return base or "prompts"
            if top < size <= MOST_LIST_KB * 1024:
                return _search(file, range(top - _STEP, size, _STEP))
    except OSError:
        pass  # The parser of decks will say why.
    return ""


def _search(file: "BufferedReader", starts: "Iterable[int]") -> str:
    for start in starts:
        file.seek(start)
        if base := base_in((b"" if start else b"\n") + file.read(_BLOCK)):
            return base
    return ""


def verdicts(file: "BufferedReader") -> "Iterator[bool]":
    """Yields True if it is for the parser of decks, which also says why a file has no content."""
    lines: list[bytes] = []
    has_text = is_idea = False
    is_long = file.seek(0, 2) > MOST_DECK_KB * 1024
    for _, start, line in each_line(file):
        if is_long and (len(lines) == _SAMPLE or start > MOST_DECK_KB * 1024):
            break
        if len(lines) == _SAMPLE and b"ased" not in line:
            continue
        line = plain(line).split(b" # ")[0]
        if line[:1] in b"#" or base_in(b"\n" + line):
            continue
        small = line.lower()
        # A card such as "Based on: looks, who is the eldest?" names no game.
        is_short = line.count(b" ") < 5 and b"?" not in line and b"," not in line
        is_base = small.startswith(b"based") and small[5:].lstrip(b" _-").startswith(b"on")
        if is_base and is_short or small.startswith(b"{\\rtf") or b"\0" in line:
            yield True
        key = small[: small.find(b":") + 1]
        if key.replace(b" ", b"") == b"name:":
            continue
        has_text = True
        # Both kinds of file have lines such as "Rule: no names", and bullets under "Rules:".
        if line[:1] not in b"-*\xe2":
            is_idea = any(word in key for word in _IDEAS.split())
        if not is_idea and len(lines) < _SAMPLE and is_text(line):
            lines.append(line[: line.rfind(b" ", 0, _LONGEST) + 1] if line[_LONGEST:] else line)
    yield not has_text
    from house.parser import rule_search

    yield from rule_search.verdicts(lines)
