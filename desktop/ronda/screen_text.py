"""Reads the words off a `ui.screen.Screen`, for reports and tests. The firmware has no need to."""

from collections.abc import Iterable
from typing import Any


def shown(screen: Any) -> list[Any]:
    """The pieces of the page that are on the display by now.

    A screen keeps only their marks, so the screenful is laid out again.
    """
    pieces = screen.lay_out(screen.page_number if screen.page_count else None).pieces
    return [piece for piece in pieces if screen.mark(piece) in screen.marks]


def texts(screen: Any) -> list[str]:
    """The words on the display, in reading order, with wrapped lines joined again."""
    return words_of(shown(screen))


def words_of(pieces: Iterable[Any]) -> list[str]:
    return joined(_lines(pieces))


def strings(screen: Any) -> list[str]:
    """The same for every screenful of the page, one after the other."""
    numbers = range(screen.lay_out(None).count)
    return [text for number in numbers for text in words_of(screen.lay_out(number).pieces)]


def joined(lines: Iterable[tuple[int, int, str]]) -> list[str]:
    """Takes each line as y, x and its words. One that ends in a space goes on in the next."""
    found: list[str] = []
    for _, _, words in sorted(lines):
        if found and found[-1].endswith(" "):
            found[-1] += words
        else:
            found.append(words)
    return [words.rstrip(" ") for words in found]


def _lines(pieces: Iterable[Any]) -> list[tuple[int, int, str]]:
    return [(0 if _is_rank(each) else each.y, each.x, each.content) for each in pieces if each.font]


def _is_rank(piece: Any) -> bool:
    """A card's rank is dark on light at the left edge. It is read first, wherever it stands."""
    return bool(piece.x == 0 and piece.colours[0])
