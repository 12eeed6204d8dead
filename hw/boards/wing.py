"""Finds out whether a Feather sits on a Prop-Maker FeatherWing.

The two builds use most pins differently, so this file drives none of them. It looks for the wing's
accelerometer, and does so in two ways in case one solder joint is bad.
"""

import time

import board
import busio
import digitalio

TYPE_CHECKING = False
if TYPE_CHECKING:
    from microcontroller import Pin

PINS = ("D6", "SCL", "SDA")
ACCELEROMETER = 0x18


def probe(taken: "list[object]") -> bool:
    """Whether the wing is fitted. `taken` has the pins that the owner uses for something else."""
    interrupt, scl, sda = [getattr(board, name) for name in PINS]
    return (interrupt not in taken and _is_held_low(interrupt)) or _answers(scl, sda)


def _is_held_low(pin: "Pin") -> bool:
    line = digitalio.DigitalInOut(pin)
    line.switch_to_input(digitalio.Pull.UP)
    time.sleep(0.001)
    low = not line.value
    line.deinit()
    return low


def _answers(scl: "Pin", sda: "Pin") -> bool:
    try:
        bus = busio.I2C(scl, sda)
    except (RuntimeError, ValueError):  # No pull-ups, or in use.
        return False
    found = bus.try_lock() and bus.probe(ACCELEROMETER)
    bus.deinit()
    return found
