"""Warns of a low battery, and says when to shut down. Only a board with a gauge loads this."""

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hw.parts import Parts
    from ui.app import App

_READING_MS = const(5_000)
_LOW_PERCENT = const(15)
_RECOVERED_PERCENT = const(25)  # Well clear of low, so that a wavering reading warns only once.
_EMPTY_PERCENT = const(3)
# In a row, as a bright frame makes the voltage sag. The reading after the warning shuts down.
_EMPTY_READINGS = const(3)


class Battery:
    def __init__(self, parts: "Parts", app: "App") -> None:
        self.parts, self.app = parts, app
        self._wait_ms, self._empty_readings = _READING_MS, 0

    @property
    def empty(self) -> bool:
        return self._empty_readings > _EMPTY_READINGS

    def tick(self, elapsed_ms: int) -> None:
        self._wait_ms -= elapsed_ms
        if self._wait_ms <= 0:
            self.read()

    def read(self, warn: bool = True) -> None:
        self._wait_ms = _READING_MS
        parts, app = self.parts, self.app
        app.battery = percent = parts.battery.percent() if parts.battery else None
        if percent is None or parts.runtime.usb_connected:
            self._empty_readings = 0
            app.lights.battery_low = False
            return
        self._empty_readings = self._empty_readings + 1 if percent <= _EMPTY_PERCENT else 0
        if self._empty_readings == _EMPTY_READINGS:
            app.notify("battery_empty")
        if percent >= _RECOVERED_PERCENT:
            app.lights.battery_low = False
        elif percent <= _LOW_PERCENT and not app.lights.battery_low:
            app.lights.battery_low = True
            if warn:
                app.notify("battery_low")
