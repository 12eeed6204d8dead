"""Finds the card in a line of a pasted list, inside what notes and web pages put round it.

The work is done on bytes, because each letter taken from a string stays in the table of names.
"""

from micropython import const

from house import LONGEST_CARD
from lines import is_text, plain

DIGITS = b"0123456789"
# Each table is one string, which costs far less heap than a tuple.
_BULLETS = const("* ,+ ,> ,[ ],[x],[X],[],•,·,‣,⁃,–,—,→,\uf0a7,\uf0b7,-")
_QUOTES = const("\" \",“ ”,„ “,” ”,« »,» «,' ',‘ ’,** **")


def said(line: bytes) -> bytes:
    """The line with single spaces and no emoji. It is empty for a comment, but not for "#1 fan"."""
    if line[:2] == b"# ":  # Most comments are spared the rest.
        return b""
    line = _tidy(line)
    if b":" in line:
        from house.list_mark import base_in, is_rising

        if base_in(b"\n" + line) or is_rising(b"\n" + line):
            return b""
    return b"" if _is_comment(line) else line


def heading_in(line: bytes, is_bulleted: bool) -> bytes:
    """The title of a heading, or b"" for any other line.

    "# Round 2" is one. So is "Round 2:" in a list whose cards have bullets or numbers.
    """
    if b"#" not in line and not (is_bulleted and b":" in line) or not is_text(line):
        return b""
    line = _tidy(line)
    is_label = is_bulleted and line.rstrip(b"*_").endswith(b":") and b"|" not in line
    if _is_comment(line) or is_label and not is_marked(line, True):
        return line.strip(b"#*_=-: ")
    return b""


def is_marked(line: bytes, is_numbered: bool) -> bool:
    """Whether a line that `said` gave begins with a bullet, a number or a quote."""
    return unmarked(line, is_numbered) != line or line[:1] == b'"'


def card_in(line: bytes, is_numbered: bool, is_bulleted: bool = False) -> "tuple[bytes, bytes]":
    """The card's text, which is empty if the line is no card, and its steps."""
    if is_bulleted and heading_in(line, True):
        return b"", b""
    line = unmarked(_unquoted(said(line[: LONGEST_CARD + 1])), is_numbered)
    text, _, steps = _unquoted(line).partition(b"|")
    text = _unquoted(text.strip())
    return text if text.strip(b"-=_*~.,+> ") else b"", steps.strip(b" |")


def unmarked(line: bytes, is_numbered: bool) -> bytes:
    """Takes off bullets, check boxes and a number. In a numbered list, that needs no stop."""
    line = _unbulleted(line)
    number = line.lstrip(b"#(")
    rest = number.lstrip(DIGITS)
    if 0 < len(number) - len(rest) <= 4:
        text = rest.lstrip(b" .):-")
        has_stop = rest[:1] in (b".", b")") and rest[1:2] != b"."
        is_figure = rest[1:2].isdigit() and rest[:1] != b" "  # 1.5, or 10:30
        if not is_figure and (has_stop or is_numbered and text != rest and not text[:1].islower()):
            return _unbulleted(text)
    return line


def _tidy(line: bytes) -> bytes:
    if line and max(line) > 0xE1 and is_text(line):
        from emoji import without_emoji

        keycap = "\ufe0f\u20e3".encode()  # It makes a list's number of the digit before it.
        line = without_emoji(line.replace(keycap, b".").decode()).encode()
    return plain(line)


def _is_comment(line: bytes) -> bool:
    return line[:1] == b"#" and line.lstrip(b"#")[:1] in b" "


def _unbulleted(line: bytes) -> bytes:
    before = b""
    while line != before:
        before = line
        for bullet in _BULLETS.encode().split(b","):
            if line.startswith(bullet) and not (bullet == b"-" and line[1:2].isdigit()):
                line = line[len(bullet) :].strip()
    return line


def _unquoted(line: bytes) -> bytes:
    """Takes off quotes round the whole line. Those of '"Yes" or "no"' stay."""
    whole = line.rstrip(b",")
    for pair in _QUOTES.encode().split(b","):
        opening, closing = pair.split()
        if len(whole) > len(pair) - 1 and whole.startswith(opening) and whole.endswith(closing):
            inner = whole[len(opening) : -len(closing)]
            closes_at = (inner + b" ").find(closing + b" ")
            if closes_at < 0 or 0 <= (b" " + inner).find(b" " + opening) < closes_at:
                return inner.replace(b'""', b'"').strip()  # A spreadsheet doubles those inside.
    return line
