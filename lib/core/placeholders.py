"""What is filled in on a card of a list: people, and numbers by chance.

A card that has been drawn is a list of numbers: the card, its state in the game, the luck that
decides its numbers, and then a person for each meaning that stands for one.
"""

from micropython import const

from core.shuffle import item_at

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    Meaning = int | tuple[int, int]
    Drawn = list[int]

# The spellings of each person whom a card can name: four players, and the drawer's neighbours.
_SPELLINGS = const(
    b"|player|player1|p1|;|player2|p2|someone|;|player3|p3|;|player4|p4|;|left|;|right|"
)
_EN_DASH = const(b"\xe2\x80\x93")
_PLAYERS = const(4)
_MOST_DIGITS = const(4)
_MOST_CARDS = const(250)  # A rule lasts no longer, so that its state fits in a byte.


def meaning(typed: str) -> "Meaning | None":
    """What stands between two braces or square brackets, or None if it is no placeholder.

    It is 0 for the drawer, 1 to 3 for other players, 4 for left, 5 for right, or a range's ends.
    """
    word = typed.encode().lower().replace(b" ", b"").replace(_EN_DASH, b"-")
    at = _SPELLINGS.find(b"|" + word + b"|")
    if at >= 0 and word.lstrip(b";") and b"|" not in word:
        return _SPELLINGS.count(b";", 0, at)
    low, _, high = word.partition(b"-")
    if low.isdigit() and high.isdigit() and max(len(low), len(high)) <= _MOST_DIGITS:
        return min(int(low), int(high)), max(int(low), int(high))
    return None


def split(text: str) -> "list[str | Meaning]":
    """The text in pieces, with the meaning of each placeholder in its place."""
    line = text.encode()  # The board finds a place in bytes far faster than in a string.
    marked = line.replace(b"[", b"{").replace(b"]", b"}").replace(b"%s", b"{}").split(b"{")
    pieces: list[str | Meaning] = []
    start, at, players = 0, len(marked[0]), 0
    for part in marked[1:]:
        typed, brace, _ = part.partition(b"}")
        found = meaning(typed.decode()) if brace else None
        if line[at : at + 2] == b"%s" and players < _PLAYERS:
            found, players = players, players + 1
        if found is not None:
            pieces += [line[start:at].decode(), found]
            start = at + len(typed) + 2
        at += len(part) + 1
    return pieces + [line[start:].decode()]


def filled(text: str, drawn: "Drawn", names: "Sequence[str]" = ()) -> str:
    """`names` has one for each meaning. Without them, a person is their meaning in braces."""
    parts = []
    for piece in split(text):
        if isinstance(piece, int):
            piece = names[piece] if names else "{" + str(piece) + "}"
        elif isinstance(piece, tuple):
            low, high = piece
            piece = str(low + item_at((drawn[0] << 8 | drawn[2]) + low, high - low + 1, 0))
        parts.append(piece)
    return "".join(parts)


def lasting(steps: bytes) -> int:
    """The count in "for 5 cards | an ending", or 0 for any other steps."""
    words = steps.partition(b"|")[0].lower().rstrip(b" .!s").split()
    if len(words) == 3 and words[0] + words[2] == b"forcard" and words[1].isdigit():
        return min(int(words[1]), _MOST_CARDS)
    return 0
