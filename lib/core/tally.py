"""The tally: what each person has drunk or scored, and who should have some water."""

from micropython import const

from core.table import DRY, MOST_SEATS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    from core.play import Play
    from core.table import Table

    class Drunk(Protocol):
        """The play record, or a view of it."""

        tally: list[int]
        halves: list[int]
        glasses: list[int]


# How many sips each of UNITS counts for, when drinks in one unit meet a limit in another.
_SIPS = (1, 5, 10)
_WATER_UNITS = const(15)  # more than this in an hour, and the box suggests water
_PERIOD_MINUTES = const(10)
_MOST_IN_A_PERIOD = const(15)  # half a byte


def by_unit(play: "Drunk", person: int) -> "tuple[int, int, int]":
    """Sips, halves and glasses: each drink keeps the unit that it was drunk in."""
    halves, glasses = play.halves[person], play.glasses[person]
    return play.tally[person] - halves - glasses, halves, glasses


def as_points(table: "Table", play: "Play", person: int, units: int) -> int:
    """How many of these units are not drunk: all at a dry seat, and any past the limit."""
    if table.status[person] & DRY:
        return units
    if not table.limit:
        return 0
    sips, halves, glasses = by_unit(play, person)
    drunk = sips + halves * _SIPS[1] + glasses * _SIPS[2]
    room = max(0, table.limit * _SIPS[table.limit_unit] - drunk) // _SIPS[table.unit]
    return max(0, units - room)


def charge(play: "Play", person: int, unit: int, drinks: int, points: int) -> None:
    """Negative amounts take a charge back."""
    _add(play.tally, person, drinks, 0xFFFF)
    _add(play.points, person, points, 0xFFFF)
    if unit:
        _add(play.halves if unit == 1 else play.glasses, person, drinks, 0xFF)
    # What a period cannot hold spills into the one before. Water is then due anyway.
    for index in range(person, len(play.recent), MOST_SEATS):
        if drinks:
            drinks -= _add(play.recent, index, drinks, _MOST_IN_A_PERIOD)


def _add(values: "list[int]", index: int, units: int, most: int) -> int:
    """Keep the sum between 0 and `most`, and return how many of the units were added."""
    before = values[index]
    values[index] = max(0, min(most, before + units))
    return values[index] - before


def age_recent(table: "Table", play: "Play") -> None:
    """Let the units of an hour ago drop out of the count."""
    period, size = table.minutes // _PERIOD_MINUTES, len(play.recent)
    if period != play.period:
        passed = min(size, abs(period - play.period) * MOST_SEATS)
        play.recent, play.period = [0] * passed + play.recent[: size - passed], period


def needs_water(play: "Play", person: int) -> bool:
    return play.tally[person] > 0 and sum(list(play.recent)[person::MOST_SEATS]) > _WATER_UNITS


def forget_recent(play: "Play", person: int) -> None:
    for index in range(person, len(play.recent), MOST_SEATS):
        play.recent[index] = 0
