"""A battery's charge, estimated from a third of VSYS on an analogue pin."""

import analogio
import digitalio
from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from microcontroller import Pin

_FULL_SCALE_MILLIVOLTS = 3 * 3300
_DIODE_MILLIVOLTS = const(250)  # The diode between the cell and VSYS loses this much.
_SAMPLES = const(16)
# A lit ring pulls the voltage down, and in mid-charge 2 mV is a whole percent. So the highest of
# the last few readings counts, and the level climbs again only on a rise that is more than that.
_READINGS = const(12)
_RISE_MILLIVOLTS = const(100)
# A typical LiPo cell under a light load, at 0, 10, ... 100 %.
CURVE_MILLIVOLTS = (3400, 3680, 3740, 3770, 3790, 3820, 3870, 3920, 3980, 4060, 4200)


class Divider:
    def __init__(self, pin: "Pin", usb_power_pin: "Pin") -> None:
        self._input = analogio.AnalogIn(pin)
        self._usb_power = digitalio.DigitalInOut(usb_power_pin)
        self._readings = [0] * _READINGS
        self._next = self._level = 0

    def percent(self) -> "int | None":
        """The charge left, or None while USB feeds VSYS and hides the cell."""
        if self._usb_power.value:
            return None
        cell = self._steady_millivolts()
        for tenth in range(10):
            low, high = CURVE_MILLIVOLTS[tenth], CURVE_MILLIVOLTS[tenth + 1]
            if cell < high:
                return max(10 * tenth + 10 * (cell - low) // (high - low), 0)
        return 100

    def _steady_millivolts(self) -> int:
        total = 0
        for _ in range(_SAMPLES):
            total += self._input.value
        self._readings[self._next] = total // _SAMPLES * _FULL_SCALE_MILLIVOLTS >> 16
        self._next = (self._next + 1) % _READINGS
        highest = max(self._readings)
        if not self._level <= highest < self._level + _RISE_MILLIVOLTS:
            self._level = highest
        return self._level + _DIODE_MILLIVOLTS
