"""What is filled in on a card of a list: people, and numbers by chance."""

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    Meaning = int | tuple[int, int]

# The spellings of each person whom a card can name: four players, and the drawer's neighbours.
_SPELLINGS = const(
    b"|player|player1|p1|;|player2|p2|someone|;|player3|p3|;|player4|p4|;|left|;|right|"
)
_PLAYERS = const(4)
_MOST_DIGITS = const(4)


def meaning(typed: str) -> "Meaning | None":
    """What stands between two braces or square brackets, or None if it is no placeholder.

    It is 0 for the drawer, 1 to 3 for other players, 4 for left, 5 for right, or a range's ends.
    """
    word = typed.replace("–", "-").encode().lower().replace(b" ", b"")
    at = _SPELLINGS.find(b"|" + word + b"|")
    if at >= 0 and word.lstrip(b";") and b"|" not in word:
        return _SPELLINGS.count(b";", 0, at)
    low, _, high = word.partition(b"-")
    if low.isdigit() and high.isdigit() and max(len(low), len(high)) <= _MOST_DIGITS:
        return min(int(low), int(high)), max(int(low), int(high))
    return None


def split(text: str) -> "list[str | Meaning]":
    """The text in pieces, with the meaning of each placeholder in its place."""
    marked = text.replace("[", "{").replace("]", "}").replace("%s", "{}").split("{")
    pieces: list[str | Meaning] = []
    start, at, players = 0, len(marked[0]), 0
    for part in marked[1:]:
        typed, brace, _ = part.partition("}")
        found = meaning(typed) if brace else None
        if text[at : at + 2] == "%s" and players < _PLAYERS:
            found, players = players, players + 1
        if found is not None:
            pieces += [text[start:at], found]
            start = at + len(typed) + 2
        at += len(part) + 1
    return pieces + [text[start:]]
