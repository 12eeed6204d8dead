"""`digitalio`: Blinka's, with the board's errors for a wrong pin or a released one."""

from ronda.simulator.blinka.hardware import HARDWARE
from ronda.simulator.machine import current
from ronda.simulator.pins import Pin

__all__ = ["DigitalInOut", "Direction", "Pull"]

Direction = HARDWARE.get("digitalio", "Direction")
Pull = HARDWARE.get("digitalio", "Pull")
_Blinka = HARDWARE.get("digitalio", "DigitalInOut")


class DigitalInOut(_Blinka):  # type: ignore[misc, valid-type]
    def __init__(self, pin: Pin) -> None:
        super().__init__(current().pins.check_free(pin))

    def deinit(self) -> None:
        self._pin.deinit()  # Blinka's also drops the pin, which is what refuses any later use.

    def switch_to_output(self, value: bool = False) -> None:
        if self.direction is Direction.OUTPUT:
            self.value = value  # Blinka's goes low first, which would cut the ring's power.
        else:
            super().switch_to_output(value)

    def _checked_direction(self) -> object:
        self._pin.check()
        return super().direction

    direction = property(_checked_direction, _Blinka.direction.fset)
