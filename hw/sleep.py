"""Puts the box to sleep. This file is loaded only then."""

import time

from micropython import const

from hw import restarts
from hw.pins import is_down

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from hw.parts import Buttons, Parts

_ACCELEROMETER = const(0x18)
_POWER_DOWN = const(b"\x20\x00")
POLL_SECONDS = 0.02  # This outlasts a bounce.
PATIENCE_MS = 60_000  # How long to wait for a held button to come up before deep sleep.


def sleep(parts: "Parts") -> None:
    """Go dark, and deep-sleep if possible. Otherwise return when a button is pressed."""
    if parts.radio:
        parts.radio.stop()
    if parts.buzzer:  # It goes before the ring, whose switch may also feed the amplifier.
        parts.buzzer.tone(0)
    parts.ring.show(bytes(3 * parts.ring.count))
    if parts.ring_power:
        parts.ring_power.value = False
    if parts.motion and parts.motion.bus.try_lock():
        try:
            parts.motion.bus.writeto(_ACCELEROMETER, _POWER_DOWN)
        except OSError:
            pass
        parts.motion.bus.unlock()
    if parts.display:
        parts.display.set_brightness(0)
        if hasattr(parts.display.raw, "sleep"):  # An OLED still glows at brightness 0.
            parts.display.raw.sleep()
    buttons: Buttons | None = parts.buttons
    while buttons:
        buttons.keys.deinit()
        buttons = buttons.others
    watch = _ButtonWatcher(parts)
    # An ESP32 that has deep-slept once does so again even on USB, and the drive disappears.
    if watch.doze(lambda: parts.runtime.usb_connected or bool(watch.held) and watch.is_patient):
        return
    _deep_sleep(watch)
    if watch.held:  # The held button may be why the chip could not sleep.
        if watch.doze(lambda: parts.runtime.usb_connected or bool(watch.held)):
            return
        _deep_sleep(watch)
    watch.doze(lambda: True)


class _ButtonWatcher:
    """Tells a new press apart from a button that is held down, as by something lying on it."""

    def __init__(self, parts: "Parts") -> None:
        self.buttons = buttons = parts.wake_buttons
        self.held = buttons  # A button counts as held until it is up at two polls in a row.
        self._down = buttons
        self._parts = parts
        self._waited_ms = 0

    @property
    def is_patient(self) -> bool:
        return self._waited_ms < PATIENCE_MS

    def doze(self, going_on: "Callable[[], bool]") -> bool:
        """Wait, awake but dark, while `going_on` is true. Returns True if a press ends it."""
        while going_on():
            time.sleep(POLL_SECONDS)
            down = [button for button in self.buttons if is_down(*button)]
            if any(button not in self.held for button in down):
                return True
            self.held = [button for button in self.held if button in down or button in self._down]
            self._down = down
            self._waited_ms += self._parts.lap()
        return False


def _deep_sleep(watch: _ButtonWatcher) -> None:
    """Returns only if this chip cannot sleep, or not all of these buttons could wake it."""
    try:
        import alarm

        # An alarm on a held button's level would go off at once, so it takes an edge. An ESP32
        # has none, and cannot wake as the button comes up: no resistor would move the pin then.
        alarms = [
            alarm.pin.PinAlarm(pin, value=level, edge=(pin, level) in watch.held, pull=True)
            for pin, level in watch.buttons
        ]
        if alarms:
            # An RP2040 names no alarm if the tap is over before its clock has started.
            restarts.note_sleep()
            alarm.exit_and_deep_sleep_until_alarms(*alarms)
    except (ImportError, ValueError) as error:
        print("No deep sleep:", error)
