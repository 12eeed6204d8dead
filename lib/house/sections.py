"""Finds the sections of a list, in the one pass that the box ever makes over all of its file."""

from micropython import const

from lines import is_text, plain

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from io import BufferedReader
    from typing import Any

_MOST_SECTIONS = const(20)  # Each has a bit among the options. The last takes in any more.
_BLOCK = const(1024)
_LAST_LATIN = const(0xE1)  # In UTF-8, emoji have a higher byte.


def find(deck: "Any") -> "Sequence[tuple[int, int, int]]":
    if deck.found is None:
        try:
            with open(deck.path, "rb") as file:
                deck.found = _search(file, deck.first, deck.is_bulleted)
        except OSError:
            deck.found = ()
    return deck.found  # type: ignore[no-any-return]


def title(deck: "Any", start: int) -> str:
    """The cards above the first heading go by the name of the list."""
    deck.parts(start)
    return _heading(deck.line, deck.is_bulleted).decode() or str(deck.title)


def _heading(line: bytes, is_bulleted: bool) -> bytes:
    """A heading's title, or b"" for any other line. The usual heading needs no more code."""
    if line[:2] == b"# " and is_text(line) and max(line) <= _LAST_LATIN:
        return plain(line).strip(b"#*_=-: ")
    from house.pasted import heading_in

    return heading_in(line, is_bulleted)


def _search(file: "BufferedReader", first: int, is_bulleted: bool) -> "list[tuple[int, int, int]]":
    """Where each section starts and ends, and how many lines after `first` it has for cards.

    A section starts at its heading, and a heading with no card under it makes none.
    """
    sections: list[tuple[int, int, int]] = []
    heading = start = cards = 0
    while block := file.read(_BLOCK):
        lines = block.splitlines(True)
        if len(block) == _BLOCK and len(lines) > 1:  # The last line may go on in the next block.
            file.seek(-len(lines.pop()), 1)
        has_room = len(sections) < _MOST_SECTIONS - 1
        may_have_one = has_room and (b"#" in block or is_bulleted and b":" in block)
        if start >= first and not may_have_one:
            cards += len(lines) - lines.count(b"\n") - lines.count(b"\r\n")
            start = file.tell()
            continue
        for line in lines:
            text = line.strip()
            # Only a line that looks like a heading is worth the closer, slower look.
            looks_so = b"# " in text[:9] or is_bulleted and text.rstrip(b"*_").endswith(b":")
            if looks_so and (text[:2] == b"# " or _heading(text, is_bulleted)):
                if cards and len(sections) < _MOST_SECTIONS - 1:
                    sections.append((heading, start, cards))
                    cards = 0
                if not cards:
                    heading = start
            elif text and start >= first:
                cards += 1
            start += len(line)
    return sections + [(heading, start, cards)] * bool(cards)
