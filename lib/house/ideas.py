"""A host's own topics and suggested rules. Only their places in the file are kept."""

import struct
from binascii import crc32

from micropython import const

from house.deck import PLACE
from house.phrases import PhraseError
from house.text import tidy

TYPE_CHECKING = False
if TYPE_CHECKING:
    from house.deck import Deck

_SMALL = const("my our own extra house suggested suggestion suggestions idea ideas for the king's")
_BULLETS = ("-", "*", "•", "–")


def kind_of(typed: str) -> str:
    """ "topic" or "king", as in the language files, or "" if a line with this start is neither."""
    words = [word for word in typed.lower().split() if word not in _SMALL.split()]
    if len(words) == 1 and words[0] in "topic topics category categories".split():
        return "topic"
    is_bare = not words and "suggestion" in typed.lower()
    return "king" if is_bare or words in (["rule"], ["rules"]) else ""


def read_line(deck: "Deck", kind: str, start: int, line: bytes) -> None:
    """ "topic:" has one, and "topics:" has several. A bullet has one too."""
    bullet = tidy(line)[0] if has_bullet(tidy(line)) else ""
    mark = bullet.encode() or b":"
    at = line.index(mark) + len(mark)
    items = [line[at:].split(b" # ")[0]]
    if not bullet and tidy(line[: at - 1]).lower().endswith("s"):
        # A list with semicolons or bars can have commas in its items.
        text = items[0].replace(b"|", b";")
        items = text.split(b";" if b";" in text else b",")
    most = 200 if kind == "topic" else 50
    for item in items:
        if tidy(item):
            places = deck.ideas.get(kind, b"")
            if len(places) == most * struct.calcsize(PLACE):
                raise PhraseError("ideas", str(most))
            checksum = crc32(line[at : at + len(item)]) & 0xFFFF
            deck.ideas[kind] = places + struct.pack(PLACE, start + at, len(item), checksum)
        at += len(item) + 1


def has_bullet(text: str) -> bool:
    return text[0] in _BULLETS
