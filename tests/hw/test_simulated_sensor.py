"""The simulated LIS3DH against its data sheet, and the I2S output against CircuitPython."""

import struct

import pytest

from ronda.errors import RondaError
from ronda.simulator import commands
from ronda.simulator.accelerometer import Accelerometer
from ronda.simulator.speaker import Sound, Stream, from_i2s

BYPASS, FIFO, STREAM = 0x00, 0x40, 0x80


class Bench:
    """A sensor at 100 Hz and 2 g, whose x axis rises by 1 g a second."""

    def __init__(self, mode):
        self.ms = 0
        self.sensor = Accelerometer(lambda: self.ms * 1000)
        self.sensor.feel(lambda seconds: (seconds, -0.5, 3.0))
        for register, value in ((0x20, 0x57), (0x24, 0x40), (0x2E, mode)):
            self.sensor.write(bytes((register, value)))

    def read(self, register, count=1):
        self.sensor.write(bytes((register,)))
        return self.sensor.read(count)

    def samples(self, count):
        raw = struct.iter_unpack("<3h", self.read(0xA8, 6 * count))
        return [tuple(round(axis / 16_000, 2) for axis in sample) for sample in raw]


def test_a_burst_empties_the_fifo_oldest_first_and_clips_at_the_range():
    bench = Bench(STREAM)
    assert bench.read(0x0F) + bench.read(0x2F) == b"\x33\x20"
    bench.ms = 35
    assert bench.read(0x2F) == b"\x03"
    assert bench.samples(3) == [(x, -0.5, 2.04) for x in (0.01, 0.02, 0.03)]
    assert bench.read(0x2F) == b"\x20"


@pytest.mark.parametrize(("mode", "oldest"), [(STREAM, 0.69), (FIFO, 0.01)])
def test_an_overrun_is_flagged_and_a_stream_keeps_the_newest(mode, oldest):
    bench = Bench(mode)
    bench.ms = 1000
    assert bench.read(0x2F) == b"\x5f"
    assert bench.samples(1)[0][0] == oldest
    assert bench.read(0x2F) == b"\x1f"


def test_without_the_fifo_only_the_latest_sample_is_there():
    bench = Bench(BYPASS)
    bench.ms = 500
    assert (bench.read(0x2F), bench.samples(1)[0][0]) == (b"\x20", 0.5)


def test_powered_down_it_takes_no_samples():
    bench = Bench(STREAM)
    bench.sensor.write(b"\x20\x00")
    bench.ms = 500
    assert bench.read(0x2F) == b"\x20"


@pytest.mark.parametrize(("rate", "sound"), [(32_000, Sound(8000, 0.5)), (22_050, Sound())])
def test_the_amplifier_plays_only_the_rates_that_it_takes(rate, sound):
    assert from_i2s(Stream((), (0.5, 0.5, -0.5, -0.5), rate)) == sound


@pytest.mark.parametrize("line", ["shake hard", "knock 2"])
def test_the_commands_refuse_what_they_do_not_know(line):
    with pytest.raises(RondaError, match=line.split()[1]):
        commands.parse(line)
