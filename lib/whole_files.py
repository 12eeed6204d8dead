"""Going through an owner's file line by line, and saying what is wrong with it.

Most games need neither, so this is dropped when the menus close.
"""

from micropython import const

from lines import CUT_AT, size_of_line

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from io import BufferedReader

_CUT_COMMENT_AT = const(512)  # bytes. A card of a list may begin with # too, but is shorter.
_READ = const(256)  # bytes at a time
_NO_LIMIT = const(1 << 20)


class DeckError(Exception):
    """A fault in an owner's file. `cause` is the key of its text, which may quote `detail`."""

    advice = ""  # This is the line to write instead, if the owner meant words of their own.

    def __init__(self, path: str, line: int, cause: str, detail: str = "") -> None:
        super().__init__(path, line, cause, detail)
        self.path = path
        self.line = line  # Lines count from 1, and 0 is the file as a whole.
        self.cause = cause
        self.detail = detail if len(detail) <= 40 else detail[:37] + "..."

    def worded(self, say: "Callable[..., str]") -> str:
        """The file, the line and the cause, in the language that `say` speaks."""
        place = say("deck", bool(self.line), file=self.path, n=self.line)
        text = place + " " + say("deck." + self.cause, detail=self.detail)
        return text + " " + say("deck.own_words", detail=self.advice) if self.advice else text


def each_line(file: "BufferedReader") -> "Iterator[tuple[int, int, bytes]]":
    """Yields each line's number, where it starts, and its bytes with their line end.

    A line that is too long is cut off somewhere past LONGEST_LINE, and a comment sooner. The
    caller may read other parts of the file between two lines.
    """
    number, start = 1, 0
    while True:
        file.seek(start)
        pieces = file.read(_READ).splitlines(True)
        if not pieces:
            return
        # The last piece may go on in the next block, if only with the LF of its CRLF.
        for line in pieces[:-1]:
            yield number, start, line
            number, start = number + 1, start + len(line)
        if len(pieces) == 1:
            size = size_of_line(file, start, _NO_LIMIT)
            file.seek(start + size)
            size += 2 if file.read(2) == b"\r\n" else 1
            file.seek(start)
            most = _CUT_COMMENT_AT if pieces[0].startswith(b"#") else CUT_AT
            yield number, start, file.read(min(size, most))
            number, start = number + 1, start + size
