"""Reads the lines of the text files that owners type: words, house rules and prompts.

A line may end in LF, CRLF or CR, and no more than one is ever in memory. The work is done on
bytes, because the board searches its table of names whenever it makes a string.
"""

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from io import BufferedReader

LONGEST_LINE = 2000  # bytes
_CUT_AT = const(2048)  # bytes
_CUT_COMMENT_AT = const(512)  # bytes. A card of a list may begin with # too, but is shorter.
_READ = const(256)  # bytes at a time
_NO_LIMIT = const(1 << 20)
# A tab, a byte-order mark, and the no-break, narrow, thin and zero-width spaces of pasted text.
_BLANKS = const(b"\t,\xef\xbb\xbf,\xc2\xa0,\xe2\x80\xaf,\xe2\x80\x89,\xe2\x80\x8b")

_block = bytearray(512)  # Every search uses this one, so that it leaves no garbage.


class DeckError(Exception):
    """A fault in an owner's file. `cause` is the key of its text, which may quote `detail`."""

    def __init__(self, path: str, line: int, cause: str, detail: str = "") -> None:
        super().__init__(path, line, cause, detail)
        self.path = path
        self.line = line  # Lines count from 1, and 0 is the file as a whole.
        self.cause = cause
        self.detail = detail if len(detail) <= 40 else detail[:37] + "..."

    def worded(self, say: "Callable[..., str]") -> str:
        """The file, the line and the cause, in the language that `say` speaks."""
        place = say("deck", bool(self.line), file=self.path, n=self.line)
        return place + " " + say("deck." + self.cause, detail=self.detail)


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
            size = _size_of_line(file, start, _NO_LIMIT)
            file.seek(start + size)
            size += 2 if file.read(2) == b"\r\n" else 1
            file.seek(start)
            most = _CUT_COMMENT_AT if pieces[0].startswith(b"#") else _CUT_AT
            yield number, start, file.read(min(size, most))
            number, start = number + 1, start + size


def line_at(file: "BufferedReader", start: int) -> bytes:
    """The rest of the line from `start`, without its line end. A long one is cut off too."""
    size = _size_of_line(file, start, _CUT_AT)
    file.seek(start)
    return file.read(size)


def _size_of_line(file: "BufferedReader", start: int, most: int) -> int:
    """Counts the bytes up to the next line end, but no more than `most`."""
    file.seek(start)
    size = 0
    while size < most:
        end = file.readinto(_block)
        for ending in (b"\n", b"\r"):
            found = _block.find(ending, 0, end)
            end = end if found < 0 else found
        size += end
        if end < len(_block):
            break
    return size


def find_key(file: "BufferedReader", key: bytes, start: int = 0, stop: int = _NO_LIMIT) -> int:
    """Where the text after `key =` begins, or 0. It reads blocks from `start` until past `stop`."""
    block, size = _block, len(_block)
    while start < stop and size == len(block):
        file.seek(start)
        size = file.readinto(block)
        found = block.find(key, 0, size)
        while found >= 0:
            first = block.rfind(b"\n", 0, found) + 1
            first = block.rfind(b"\r", first, found) + 1 or first
            end = block.find(b"=", first, size)
            if (first or not start) and found < end:
                typed = bytes(block[first:end]).strip()
                if typed == key or max(typed) > 127 and plain(typed) == key:
                    return start + end + 1
            found = block.find(key, found + 1, size)
        # The next block starts at this one's last line end, so that no key is cut in two.
        end = block.rfind(b"\n", 1, size)
        end = end if end > 0 else block.rfind(b"\r", 1, size)
        start += end if end > 0 else size
    return 0


def plain(line: bytes) -> bytes:
    """The line with one ordinary space between its words, and none at either end."""
    for blank in _BLANKS.split(b","):
        line = line.replace(blank, b" ")
    while b"  " in line:  # split() would make an object of every word.
        line = line.replace(b"  ", b" ")
    return line.strip()


def is_text(line: bytes) -> bool:
    """Whether it is UTF-8. UTF-16 without its mark would decode too, but is full of zeros."""
    try:
        line.decode()
    except UnicodeError:
        return False
    return b"\0" not in line
