"""Switching the questions on and off. The table's choice overrules the owner's setting."""

from micropython import const

from core.table import ALOUD, PARTIAL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.table import Table

_CHOSEN = const(4)
_FLAGS = const(7)
# An earlier release kept a place in the list of games in this byte, or 255. This mark is neither.
_MARK = const(0xC0)


def choose(table: "Table", asks: bool) -> None:
    table.asking = _MARK | _CHOSEN | table.asking & PARTIAL | (0 if asks else ALOUD)


def follow_setting(table: "Table", asks: bool) -> None:
    """Call it at each start, on a table that is new or has just been loaded."""
    flags = table.asking & _FLAGS if table.asking & ~_FLAGS == _MARK else 0
    if not flags & _CHOSEN:
        flags = flags & PARTIAL | (0 if asks else ALOUD)
    table.asking = flags and _MARK | flags
