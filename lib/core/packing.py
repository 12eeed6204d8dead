"""Steps to bytes and back, for saves and undo. docs/save-format.md has the format."""

from micropython import const

from core.people import POWERS, ROLES
from core.steps.drinks import Poured
from core.table import MOST_SEATS, pack_halves

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from core.game import Game, Step

# An argument's first byte is a small number, or else one of these tags. An index or a length is
# added to the first four.
_ROLE = const(0xA0)
_POWER = const(0xB0)
_WORD = const(0xC0)
_BYTES = const(0xE0)
_SMALL = const(0xFC)  # Twelve values under 16 follow, in half a byte each.
_SAME = const(0xFD)  # One amount follows, and then a bit for each of the twelve people who has it.
_NO_UNITS = const(0xFE)  # This stands for twelve zeros, which most drinks have as their points.
_LARGE = const(0xFF)  # The number is in the next byte.

# The modules of core.steps, by the high half of their steps' codes. Number 10 is not in use.
_FAMILIES = (
    "talk luck drinks contests gifts cards roles ideas hands prompts - titles guesses turns "
    "ballots relief"
)


def pack_steps(steps: "Sequence[Step]") -> bytes:
    words: list[str] = []
    packed = bytearray((len(steps),))
    for step in steps:
        packed.append(step.CODE)
        for value in step.arguments():
            packed.extend(_pack(value, words))
    return bytes(packed) + " ".join(words).encode()


def _pack(value: "int | str | bytes", words: "list[str]") -> bytes:
    if isinstance(value, (int, bool)):  # On the board, a bool is no int.
        return bytes((value,) if value < _ROLE else (_LARGE, value))
    if isinstance(value, bytes):
        if len(value) == MOST_SEATS:
            most, bits = max(value), 0
            if not most:
                return bytes((_NO_UNITS,))
            for person, units in enumerate(value):
                if units == most:
                    bits |= 1 << person
                elif units:
                    break
            else:
                return bytes((_SAME, most, bits & 0xFF, bits >> 8))
            if most < 16:
                return bytes((_SMALL,)) + pack_halves(value)
        return bytes((_BYTES + len(value),)) + value
    for first, names in ((_ROLE, ROLES), (_POWER, POWERS)):
        if value in names:
            return bytes((first + names.index(value),))
    if value not in words:
        words.append(value)
    return bytes((_WORD + words.index(value),))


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
    if tag < _ROLE:
        return tag, 1
    if tag < _WORD:
        return POWERS[tag - _POWER] if tag >= _POWER else ROLES[tag - _ROLE], 1
    if tag < _BYTES:
        return (tag - _WORD,), 1
    if tag < _SMALL:
        return data[at + 1 : at + 1 + tag - _BYTES], 1 + tag - _BYTES
    if tag == _LARGE:
        return data[at + 1], 2
    shares = bytearray(MOST_SEATS)
    for person in range(MOST_SEATS):
        if tag == _SMALL:
            shares[person] = data[at + 1 + person // 2] >> (0 if person % 2 else 4) & 15
        elif tag == _SAME and data[at + 2 + person // 8] >> person % 8 & 1:
            shares[person] = data[at + 1]
    return bytes(shares), 1 if tag == _NO_UNITS else 4 if tag == _SAME else 1 + MOST_SEATS // 2


def kind_of(code: int) -> "Any":
    """The class of step with this code, or a ValueError. Only its own module is loaded."""
    family = _FAMILIES.split()[code >> 4]
    if family != "-":
        for kind in __import__("core.steps." + family, None, None, ["*"]).__dict__.values():
            if isinstance(kind, type) and kind.__dict__.get("CODE") == code:
                return kind
    raise ValueError("broken steps")
