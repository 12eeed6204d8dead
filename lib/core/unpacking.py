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
_FOLLOWING = {SMALL: MOST_SEATS // 2, SAME: 3, LARGE: 1}  # how many bytes follow a tag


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
            kind = kind_of(data[at])
            at += 1
            fields = []
            for _ in kind.ARGUMENTS.split():
                tag = data[at]
                size = 1 + (tag - BYTES if BYTES <= tag < SMALL else _FOLLOWING.get(tag, 0))
                fields.append(data[at : at + size])
                at += size
            found.append((kind, fields))
        words = data[at:].decode().split(" ")
        return [kind(*[_unpack(field, words) for field in fields]) for kind, fields in found]
    except IndexError:
        raise ValueError("broken steps") from None


def _unpack(field: bytes, words: "list[str]") -> "int | str | bytes":
    tag = field[0]
    if tag < ROLE or tag == LARGE:
        return field[-1]
    if tag == SMALL:
        return bytes([half for byte in field[1:] for half in divmod(byte, 16)])
    if tag == SAME:
        bits = field[2] | field[3] << 8
        return bytes([field[1] * (bits >> person & 1) for person in range(MOST_SEATS)])
    if tag >= BYTES:
        return bytes(MOST_SEATS) if tag == NO_UNITS else field[1:]
    if tag >= WORD:
        return words[tag - WORD]
    return POWERS[tag - POWER] if tag >= POWER else ROLES[tag - ROLE]


def kind_of(code: int) -> "Any":
    """The class of step with this code, or a ValueError. Only its own module is loaded."""
    family = _FAMILIES.split()[code >> 4]
    if family != "-":
        for kind in __import__("core.steps." + family, None, None, ["*"]).__dict__.values():
            if isinstance(kind, type) and kind.__dict__.get("CODE") == code:
                return kind
    raise ValueError("broken steps")
