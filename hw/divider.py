"""A battery's charge, estimated from a third of VSYS on an analogue pin."""

import analogio
import digitalio

TYPE_CHECKING = False
if TYPE_CHECKING:
    from microcontroller import Pin

FULL_SCALE_MILLIVOLTS = 3 * 3300
DIODE_MILLIVOLTS = 250  # Lost between the cell and VSYS.
SAMPLES = 16
# A typical LiPo cell under a light load, at 0, 10, ... 100 %.
CURVE_MILLIVOLTS = (3400, 3680, 3740, 3770, 3790, 3820, 3870, 3920, 3980, 4060, 4200)


class Divider:
    def __init__(self, pin: "Pin", usb_power_pin: "Pin") -> None:
        self._input = analogio.AnalogIn(pin)
        self._usb_power = digitalio.DigitalInOut(usb_power_pin)

    def percent(self) -> "int | None":
        """The charge left, or None while USB feeds VSYS and hides the cell."""
        if self._usb_power.value:
            return None
        total = 0
        for _ in range(SAMPLES):
            total += self._input.value
        cell = (total // SAMPLES * FULL_SCALE_MILLIVOLTS >> 16) + DIODE_MILLIVOLTS
        for tenth in range(10):
            low, high = CURVE_MILLIVOLTS[tenth], CURVE_MILLIVOLTS[tenth + 1]
            if cell < high:
                return max(10 * tenth + 10 * (cell - low) // (high - low), 0)
        return 100
