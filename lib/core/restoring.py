"""Bytes back to records and steps. Only undo, and taking up a saved game, need this module."""

import struct

from micropython import const

from core.people import POWERS, ROLES
from core.steps.drinks import Poured
from core.table import MOST_SEATS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from core.game import Game, Runner, Step
    from core.table import Record

# These repeat the constants of core.packing, core.table and core.engine, which explain them.
# A constant takes no heap only while it is private to its module.
_ROLE = const(0xA0)
_POWER = const(0xB0)
_WIDE = const(0xBF)
_WORD = const(0xC0)
_BYTES = const(0xE0)
_SMALL = const(0xFC)
_SAME = const(0xFD)
_NO_UNITS = const(0xFE)
_LARGE = const(0xFF)
_SCORES = const(0xFF)
_AS_BYTES = const(5)
_END_OF_CHANGES = const(255)

_SCORES_BYTES = const(25)

# The modules of core.steps, by the high half of their steps' codes.
_FAMILIES = const(
    "talk luck drinks contests gifts cards roles ideas hands prompts dice titles guesses turns "
    "ballots relief"
)


def undo(engine: "Runner") -> None:
    """Go back to the latest mark that `Engine.remember` made."""
    entry, before, at = engine.history.pop(), bytearray(engine.marked), 0
    while entry[at] != _END_OF_CHANGES:
        before[entry[at]] = entry[at + 1]
        at += 2
    unpack_record(engine.play, engine.marked)
    restore_steps(engine.game, entry[at + 1 :])
    engine.marked = bytes(before)
    engine.advance()
    engine.prompt.repeat = False


def unpack_record(record: "Record", data: bytes) -> bytes:
    """Take its fields from the front of `data`, and return the rest."""
    at = 0
    for name, count, size in zip(record.names, record.counts, record.sizes):
        size %= _AS_BYTES
        end = at + (size * (count or 1) or count // 2)
        if end > len(data):
            raise ValueError("a record that is cut short")
        values = getattr(record, name) if count else [0]
        for place in range(len(values)):
            if size:
                start = at + place * size
                values[place] = int.from_bytes(data[start : start + size], "little")
            else:
                values[place] = data[at + place // 2] >> (0 if place % 2 else 4) & 15
        if not count:
            setattr(record, name, values[0])
        at = end
    return data[at:]


def restore_steps(game: "Game", data: bytes) -> None:
    """Give a game its scores back, the drinks that are past, and the steps that wait."""
    rows = list(game.play.scores)
    while len(data) > _SCORES_BYTES and data[0] == _SCORES:
        if rows:  # Its author may have taken a field away since the save.
            rows.pop(0)[:] = list(struct.unpack_from(b"<12H", data, 1))
        data = data[_SCORES_BYTES:]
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
    if tag == _WIDE:
        return data[at + 1] | data[at + 2] << 8, 3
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
    for kind in __import__("core.steps." + family, None, None, ["*"]).__dict__.values():
        if isinstance(kind, type) and kind.__dict__.get("CODE") == code:
            return kind
    raise ValueError("broken steps")
