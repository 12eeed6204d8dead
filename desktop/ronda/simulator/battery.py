"""A LiPo cell, and the MAX17048 gauge that watches it on the I2C bus."""

import errno
from collections.abc import Callable
from itertools import pairwise

from ronda.simulator.clock import MS

# A typical cell's resting voltage at each charge, in percent.
CURVE = ((0, 3.4), (10, 3.68), (20, 3.74), (50, 3.82), (80, 3.98), (100, 4.2))


class Battery:
    """Set `percent`, or `volts` to give a reading that does not follow from it."""

    def __init__(self, percent: float) -> None:
        self.percent = percent
        self._volts: float | None = None

    @property
    def volts(self) -> float:
        if self._volts is not None:
            return self._volts
        for (low, low_volts), (high, high_volts) in pairwise(CURVE):
            if self.percent <= high:
                return low_volts + (high_volts - low_volts) * (self.percent - low) / (high - low)
        return CURVE[-1][1]

    @volts.setter
    def volts(self, volts: float | None) -> None:
        self._volts = volts


class Gauge:
    ADDRESS = 0x36
    VCELL, SOC, VERSION, COMMAND = 0x02, 0x04, 0x08, 0xFE
    VOLTS_PER_STEP = 78.125e-6
    RESET = b"\x54\x00"
    SETTLING = 192 * MS  # After a reset it reads 0 for this long.

    def __init__(self, battery: Battery, now: Callable[[], int]) -> None:
        self.resets = 0
        self._battery = battery
        self._now = now
        self._ready_at = 0
        self._registers = bytearray(256)
        self._pointer = 0

    def write(self, data: bytes) -> None:
        self._pointer, values = data[0], data[1:]
        if self._pointer == self.COMMAND and values == self.RESET:
            self.resets += 1
            self._ready_at = self._now() + self.SETTLING
            # The chip resets before it can acknowledge, and its driver expects that error.
            raise OSError(errno.EIO, "Input/output error")
        self._registers[self._pointer : self._pointer + len(values)] = values

    def read(self, count: int) -> bytes:
        readings = {
            self.VCELL: round(self._battery.volts / self.VOLTS_PER_STEP),
            self.SOC: round(self._battery.percent * 256),
            self.VERSION: 0x0012,
        }
        if self._now() < self._ready_at:
            readings |= {self.VCELL: 0, self.SOC: 0}
        for register, value in readings.items():
            self._registers[register : register + 2] = value.to_bytes(2, "big")
        return bytes(self._registers[self._pointer : self._pointer + count])
