"""The table record: who sits where, and what the table has chosen. Undo never touches it.

A person keeps one number, 0 to 11, for as long as they stay, and everything of theirs is filed
under it. Seats are only the order that people sit in, so they can be renumbered freely.
"""

from core.record import Record

FORMAT = 2
FEWEST_SEATS = 2
MOST_SEATS = 12
CLOCKWISE = 1  # towards a player's left
ANTICLOCKWISE = -1
AWAY = 1
DRY = 2
UNITS = ("sip", "half", "glass")


class Table(Record):
    FIELDS = (
        "format:B seats:B order:12:N status:12:N aim:B nudges:12:B unit:B limit:B limit_unit:B "
        "minutes:H counted:T histogram:6:T language:I language_setting:H mute:B brightness:B "
        "face_turn:B cursor:B unused:B remembered_games:6:H remembered_options:6:T volume:B "
        "shuffle_key:H lists:6:B list_places:6:H last_topic_at:H"
    )

    format: int  # of the whole save, which begins with this record
    seats: int
    order: "list[int]"  # all twelve people: the first `seats` of them sit, clockwise from seat 1
    status: "list[int]"  # AWAY and DRY, by person
    aim: int  # how far seat 1 is from the first pixel, in 240ths of a circle
    nudges: "list[int]"  # how far each person's light was moved, likewise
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
    unused: int  # This byte keeps the later fields in their places.
    remembered_games: "list[int]"
    remembered_options: "list[int]"
    volume: int  # 0 for "as in settings.toml"
    shuffle_key: int  # of core.shuffle, or 0 until a game needs it
    lists: "list[int]"  # those that were drawn from last
    list_places: "list[int]"  # how far each has come
    last_topic_at: int  # when this game last took a topic, so that undo brings the same one

    def __init__(self, seats: int = 6) -> None:
        super().__init__()
        self.format, self.seats = FORMAT, seats
        self.order = list(range(MOST_SEATS))

    @property
    def seated(self) -> "list[int]":
        return self.order[: self.seats]

    @property
    def present(self) -> "list[int]":
        return [person for person in self.order[: self.seats] if not self.status[person] & AWAY]

    def round_from(self, person: int, direction: int = CLOCKWISE) -> "list[int]":
        """Those present, from this person's neighbour round to the person themselves."""
        start = self.order.index(person)
        people = []
        for distance in range(1, self.seats + 1):
            other = self.order[(start + direction * distance) % self.seats]
            if not self.status[other] & AWAY:
                people.append(other)
        return people

    def count_dice(self, event: int, dice: "list[int]") -> None:
        """Add a throw to the histogram, unless it was counted before an undo."""
        if event > self.counted:
            self.counted = event
            for die in dice:
                if die:
                    self.histogram[die - 1] += 1
