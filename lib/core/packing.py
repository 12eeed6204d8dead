"""Steps and scores to bytes, for saves and undo. docs/save-format.md has the format."""

import struct

from micropython import const

from core.people import POWERS, ROLES
from core.table import MOST_SEATS, pack_halves

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from core.game import Step

# An argument's first byte is a small number, or else one of these tags. An index or a length is
# added to those for a role, a power, a word and bytes.
_ROLE = const(0xA0)
_POWER = const(0xB0)
_WIDE = const(0xBF)  # The number is in the next two bytes.
_WORD = const(0xC0)
_BYTES = const(0xE0)
_SMALL = const(0xFC)  # Twelve values under 16 follow, in half a byte each.
_SAME = const(0xFD)  # One amount follows, and then a bit for each of the twelve people who has it.
_NO_UNITS = const(0xFE)  # This stands for twelve zeros, which most drinks have as their points.
_LARGE = const(0xFF)  # The number is in the next byte.
_SCORES = const(0xFF)  # In place of the count of steps, this says that a row of scores comes first.


def pack_steps(steps: "Sequence[Step]", scores: "Sequence[list[int]]" = ()) -> bytes:
    words: list[str] = []
    packed = bytearray()
    for row in scores:
        packed.extend(struct.pack(b"<B12H", _SCORES, *row))
    packed.append(len(steps))
    for step in steps:
        packed.append(step.CODE)
        for value in step.arguments():
            packed.extend(_pack(value, words))
    return bytes(packed) + " ".join(words).encode()


def _pack(value: "int | str | bytes", words: "list[str]") -> bytes:
    if isinstance(value, (int, bool)):  # On the board, a bool is no int.
        if value > 0xFF:
            return bytes((_WIDE, value & 0xFF, value >> 8))
        return bytes((value,) if value < _ROLE else (_LARGE, value))
    if not isinstance(value, str):
        value = bytes(value)  # A game may give a list.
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
