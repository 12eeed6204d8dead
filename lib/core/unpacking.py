"""Steps from the bytes that `core.packing` made. Only undo, saves and house rules need this."""

from core.packing import BYTES, LARGE, NO_UNITS, POWER, ROLE, SAME, SMALL, WORD
from core.people import POWERS, ROLES
from core.steps.drinks import Poured
from core.table import MOST_SEATS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from core.game import Game, Step

# The modules of core.steps, by the high half of their steps' codes. Number 10 is not in use.
_FAMILIES = (
    "talk luck drinks contests gifts cards roles ideas hands prompts - titles guesses turns "
    "ballots relief"
)


def restore_steps(game: "Game", data: bytes) -> None:
    """Give a game its steps back. The drinks that are past come first, and then those that wait."""
    game.poured, game.waiting = [], unpack_steps(data)
    while game.waiting and type(game.waiting[0]) is Poured:
        game.poured.append(game.waiting.pop(0))


def unpack_steps(data: bytes) -> "list[Step]":
    """Raises ValueError for bytes that `pack_steps` did not make."""
    try:
        found, at = [], 1
        for _ in range(data[0]):
            kind, values = kind_of(data[at]), []
            at += 1
            for _ in kind.ARGUMENTS.split():
                value, size = _unpack(data, at)
                values.append(value)
                at += size
            found.append((kind, values))
        words, steps = data[at:].decode().split(" "), []
        for kind, values in found:
            for place, value in enumerate(values):
                if isinstance(value, tuple):
                    values[place] = words[value[0]]
            steps.append(kind(*values))
        return steps
    except IndexError:
        raise ValueError("broken steps") from None


def _unpack(data: bytes, at: int) -> "tuple[Any, int]":
    """One value, and how many bytes it took. The words come last, so a word is (its index,)."""
    tag = data[at]
    if tag < ROLE:
        return tag, 1
    if tag < WORD:
        return POWERS[tag - POWER] if tag >= POWER else ROLES[tag - ROLE], 1
    if tag < BYTES:
        return (tag - WORD,), 1
    if tag < SMALL:
        return data[at + 1 : at + 1 + tag - BYTES], 1 + tag - BYTES
    if tag == LARGE:
        return data[at + 1], 2
    shares = bytearray(MOST_SEATS)
    for person in range(MOST_SEATS):
        if tag == SMALL:
            shares[person] = data[at + 1 + person // 2] >> (0 if person % 2 else 4) & 15
        elif tag == SAME and data[at + 2 + person // 8] >> person % 8 & 1:
            shares[person] = data[at + 1]
    return bytes(shares), 1 if tag == NO_UNITS else 4 if tag == SAME else 1 + MOST_SEATS // 2


def kind_of(code: int) -> "Any":
    """The class of step with this code, or a ValueError. Only its own module is loaded."""
    family = _FAMILIES.split()[code >> 4]
    if family != "-":
        for kind in __import__("core.steps." + family, None, None, ["*"]).__dict__.values():
            if isinstance(kind, type) and kind.__dict__.get("CODE") == code:
                return kind
    raise ValueError("broken steps")
