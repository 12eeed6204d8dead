"""The play record: the game and the tally. Undo restores this, and the waiting steps."""

from micropython import const

from core.people import ROLES
from core.table import DRY, MOST_SEATS, Record

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Protocol

    from core.table import Table

    class Drunk(Protocol):
        """The play record, or a view of it."""

        tally: list[int]

        @property
        def halves(self) -> Sequence[int]: ...

        @property
        def glasses(self) -> Sequence[int]: ...


# What lies on the table for all to see.
NOTHING, DICE, CARD, HANDS, WILD_HANDS = range(5)

_HAND = const(5)  # places in `pieces` for each person's hidden dice
DECK = 52  # card n has rank n % 13, aces first, and suit n // 13. Any more are jokers
NO_CARD = 255
IN_PILE = 0  # a held card has its holder plus one
DISCARDED = 15
NO_RULE = 0  # core.shuffle numbers the other rules.

# These apply when drinks in one unit meet a limit in another.
_SIPS_IN_HALF = const(5)
_SIPS_IN_GLASS = const(10)
_WATER_UNITS = const(15)  # more than this in an hour, and the box suggests water
_PERIOD_MINUTES = const(10)
_MOST_IN_A_PERIOD = const(15)  # half a byte


class Play(Record):
    cards = DECK  # more in a game with jokers
    scores: "tuple[list[int], ...]" = ()  # These rows are packed with the steps: see core.scores.
    kept: "Sequence[int]" = ()  # the places of the dice that sat out the throw just made; not saved

    game: int  # the fingerprint of its name, or 0 before the first game
    edition: int  # the fingerprint of a house-rule file's contents
    options: int  # packed by core.options
    seed: bytearray
    counter: int  # chance events so far
    shaken: int  # the event that made the hidden hands
    lots: int  # how many lots have been drawn
    turn: int  # who throws, draws or bids next
    actor: int
    # This is 0 until whoever threw or drew has gone. Then `actor` only stands in for them, and
    # this is 1 plus the person whose seat the turn moved on from.
    actor_gone: int
    on_table: int  # NOTHING, DICE, CARD, HANDS or WILD_HANDS
    faces: "list[int]"  # the open dice, as core.shapes stores them, or the card
    rule: int  # the king's rule
    pieces: bytearray  # the hidden dice, or where each card is
    powers: bytearray  # what a held card of each rank does: 0, or 1 plus an index into POWERS
    numbers: "list[int]"  # core.state lays a game's own state out in this and the rows
    first_row: "list[int]"
    second_row: "list[int]"
    third_row: "list[int]"
    fourth_row: "list[int]"
    roles: bytearray  # by person, with one bit for each of ROLES
    mates: "list[int]"  # people with the same number, other than 0, drink together
    tally: "list[int]"  # drinks of any unit
    halves: bytearray  # those of the tally that were not sips
    glasses: bytearray
    points: "list[int]"
    period: int  # the ten minutes that `recent` was last brought up to
    recent: bytearray  # units in each of the last six periods, the newest first

    def __init__(self) -> None:
        from core.layout import PLAY_FIELDS, add_fields

        add_fields(self, PLAY_FIELDS)

    @property
    def rows(self) -> "tuple[list[int], ...]":
        return self.first_row, self.second_row, self.third_row, self.fourth_row

    def holders(self, role: str) -> "list[int]":
        bit, people = 1 << ROLES.index(role), []
        for person, roles in enumerate(self.roles):
            if roles & bit:
                people.append(person)
        return people

    def hand(self, person: int) -> "list[int]":
        return list(filter(None, self.pieces[person * _HAND : (person + 1) * _HAND]))

    def set_hand(self, person: int, dice: "Sequence[int]") -> None:
        self.pieces[person * _HAND : (person + 1) * _HAND] = (bytes(dice) + bytes(_HAND))[:_HAND]


def rank_of(card: int) -> str:
    """One of A, 2 to 10, J, Q and K."""
    rank = card % 13
    return str(rank + 1) if 0 < rank < 10 else "AJQK"[max(0, rank - 9)]


def by_unit(play: "Drunk", person: int) -> "tuple[int, int, int]":
    """Sips, halves and glasses: each drink keeps the unit that it was drunk in."""
    halves, glasses = play.halves[person], play.glasses[person]
    return play.tally[person] - halves - glasses, halves, glasses


def room(table: "Table", play: Play, person: int) -> int:
    """How many more units they may drink. It is negative at a dry seat, and past the limit."""
    if table.status[person] & DRY:
        return -1
    if not table.limit:
        return 0xFFFF
    sizes = (1, _SIPS_IN_HALF, _SIPS_IN_GLASS)
    sips, halves, glasses = by_unit(play, person)
    drunk = sips + halves * _SIPS_IN_HALF + glasses * _SIPS_IN_GLASS
    return (table.limit * sizes[table.limit_unit] - drunk) // sizes[table.unit]


def as_points(table: "Table", play: Play, person: int, units: int) -> int:
    """How many of these units are not drunk: all at a dry seat, and any past the limit."""
    return max(0, units - max(0, room(table, play, person)))


def charge(play: Play, person: int, unit: int, drinks: int, points: int) -> None:
    """Negative amounts take a charge back."""
    _add(play.tally, person, drinks, 0xFFFF)
    _add(play.points, person, points, 0xFFFF)
    if unit:
        _add(play.halves if unit == 1 else play.glasses, person, drinks, 0xFF)
    # What a period cannot hold spills into the one before. Water is then due anyway.
    for index in range(person, len(play.recent), MOST_SEATS):
        if drinks:
            drinks -= _add(play.recent, index, drinks, _MOST_IN_A_PERIOD)


def _add(values: "list[int] | bytearray", index: int, units: int, most: int) -> int:
    """Keep the sum between 0 and `most`, and return how many of the units were added."""
    before = values[index]
    values[index] = max(0, min(most, before + units))
    return values[index] - before


def age_recent(table: "Table", play: Play) -> None:
    """Let the units of an hour ago drop out of the count."""
    period, size = table.minutes // _PERIOD_MINUTES, len(play.recent)
    if period != play.period:
        passed = min(size, abs(period - play.period) * MOST_SEATS)
        play.recent, play.period = bytearray(passed) + play.recent[: size - passed], period


def needs_water(play: Play, person: int) -> bool:
    return play.tally[person] > 0 and sum(list(play.recent)[person::MOST_SEATS]) > _WATER_UNITS


def forget_recent(play: Play, person: int) -> None:
    for index in range(person, len(play.recent), MOST_SEATS):
        play.recent[index] = 0
