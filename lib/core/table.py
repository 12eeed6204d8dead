"""What a record is, and the table record: who sits where, and what the table has chosen.

A person keeps one number, 0 to 11, for as long as they stay, and everything of theirs is filed
under it. Seats are only the order that people sit in, so they can be renumbered freely.
"""

from binascii import crc32

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

FORMAT = 2
MOST_SEATS = 12
CLOCKWISE = 1  # towards a player's left; its negative is the other way
AWAY = 1
DRY = 2
ALOUD = 1  # Asking is off.
PARTIAL = 2  # Something has been played with asking off since the tally was last empty.
UNITS = ("sip", "half", "glass")
_AS_BYTES = const(5)  # This is added to the size of a field that is a bytearray.


def fingerprint(name: str) -> int:
    """Stands for a name of any length. It is never 0, and is small enough not to allocate."""
    return crc32(name.encode()) & 0x3FFFFFFF or 1


def short_fingerprint(name: str) -> int:
    return fingerprint(name) & 0xFFFF


def pack_halves(values: "Sequence[int]") -> bytes:
    """Two values under 16 to a byte. Two long numbers do this much faster than a loop can."""
    if max(values) > 15:
        raise ValueError
    high = int.from_bytes(bytes(list(values)[::2]), "little")
    low = int.from_bytes(bytes(list(values)[1::2]), "little")
    return (high << 4 | low).to_bytes(len(values) // 2, "little")


class Record:
    """Named fields that pack into a fixed number of bytes. core.layout gives a record them."""

    names: "Sequence[str]" = ()
    counts: "Sequence[int]" = ()  # how many values each field has, or 0 for a lone number
    sizes: "Sequence[int]" = ()  # the whole bytes of one value, or 0 for half a byte

    def pack(self) -> bytes:
        """Every press packs a record, so lists are converted whole wherever that is possible."""
        packed = bytearray()
        try:
            for name, count, size in zip(self.names, self.counts, self.sizes):
                values = getattr(self, name) if count else (getattr(self, name),)
                size %= _AS_BYTES
                if size == 1:
                    packed += bytes(values)
                elif not any(values):
                    packed += bytes(size * len(values) or count // 2)
                elif size:
                    for value in values:
                        packed += value.to_bytes(size, "little")
                else:
                    packed += pack_halves(values)
        except (ValueError, OverflowError):
            raise ValueError(name + " is out of range") from None
        return bytes(packed)


class Table(Record):
    """Undo never touches this record."""

    format: int  # of the whole save, which begins with this record
    seats: int
    order: "list[int]"  # all twelve people: the first `seats` of them sit, clockwise from seat 1
    status: bytearray  # AWAY and DRY, by person
    aim: int  # how far seat 1 is from the first pixel, in 240ths of a circle
    nudges: "Sequence[int]"  # how far each person's light was moved, likewise
    unit: int  # an index into UNITS
    limit: int  # units an evening past which drinks become points, or 0
    limit_unit: int  # the unit that it was set in
    minutes: int  # how long the box has been awake
    counted: int  # the last chance event in the histogram, so that undo counts nothing twice
    histogram: "list[int]"
    language: int  # the fingerprint of its code, or 0
    language_setting: int  # what settings.toml said then, so that a later edit wins
    mute: int
    brightness: int  # 0 for "as in settings.toml"
    face_turn: int  # 0 likewise, 1 for off, 2 for on
    cursor: int  # in the game's prompt, counted from 1, so that a wake finds it there
    asking: int  # ALOUD and PARTIAL, and the bits of core.asking
    remembered_games: "list[int]"
    remembered_options: "list[int]"
    volume: int  # 0 for "as in settings.toml"
    shuffle_key: int  # of core.shuffle, or 0 until a game needs it
    lists: "list[int]"  # those that were drawn from last
    list_places: "list[int]"  # how far each has come
    last_topic_at: int  # when this game last took a topic, so that undo brings the same one

    def __init__(self, seats: int = 6) -> None:
        from core.layout import TABLE_FIELDS, add_fields

        add_fields(self, TABLE_FIELDS)
        self.format, self.seats = FORMAT, seats
        self.order = list(range(MOST_SEATS))

    @property
    def asks(self) -> bool:
        """Whether the box asks about what the table could settle aloud."""
        return not self.asking & ALOUD

    @property
    def seated(self) -> "list[int]":
        return self.order[: self.seats]

    @property
    def present(self) -> "list[int]":
        people = []
        for person in self.order[: self.seats]:
            if not self.status[person] & AWAY:
                people.append(person)
        return people

    def round_from(self, person: int, direction: int = CLOCKWISE) -> "list[int]":
        """Those present, from this person's neighbour round to the person themselves."""
        start = self.order.index(person)
        people = []
        for distance in range(1, self.seats + 1):
            other = self.order[(start + direction * distance) % self.seats]
            if not self.status[other] & AWAY:
                people.append(other)
        return people
