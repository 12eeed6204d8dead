"""`time`, on the simulated clock."""

import struct

from ronda.simulator.clock import MS
from ronda.simulator.machine import current

__all__ = ["monotonic", "monotonic_ns", "sleep"]

READS_A_MILLISECOND = 200


def sleep(seconds: float) -> None:
    if seconds < 0:
        raise ValueError("sleep length must be non-negative")
    machine = current()
    machine.state.clock_reads = 0
    # The board rounds to milliseconds. A sleep of none still takes one, so that a loop ends.
    machine.clock.sleep(max(1, int(seconds * 1000 + 0.5)) * MS)


def uptime() -> int:
    """Microseconds since the reset. A loop that does nothing but read the clock moves it too."""
    machine = current()
    machine.state.clock_reads += 1
    if machine.state.clock_reads > READS_A_MILLISECOND:
        sleep(0)
    return machine.clock.now - machine.state.started


def monotonic() -> float:
    """Seconds in the board's 30-bit float, which loses milliseconds after about 70 minutes."""
    (bits,) = struct.unpack("<I", struct.pack("<f", uptime() / 1e6))
    return float(struct.unpack("<f", struct.pack("<I", bits & ~3))[0])


def monotonic_ns() -> int:
    return uptime() * 1000
