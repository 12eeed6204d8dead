"""When to dim, when to warn of the battery, and when to sleep."""

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hw.parts import Parts
    from ui.app import App

_DIM_MS = const(120_000)
_SLEEP_MS = const(900_000)
READING_MS = 5_000
_LOW_PERCENT = const(15)
_RECOVERED_PERCENT = const(25)  # Well clear of low, so that a wavering reading warns only once.
_EMPTY_PERCENT = const(3)
# In a row, as a bright frame makes the voltage sag. The reading after the warning shuts down.
_EMPTY_READINGS = const(3)


class Power:
    def __init__(self, parts: "Parts", app: "App", brightness: int) -> None:
        self._parts = parts
        self._app = app
        self._brightness = brightness
        self.idle_ms = 0
        self._unread_ms = 0
        self._empty_readings = 0
        self._dim(False)

    @property
    def wants_sleep(self) -> bool:
        return self.idle_ms >= _SLEEP_MS or self._empty_readings > _EMPTY_READINGS

    def touch(self) -> None:
        """Someone used a button."""
        self.idle_ms = 0

    def tick(self, elapsed_ms: int) -> None:
        self.idle_ms += elapsed_ms
        dim = self.idle_ms >= _DIM_MS
        if dim != self._app.lights.dimmed:
            self._dim(dim)
        self._unread_ms += elapsed_ms
        if self._unread_ms >= READING_MS:
            self.read_battery()

    def read_battery(self, warn: bool = True) -> None:
        self._unread_ms = 0
        parts, app = self._parts, self._app
        app.battery = percent = parts.battery.percent() if parts.battery else None
        if percent is None or parts.system.on_usb:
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

    def _dim(self, dim: bool) -> None:
        self._app.lights.dimmed = dim
        if self._parts.display:
            self._parts.display.brightness = self._brightness // 5 if dim else self._brightness
