"""Reads the top of a list of prompts, for its name and for where its cards begin.

Nothing else of the file is read here, so a saved game of a long list opens as fast as any.
"""

from binascii import crc32

from micropython import const

from house import LONGEST_CARD, MOST_LIST_KB
from house.folder import name_in
from house.list_mark import is_rising
from house.pasted import DIGITS, card_in, is_marked, said
from lines import is_text
from whole_files import DeckError, each_line

TYPE_CHECKING = False
if TYPE_CHECKING:
    from io import BufferedReader

_MOST_SLOTS = const(4096)  # games._families.prompts explains it.
_SAMPLE = const(6)  # cards
_LONGEST_TITLE = const(8)  # words
_FARTHEST = const(8192)  # So many bytes are searched for those cards.
_END = const(256)  # So many bytes at the file's end count towards its mark.


class Head:
    """What a `house.prompt_list.PromptList` takes from its file, and describes."""

    title = ""

    if TYPE_CHECKING:
        path: str
        mark: int
        first: int
        above: list[int]
        width: int
        slots: int
        is_numbered: bool
        is_bulleted: bool
        is_rising: bool


def read(name: str, path: str) -> Head:
    """Raises DeckError for a fault of the file as a whole, or in its first lines."""
    deck = Head()
    deck.path = path
    try:
        with open(path, "rb") as file:
            size = file.seek(0, 2)
            if size > MOST_LIST_KB * 1024:
                raise DeckError(path, 0, "too_big", str(MOST_LIST_KB))
            file.seek(max(0, size - _END))
            end = file.read(_END)
            deck.mark, deck.is_rising = crc32(end, size), is_rising(end)
            starts, lines, gaps = _sample(deck, file)
    except OSError:
        raise DeckError(path, 0, "unreadable")
    if not lines and size <= _FARTHEST:
        raise DeckError(path, 0, "no_cards")
    deck.title, deck.mark = deck.title or name, deck.mark & 0x3FFFFFFF
    # The list is numbered if the last cards of the sample count up by one.
    numbers = [line.lstrip(b"#").split()[0].rstrip(b":-") for line in lines[-3:] if line[1:]]
    firsts = [int(each) - at for at, each in enumerate(numbers) if each.isdigit()]
    deck.is_numbered = len(firsts) == len(numbers) > 1 and min(firsts) == max(firsts)
    marks = [is_marked(line, deck.is_numbered) for line in lines if not _is_label(line)]
    deck.is_bulleted = sum(marks) * 2 > len(marks)
    # Saved games depend on the slots, which begin below any line that is unlike the rest.
    count = _unlike_lines(lines, gaps, deck.is_numbered)
    deck.first = (starts + [0])[count]
    deck.above = [starts[at] for at in range(count) if not _is_title(deck, lines, gaps, at, count)]
    size -= deck.first
    half_a_card = len(b"".join(lines)) // max(1, len(lines)) // 2
    deck.width = max(2, min(64, half_a_card), -(-size // _MOST_SLOTS))
    deck.slots = -(-size // deck.width)
    return deck


def _sample(deck: Head, file: "BufferedReader") -> "tuple[list[int], list[bytes], list[bytes]]":
    """The first lines that could be cards: their starts, their texts, and the gap after each."""
    starts: list[int] = []
    lines: list[bytes] = []
    gaps: list[bytes] = []
    for number, start, line in each_line(file):
        if len(lines) == _SAMPLE or start > _FARTHEST:
            break
        line = line.rstrip(b"\r\n")[: LONGEST_CARD + 1]
        deck.mark = crc32(line, deck.mark)
        deck.is_rising = deck.is_rising or is_rising(b"\n" + line)
        text = said(line)
        if text and len(line) <= LONGEST_CARD and not is_text(line) or b"\0" in line:
            raise DeckError(deck.path, number, "encoding")
        if not (lines or deck.title) and name_in(line):
            deck.title = name_in(line)
        elif text and card_in(line, False)[0]:
            starts.append(start)
            lines.append(text)
            gaps.append(b"")
        elif gaps:
            gaps[-1] = gaps[-1] or text + b"\n"
    return starts, lines, gaps


def _is_title(deck: Head, lines: "list[bytes]", gaps: "list[bytes]", at: int, count: int) -> bool:
    """Whether one of the first `count` lines cannot be a card. Wording alone never says so."""
    if _is_label(lines[at]) or b"==" in gaps[at] and b"==" not in gaps[count]:
        return True
    if not is_marked(lines[count], deck.is_numbered):
        return False
    # Text that is selected on a web page often lacks its first number or bullet.
    number = lines[count].lstrip(b"#(")
    if number[:1].isdigit():
        return not number.startswith(b"2") or at < count - 1
    return not _is_sentence(lines[at]) and lines[at].count(b" ") < _LONGEST_TITLE


def _unlike_lines(lines: "list[bytes]", gaps: "list[bytes]", is_numbered: bool) -> int:
    """How many of the first lines are unlike all the cards after them."""
    if len(lines) < 3:
        return 0
    title, cards = lines[0], lines[1:]
    marked = [is_marked(line, is_numbered) for line in lines]
    if b"|" in title or b"{" in title or marked[0]:
        return 0
    for count in (1, 2):
        if len(lines) > count + 1 and all(marked[count:]):
            return count
    if title.endswith(b":"):
        return int(not cards[0].endswith(b":"))
    if _is_sentence(title):
        return 0
    if all(_is_sentence(card) for card in cards):
        return 1
    is_like = _opening(title) == _opening(cards[0]) and title.count(b" ") >= min(
        [card.count(b" ") for card in cards]
    )
    return int(bool(gaps[0]) and not any(gaps[1:-1]) and not is_like)


def _is_label(line: bytes) -> bool:
    return line.rstrip(b"*_").endswith(b":")


def _is_sentence(line: bytes) -> bool:
    text = card_in(line, False)[0].rstrip(b'")')
    return text[-1:] in b".?!" or text.endswith("…".encode())


def _opening(line: bytes) -> bytes:
    return line.split()[0].strip(DIGITS)
