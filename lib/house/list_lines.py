"""One line of a pasted list, without what notes and web pages put round it.

The work is on bytes, as the board keeps every letter of a string that it is asked for.
"""

from micropython import const

from heap import unload

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import BinaryIO

    # A card's text and steps, or else the cause and the detail of a DeckError.
    Parts = tuple[str, str, tuple[str, ...]]

LONGEST_CARD = 500  # bytes
DIGITS = b"0123456789"
# Each table is one string, which costs far less heap than a tuple.
_BLANKS = const("\t,\ufeff,\xa0,\u202f,\u2009,\u200b")
_BULLETS = const("* ,+ ,> ,[ ],[x],[X],[],•,·,‣,⁃,–,—,→,\uf0a7,\uf0b7,-")
_QUOTES = "\" \",“ ”,„ “,” ”,« »,» «,' ',‘ ’,** **"


def cards_in(file: "BinaryIO", start: int, size: int, is_first: bool, counts: bool) -> "list[int]":
    """Where each card starts that does so in this stretch of the file."""
    file.seek(start if is_first else start - 1)  # The byte before says whether a line starts here.
    pieces = ((b"\n" if is_first else file.read(1)) + file.read(size)).splitlines(True)
    cards, start = [], start - 1
    for at in range(1, len(pieces)):
        start += len(pieces[at - 1])
        is_empty = pieces[at][:1] in b"\r\n" or pieces[at][:2] == b"# "
        if not is_empty and card_in(line_at(file, start), counts)[0]:
            cards.append(start)
    return cards


def parts_of(line: bytes, counts: bool) -> "Parts":
    if len(line) > LONGEST_CARD:
        return "", "", ("too_long", str(LONGEST_CARD))
    if not is_text(line):
        return "", "", ("encoding",)
    text, steps = card_in(line, counts)
    return text.decode(), steps.decode(), ()


def line_at(file: "BinaryIO", start: int) -> bytes:
    """To its end, or to just past the longest that is allowed."""
    file.seek(start)
    return (file.read(LONGEST_CARD + 1).splitlines() or [b""])[0]


def said(line: bytes) -> bytes:
    """With single spaces and no emoji, or empty for a comment. The # of "#1 fan" begins none."""
    if line[:2] == b"# ":  # Most comments are spared the rest.
        return b""
    if line and max(line) > 0xE1 and is_text(line):
        from emoji import without_emoji

        keycap = "\ufe0f\u20e3".encode()  # It makes a list's number of the digit before it.
        line = without_emoji(line.replace(keycap, b".").decode()).encode()
    for blank in _BLANKS.encode().split(b","):
        line = line.replace(blank, b" ")
    line = b" ".join(line.split())
    if b"prompt" in line.lower():
        from house import list_marker

        unload(list_marker)
        if list_marker.has_marker(b"\n" + line):
            return b""
    return b"" if line[:1] == b"#" and line.lstrip(b"#")[:1] in b" " else line


def is_text(line: bytes) -> bool:
    try:
        line.decode()
    except UnicodeError:
        return False
    return b"\0" not in line


def card_in(line: bytes, counts: bool) -> "tuple[bytes, bytes]":
    """Its text, which is empty if it is no card, and its steps. See `unmarked` for `counts`."""
    text, _, steps = _unquoted(unmarked(_unquoted(said(line)), counts)).partition(b"|")
    text = _unquoted(text.strip())
    return text if text.strip(b"-=_*~.,+> ") else b"", steps.strip(b" |")


def unmarked(line: bytes, counts: bool) -> bytes:
    """Without bullets, check boxes and a number. In a list that `counts`, that needs no stop."""
    line = _unbulleted(line)
    number = line.lstrip(b"#(")
    rest = number.lstrip(DIGITS)
    if 0 < len(number) - len(rest) <= 4:
        text = rest.lstrip(b" .):-")
        has_stop = rest[:1] in (b".", b")") and rest[1:2] != b"."
        is_figure = rest[1:2].isdigit() and rest[:1] != b" "  # 1.5, or 10:30
        if not is_figure and (has_stop or counts and text != rest and not text[:1].islower()):
            return _unbulleted(text)
    return line


def _unbulleted(line: bytes) -> bytes:
    before = b""
    while line != before:
        before = line
        for bullet in _BULLETS.encode().split(b","):
            if line.startswith(bullet) and not (bullet == b"-" and line[1:2].isdigit()):
                line = line[len(bullet) :].strip()
    return line


def _unquoted(line: bytes) -> bytes:
    """Only quotes round the whole of it go: those of '"Yes" or "no"' stay."""
    whole = line.rstrip(b",")
    for pair in _QUOTES.encode().split(b","):
        opening, closing = pair.split()
        if len(whole) > len(pair) - 1 and whole.startswith(opening) and whole.endswith(closing):
            inner = whole[len(opening) : -len(closing)]
            closes_at = (inner + b" ").find(closing + b" ")
            if closes_at < 0 or 0 <= (b" " + inner).find(b" " + opening) < closes_at:
                return inner.replace(b'""', b'"').strip()  # A spreadsheet doubles those inside.
    return line
