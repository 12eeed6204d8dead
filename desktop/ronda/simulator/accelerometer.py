"""The registers of the LIS3DH accelerometer. The simulator and the emulator both wire it up."""

import math
import struct
from collections import deque
from collections.abc import Callable
from functools import lru_cache

Vector = tuple[float, float, float]
Trace = Callable[[float], Vector]  # Gives the force in g at each second of a movement.

LYING_FLAT: Vector = (0.0, 0.0, 1.0)
WHO_AM_I, CTRL_REG1, CTRL_REG4, CTRL_REG5 = 0x0F, 0x20, 0x23, 0x24
OUT_X_L, OUT_Z_H, FIFO_CTRL, FIFO_SRC = 0x28, 0x2D, 0x2E, 0x2F
WRITABLE = {*range(0x1E, 0x27), FIFO_CTRL, 0x30, *range(0x32, 0x35), *range(0x36, 0x39)}
WRITABLE |= set(range(0x3A, 0x40))
AUTO_INCREMENT, LOW_POWER, HIGH_RESOLUTION, FIFO_ENABLE = 0x80, 0x08, 0x08, 0x40
OVERRUN, EMPTY = 0x40, 0x20
BYPASS, STOP_WHEN_FULL = 0, 1  # The FIFO's other two modes drop the oldest sample.
FIFO_SAMPLES = 32
HERTZ = (0, 1, 10, 25, 50, 100, 200, 400, 1600, 1344)
MILLI_G_A_STEP = (1, 2, 4, 12)  # What one step of a 12-bit sample is worth in each range.


class Accelerometer:
    ADDRESS = 0x18

    def __init__(self, now: Callable[[], int]) -> None:
        """`now` tells the time in microseconds."""
        self._now = now
        self._trace: Trace = lambda _: LYING_FLAT
        self._trace_began = 0
        self.power_on()

    def power_on(self) -> None:
        """It keeps its registers over a reset of the processor, and loses them only here."""
        self._registers = bytearray(0x80)
        self._registers[WHO_AM_I] = 0x33
        self._registers[CTRL_REG1] = 0x07
        self._fifo: deque[bytes] = deque(maxlen=FIFO_SAMPLES)
        self._output = bytes(6)
        self._pointer = 0
        self._increments = False
        self._sampled_at = self._now()

    @property
    def hertz(self) -> int:
        """Its rate of sampling: 0 when powered down."""
        return HERTZ[self._registers[CTRL_REG1] >> 4]

    def feel(self, trace: Trace) -> None:
        self._catch_up()
        self._trace, self._trace_began = trace, self._now()

    def write(self, data: bytes) -> None:
        self._catch_up()
        self._pointer, self._increments = data[0] & 0x7F, bool(data[0] & AUTO_INCREMENT)
        for value in data[1:]:
            if self._pointer not in WRITABLE:
                raise AssertionError(f"the LIS3DH's register {self._pointer:#x} is not to write")
            self._registers[self._pointer] = value
            self._advance()
        if self._mode == BYPASS:
            self._fifo.clear()

    def read(self, count: int) -> bytes:
        self._catch_up()
        return bytes(self._next_byte() for _ in range(count))

    @property
    def _mode(self) -> int:
        enabled = self._registers[CTRL_REG5] & FIFO_ENABLE
        return self._registers[FIFO_CTRL] >> 6 if enabled else BYPASS

    def _next_byte(self) -> int:
        register, waiting = self._pointer, len(self._fifo)
        self._advance()
        if register == FIFO_SRC:
            # The count has only five bits, so a flag says that all 32 places are full.
            return OVERRUN | 31 if waiting == FIFO_SAMPLES else waiting or EMPTY
        if not OUT_X_L <= register <= OUT_Z_H:
            return self._registers[register]
        if waiting:
            self._output = self._fifo.popleft() if register == OUT_Z_H else self._fifo[0]
        return self._output[register - OUT_X_L]

    def _advance(self) -> None:
        if self._increments:
            wraps = self._pointer == OUT_Z_H and self._mode != BYPASS
            self._pointer = OUT_X_L if wraps else (self._pointer + 1) & 0x7F

    def _catch_up(self) -> None:
        if not self.hertz:
            self._sampled_at = self._now()
            return
        period = 1_000_000 // self.hertz
        due = (self._now() - self._sampled_at) // period
        if not due:
            return
        numbers = range(1, due + 1)
        if self._mode == BYPASS:
            self._output = self._sample(self._sampled_at + due * period)
        else:
            room = FIFO_SAMPLES - len(self._fifo)
            kept = numbers[:room] if self._mode == STOP_WHEN_FULL else numbers[-FIFO_SAMPLES:]
            self._fifo.extend(self._sample(self._sampled_at + each * period) for each in kept)
        self._sampled_at += due * period

    def _sample(self, at: int) -> bytes:
        felt = self._trace((at - self._trace_began) / 1e6)
        return _packed(tuple(felt), self._registers[CTRL_REG1], self._registers[CTRL_REG4])


@lru_cache(maxsize=1)  # A box that lies still gives the same sample again and again.
def _packed(felt: tuple[float, ...], rate: int, scale: int) -> bytes:
    """Each axis as 16 bits, of which the mode fills the top 8, 10 or 12."""
    unused_bits = 8 if rate & LOW_POWER else 4 if scale & HIGH_RESOLUTION else 6
    a_g = 16_000 / MILLI_G_A_STEP[scale >> 4 & 3]
    counts = [
        max(-0x8000, min(math.floor(g * a_g), 0x7FFF)) if rate >> axis & 1 else 0
        for axis, g in enumerate(felt)
    ]
    return struct.pack("<3h", *(count >> unused_bits << unused_bits for count in counts))
