"""What the chip itself provides: the time, the watchdog, the USB link and the size of the heap."""

import gc
import time

import microcontroller
import supervisor
from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from watchdog import WatchDogTimer

# The tick counter wraps after 29 bits, for the first time about a minute after the start.
# A difference between two ticks is right once it has been masked with this.
TICKS_MASK = const(0x1FFFFFFF)
_HANG_SECONDS = const(8)  # This is the longest that an RP2040's watchdog can wait.


class Clock:
    """Gives the time as laps, so that nothing outside hw/ sees the tick counter wrap."""

    def __init__(self) -> None:
        self._last = supervisor.ticks_ms()

    def lap(self) -> int:
        """Milliseconds since the last lap."""
        last = self._last
        self._last = supervisor.ticks_ms()
        return (self._last - last) & TICKS_MASK

    def rest(self, briefly: bool = False) -> None:
        """Let the processor idle between two passes. Buttons are still scanned."""
        time.sleep(0.001 if briefly else 0.004)


class System:
    _watchdog: "WatchDogTimer | None" = None

    @property
    def on_usb(self) -> bool:
        """Whether a computer has the drive. A plain charger does not count."""
        return supervisor.runtime.usb_connected

    @property
    def free_bytes(self) -> int:
        return gc.mem_free()  # type: ignore[attr-defined,no-any-return]

    def start_watchdog(self) -> None:
        timer = microcontroller.watchdog
        if timer:
            from watchdog import WatchDogMode

            timer.timeout = _HANG_SECONDS
            timer.mode = WatchDogMode.RESET
            self._watchdog = timer

    def feed_watchdog(self) -> None:
        if self._watchdog:
            self._watchdog.feed()

    def stop_watchdog(self) -> None:
        """CircuitPython leaves it running after an exception, and deep sleep is raised as one."""
        if self._watchdog:
            self._watchdog.mode = None
            self._watchdog = None
