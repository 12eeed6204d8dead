"""The ring. A page sets each seat's look once, and frames are then painted without allocating.

Every look differs from the others in motion or shape, and not in colour alone. docs/ring.md shows
them. At its dimmest, a drinker's light still outshines whatever else can be lit beside it.
"""

from micropython import const

from core.table import MOST_SEATS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.table import Table
    from hw.parts import Ring
    from ui.page import Page

CIRCLE = 240  # The table's aim is in these parts of a turn.
BEAT_MS = 500  # A drinker's light counts one unit in this time.
CLOCK_MS = 3000
SEAT_COLOURS = (
    0x2070FF, 0xFFD000, 0xFF40A0, 0x00D0C0, 0xFF6000, 0xA050FF,
    0xA0E000, 0x70C0FF, 0xFF2020, 0x00C040, 0xFFA080, 0xC0C0C0,
)  # fmt: skip

_AMBER = const(0xFF8C14)
_BLUE = const(0x0060FF)
_VIOLET = const(0xA030FF)
_WHITE = const(0xFFFFFF)
_ICE = const(0x70D0FF)
_GREEN = const(0x00FF30)
_PINK = const(0xFF10A0)
_TEAL = const(0x00FFC0)
_RED = const(0xFF0000)
_SPARK = const(0xFFD0B0)

# What is wanted of a seat is one number. It has a bit for each look, and above them its units.
_LOOKS = const("drank scores chooses looks cue races turn role cursor choice dimmed named lasting")
_DRANK = const(1)
_SCORES = const(1 << 1)
_CHOOSES = const(1 << 2)
_PEEKS = const(1 << 3)
_CUE = const(1 << 4)
_RACES = const(1 << 5)
_TURN = const(1 << 6)
_ROLE = const(1 << 7)
_CURSOR = const(1 << 8)
_CHOICE = const(1 << 9)
_DIMMED = const(1 << 10)
_NAMED = const(1 << 11)
_LASTING = const(1 << 12)
_UNIT = const(1 << 13)

_RACE_MS = const(1000)  # A lap passes each pixel twice, so it must be no quicker.
_CHOOSE_MS = const(1600)
_LOOK_MS = const(1000)
_SPIN_MS = const(480)
_FRAME_MS = const(30)
_DIM_FRAME_MS = const(120)
_FINE = const(256)  # Positions are in these parts of a pixel.


