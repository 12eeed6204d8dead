"""`neopixel_write`: bytes on a pin, which reach the ring if that is where it is wired."""

from ronda.simulator.machine import current
from ronda.simulator.modules.digitalio import DigitalInOut

__all__ = ["neopixel_write"]


def neopixel_write(digitalinout: DigitalInOut, buf: bytes) -> None:
    if not isinstance(digitalinout, DigitalInOut):
        raise TypeError("digitalinout must be of type DigitalInOut")
    digitalinout.check()
    machine = current()
    machine.clock.check_running()
    if digitalinout.numbers[0] == machine.wiring.pins.get("ring"):
        machine.ring.receive(bytes(buf))
        machine.outputs_changed()
