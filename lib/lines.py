"""Finds and reads lines in the text files that owners type: words, house rules and prompts.

A line may end in LF, CRLF or CR, and no more than one is ever in memory. The work is done on
bytes, because the board searches its table of names whenever it makes a string.
"""

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from io import BufferedReader

LONGEST_LINE = 2000  # bytes
CUT_AT = 2048  # No more bytes of a line are read.
_NO_LIMIT = const(1 << 20)
# A tab, a byte-order mark, and the no-break, narrow, thin and zero-width spaces of pasted text.
_BLANKS = const(b"\t,\xef\xbb\xbf,\xc2\xa0,\xe2\x80\xaf,\xe2\x80\x89,\xe2\x80\x8b")

_block = bytearray(512)  # Every search uses this one, so that it leaves no garbage.


def line_at(file: "BufferedReader", start: int) -> bytes:
    """The rest of the line from `start`, without its line end. A long one is cut off too."""
    size = size_of_line(file, start, CUT_AT)
    file.seek(start)
    return file.read(size)


def size_of_line(file: "BufferedReader", start: int, most: int) -> int:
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