class Lights:
    dimmed = battery_low = False

    def __init__(self, ring: "Ring") -> None:
        self.ring = ring
        self.frame = bytearray(3 * ring.count)
        self._centres = bytearray(MOST_SEATS)
        self._age_ms = self._wait_ms = 0

    def show(self, page: "Page", table: "Table", brightness: int, age_ms: int) -> None:
        """Take a page's lights, `age_ms` into their motions. A menu may try out other settings."""
        trial, count = page.trial, self.ring.count
        seats = trial.get("seats", table.seats)
        nudges = trial.get("nudges", table.nudges if seats == table.seats else bytes(MOST_SEATS))
        self._brightness = trial.get("brightness", brightness)
        self._spread = count // seats  # Each seat has this many pixels.
        self.looks = [0] * MOST_SEATS
        self.first, self.motion, self.motion_from = table.order[0], page.motion, page.motion_from
        names, drinkers = _LOOKS.split(), 0
        for index, person in enumerate(table.order[:seats]):
            parts = index * CIRCLE + (trial.get("aim", table.aim) + nudges[person]) * seats
            self._centres[person] = (2 * parts * count // (CIRCLE * seats) + 1) // 2 % count
            for look, people in page.lights:
                if person in people:
                    if look == "drinks":
                        self.looks[person] += _UNIT * people.count(person)
                    else:
                        self.looks[person] |= 1 << names.index(look)
            drinkers += self.looks[person] >= _UNIT
        if drinkers and drinkers == len(table.present) and not page.motion:
            self.motion = "everyone"
        self._age_ms = age_ms
        self.paint()

    def is_far(self, person: int) -> bool:
        """Whether someone sits in the half that sees the display upside down."""
        return self.ring.count < 4 * self._centres[person] < 3 * self.ring.count

    def acknowledge(self) -> None:
        """Glow faintly all round, in answer to GO before anything else is done."""
        frame = self.frame
        for index in range(len(frame)):
            frame[index] = min(255, frame[index] + 2)
        self.ring.show(frame)
        self._wait_ms = 0

    def tick(self, elapsed_ms: int) -> None:
        self._age_ms += elapsed_ms
        self._wait_ms += elapsed_ms
        # A tumbling die takes as long to draw as a frame lasts, so then no frame can wait.
        is_due = self._wait_ms >= (_DIM_FRAME_MS if self.dimmed else _FRAME_MS)
        if is_due or self.motion == "tumble":
            self.paint()

    def paint(self) -> None:
        self._wait_ms = 0
        frame, motion, count = self.frame, self.motion, self.ring.count
        for index in range(len(frame)):
            frame[index] = 0
        for person in range(MOST_SEATS):
            if self.looks[person]:
                self._paint_seat(person, self.looks[person])
        if motion == "tumble":
            self._comet(0, _SPIN_MS, _ICE, 170, 1)
        elif motion == "clock":
            self._wide(self._centres[self.motion_from], _ICE, 220)
            self._comet(self._centres[self.motion_from], CLOCK_MS, _WHITE, 170, 1)
        elif motion == "race":
            self._comet(0, _RACE_MS, _SPARK, 130, 1)
            self._comet(0, _RACE_MS, _SPARK, 130, -1)
        elif motion == "countdown":
            for pixel in range(count * self.motion_from // 3):
                self._add(pixel, _WHITE, 110)
        elif motion == "winner":
            self._comet(0, 1500, _AMBER, 150, 1)
            self._comet(count // 2, 1500, _VIOLET, 150, 1)
        elif motion == "everyone":
            for pixel in range(count):
                self._add(pixel, _AMBER, 110)
        self._add(self._centres[self.first], _WHITE, 42)
        if self.battery_low and self._age_ms % 3000 < 500:
            self._add(self._centres[self.first] + count // 2, 0xFF2000, 100)
        self.ring.show(frame)

    def _paint_seat(self, person: int, looks: int) -> None:
        centre, age_ms = self._centres[person], self._age_ms
        units, has_gaps = looks // _UNIT, self._spread > 1
        if units:
            # It dips once for each unit, with a beat of steady light before and after the count.
            is_counting = 0 < age_ms // BEAT_MS % (units + 2) <= units
            self._wide(centre, _AMBER, 255 - is_counting * self._wave(BEAT_MS) * 70 // 255)
        elif looks & _SCORES and age_ms % 1500 < 1200:  # In its wink, the rest shows through.
            self._wide(centre, _GREEN, 185)
            return
        elif looks & _DRANK:
            self._wide(centre, _AMBER, 140)

        # Of all else that is wanted of a seat, only the most pressing is shown.
        if looks & _CHOOSES:  # It knocks twice, and sways if there is room.
            lean, moment = self._wave(_CHOOSE_MS), age_ms % _CHOOSE_MS
            self._add(centre, _PINK, 190 if moment < 800 and moment % 400 < 200 else 120)
            if has_gaps:
                self._add(centre - 1, _PINK, (255 - lean) * 150 // 255)
                self._add(centre + 1, _PINK, lean * 150 // 255)
        elif looks & _PEEKS:  # It swells and drops, and closes in as hands do round a cup.
            closed = age_ms % _LOOK_MS * 255 // _LOOK_MS
            self._add(centre, _TEAL, 70 + closed * 100 // 255)
            if has_gaps:
                self._add(centre - 1, _TEAL, (255 - closed) * 110 // 255)
                self._add(centre + 1, _TEAL, (255 - closed) * 110 // 255)
        elif looks & _CUE:
            self._wide(centre, _ICE, 220)
        elif looks & _NAMED:
            self._wide(centre, SEAT_COLOURS[person], 170 + self._wave(1200) * 60 // 255)
        elif looks & _RACES:
            self._wide(centre, _RED, 205)
        elif looks & _TURN:
            self._wide(centre, _BLUE, 70 + self._wave(2000) * 55 // 255)
        elif looks & _ROLE:
            self._wide(centre, _VIOLET, 60)

        if looks & _CURSOR:
            self._add(centre, _WHITE, 240)
        elif looks & _CHOICE:
            self._add(centre, SEAT_COLOURS[person], 55 if looks & _DIMMED else 120)
        elif looks & _LASTING and not units:
            self._add(centre, SEAT_COLOURS[person], 60 + self._wave(4000) * 50 // 255)

    def _wave(self, period_ms: int) -> int:
        """It goes from 0 up to 255 and down again."""
        return 255 - abs(255 - self._age_ms % period_ms * 510 // period_ms)

    def _wide(self, pixel: int, colour: int, level: int) -> None:
        reach = min(2, (self._spread - 1) // 2)
        for offset in range(-reach, reach + 1):
            self._add(pixel + offset, colour, level * (4 - abs(offset)) // 4)

    def _comet(self, start: int, period_ms: int, colour: int, level: int, step: int) -> None:
        head = start * _FINE + self._age_ms % period_ms * self.ring.count * _FINE // period_ms
        between = head % _FINE
        self._add(step * (head // _FINE + 1), colour, level * between // _FINE)
        for behind in range(3):
            fade = 3 * _FINE - behind * _FINE - between
            self._add(step * (head // _FINE - behind), colour, level * fade // (3 * _FINE))

    def _add(self, pixel: int, colour: int, level: int) -> None:
        """`level` is as the eye sees it. Faint light is rounded up, so that it never vanishes."""
        # This is a gamma of about 2.2, with no table to keep and no float.
        power = level * level * (level + 765) // 260_100 * self._brightness
        if self.dimmed:
            power //= 4
        frame, index = self.frame, pixel % self.ring.count * 3
        for channel in range(3):
            share = colour >> 16 - 8 * channel & 255
            lit = frame[index + channel] + (share * power + 25499) // 25500
            frame[index + channel] = lit if lit < 255 else 255  # A call of min is slow.
