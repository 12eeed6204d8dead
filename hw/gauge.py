"""The MAX17048 fuel gauge, which can be missing at first, read 0 V, or read over 100 %."""

from adafruit_max1704x import MAX17048

TYPE_CHECKING = False
if TYPE_CHECKING:
    from busio import I2C

LEAST_VOLTS = 2.5  # Below this there is no cell, or no reading yet.


class _Chip(MAX17048):
    def reset(self) -> None:
        """Do nothing. The driver resets the chip as it connects, which takes 0.19 s.

        The chip runs on the cell while the box sleeps, and would lose its estimate of the charge.
        """


class Gauge:
    def __init__(self, bus: "I2C") -> None:
        self._bus = bus
        self._chip: "MAX17048 | None" = None

    def connect(self) -> bool:
        if not self._chip:
            try:
                self._chip = _Chip(self._bus)
            except (OSError, RuntimeError, ValueError):
                return False
        return True

    def percent(self) -> "int | None":
        """The charge left, or None if it is not known."""
        self.connect()
        try:
            if self._chip and self._chip.cell_voltage >= LEAST_VOLTS:
                return min(int(self._chip.cell_percent), 100)
        except OSError:
            pass
        return None
