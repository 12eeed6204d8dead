"""Tells a shake from a knock, by the LIS3DH accelerometer.

Adafruit's driver has no FIFO, blocks for 100 ms to look for a shake, and makes floats at every
reading, so this file uses the registers directly. The FIFO holds 640 ms of samples, which is
longer than any pass of the loop.
"""

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from busio import I2C

_ADDRESS = const(0x18)
# Each message is a register and then values. A register's top bit asks the chip to move on to the
# next register after each value.
_START = const(b"\xa0\x47\x00\x00\x90\x40")  # CTRL_REG1 to 5: 50 Hz, no filter, 4 g, FIFO on.
_EMPTY_FIFO = const(b"\x2e\x00")
_STREAM = const(b"\x2e\x80")
_FIFO_SRC = const(b"\x2f")
_SAMPLES = const(b"\xa8")
_OVERRUN = const(0x40)
_COUNT = const(0x1F)
_MOST_AT_ONCE = const(16)
_POLL_MS = const(60)
_RETRY_MS = const(5000)

# A swing is a push that lasts two samples and goes against the swing before it. A knock is over
# too soon to count. Forces are squared, and 1 g is 32 in a sample's high byte.
_STRONG = const(26 * 26)
_STILL_GOING = const(14 * 14)
_SWINGS = const(4)
_SAMPLES_TO_NEXT_SWING = const(16)
_SAMPLES_TO_NEXT_SHAKE = const(30)


class Motion:
    def __init__(self, bus: "I2C") -> None:
        self.bus = bus
        self.data = bytearray(6 * _MOST_AT_ONCE)
        self._gravity = [0, 0, 0]  # For each axis, sixteen times the running mean.
        self._push = [0, 0, 0]
        self._swing = [0, 0, 0]
        self._wait_ms = self._swings = self.left = 0
        self.running = self._pushed = False

    def shaken(self, elapsed_ms: int, edge: int) -> bool:
        """True once for each shake. `edge` is a button's, as a press also jolts the box."""
        if edge:
            self.start_afresh()
        self._wait_ms -= elapsed_ms
        if self._wait_ms > 0 or not self.bus.try_lock():
            return False
        self._wait_ms = _POLL_MS
        try:
            count = self.read()
        except OSError:
            self.running, self._wait_ms = False, _RETRY_MS
            return False
        finally:
            self.bus.unlock()
        shaken = False
        for index in range(count):
            shaken = self.take(6 * index + 1) or shaken
        return shaken

    def read(self) -> int:
        bus, data = self.bus, self.data
        if not self.running:
            for message in (_START, _EMPTY_FIFO, _STREAM):
                bus.writeto(_ADDRESS, message)
            self.running = True
            return 0
        bus.writeto_then_readfrom(_ADDRESS, _FIFO_SRC, data, in_end=1)
        if data[0] & _OVERRUN:  # Samples were lost, so the swings may not have come in a row.
            self.start_afresh()
        count = data[0] & _COUNT
        if count > _MOST_AT_ONCE:
            count, self._wait_ms = _MOST_AT_ONCE, 0
        if count:
            bus.writeto_then_readfrom(_ADDRESS, _SAMPLES, data, in_end=6 * count)
        else:
            self.running = False  # A dip in its supply has stopped it.
        return count

    def start_afresh(self) -> None:
        """Drop the swings counted so far, unless they have already made a shake."""
        if self._swings < _SWINGS:
            self._swings = 0

    def take(self, at: int) -> bool:
        """Follow the sample at this place in the data. True if it completes a shake."""
        gravity, push = self._gravity, self._push
        force = along = 0
        for axis in range(3):
            value = (self.data[at + 2 * axis] ^ 128) - 128 - (gravity[axis] >> 4)
            gravity[axis] += value
            push[axis] = value
            force += value * value
            along += value * self._swing[axis]
        if self.left:
            self.left -= 1
        else:
            self._swings = 0
        swings = self._swings
        pushed = force > (_STRONG if swings < _SWINGS else _STILL_GOING) and (
            along < 0 or not swings
        )
        if not (pushed and self._pushed):
            self._pushed = pushed
            return False
        self._push, self._swing = self._swing, push
        self._pushed = False
        self._swings = swings = swings + 1
        self.left = _SAMPLES_TO_NEXT_SWING if swings < _SWINGS else _SAMPLES_TO_NEXT_SHAKE
        return swings == _SWINGS
