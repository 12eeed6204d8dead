"""What a piezo or a speaker makes of the signal that it is given."""

import math
from functools import lru_cache
from typing import NamedTuple

I2S_PINS = ("I2S_BIT_CLOCK", "I2S_WORD_SELECT", "I2S_DATA")
# The sample rates that a MAX98357A locks on to.
RATES = ((7_600, 8_400), (15_200, 16_800), (30_400, 50_400), (83_800, 100_800))


class Stream(NamedTuple):
    """Samples that are repeated endlessly on an I2S bus."""

    pins: tuple[int, ...]
    levels: tuple[float, ...]
    rate: int


class Sound(NamedTuple):
    hertz: int = 0
    level: float = 0.0  # A square wave at full scale has level 1.


def from_pwm(frequency: int, duty_cycle: int) -> Sound:
    if not 0 < duty_cycle < 0xFFFF:
        return Sound()
    return Sound(frequency, math.sin(math.pi * duty_cycle / 0x10000))


@lru_cache(maxsize=64)  # It is asked about the same note at every frame of the ring.
def from_i2s(stream: Stream) -> Sound:
    levels = stream.levels
    cycles = sum(levels[index - 1] <= 0 < level for index, level in enumerate(levels))
    if not cycles or not any(low <= stream.rate <= high for low, high in RATES):
        return Sound()
    return Sound(round(stream.rate * cycles / len(levels)), (max(levels) - min(levels)) / 2)
