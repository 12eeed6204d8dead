"""Keeps the drinks of one throw or card few enough to fit in a save."""

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_MOST_REASONS = const(3)


def sum_up(poured: "list[Any]") -> None:
    """Add up two drinks with the same reason, and the oldest two if too many reasons remain.

    Drinks in different units stay apart, and so do those that have been drunk and those still due.
    """
    for any_reason in (False, True):
        if any_reason and len(poured) <= _MOST_REASONS:
            return
        kinds: list[object] = []
        for second in poured:
            kind = (any_reason or second.word, second.unit, bool(second.earlier))
            if kind in kinds:
                first = poured[kinds.index(kind)]
                if first.word != second.word:
                    first.word = "earlier"
                first.drinks = bytes(map(_add, first.drinks, second.drinks))
                first.points = bytes(map(_add, first.points, second.points))
                poured.remove(second)
                break
            kinds.append(kind)


def _add(first: int, second: int) -> int:
    return min(0xFF, first + second)
