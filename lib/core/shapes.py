"""Dice of any shape in the play record, where a die has one byte for its shape and its number.

The faces of all shapes are numbered one after another, in the order of `_SIDES`. So a six-sided
die is stored as it reads, and a game that throws no other never loads this module.
"""

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

_SIDES = const((6, 4, 8, 10, 12, 20, 100, 2))


def offset(sides: int) -> int:
    """What is added to the number of such a die."""
    if sides not in _SIDES:
        raise ValueError(f"a die has 2, 4, 6, 8, 10, 12, 20 or 100 sides, not {sides}")
    return sum(_SIDES[: _SIDES.index(sides)])


def read(faces: "Sequence[int]") -> "tuple[list[int], int]":
    """The numbers on the stored dice, and how many sides those have."""
    for sides in _SIDES:
        if faces[0] <= offset(sides) + sides:
            break
    return [face - offset(sides) for face in faces if face], sides
