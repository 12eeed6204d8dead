"""The watchdog, the USB link and restarting."""

import gc

import microcontroller
import supervisor
from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from watchdog import WatchDogTimer

_HANG_SECONDS = const(8)  # The most that an RP2040 allows.


class System:
    def __init__(self) -> None:
        self._watchdog: "WatchDogTimer | None" = None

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
        """CircuitPython leaves it running after an exception, and deep sleep is one."""
        if self._watchdog:
            self._watchdog.mode = None
            self._watchdog = None

    def restart(self) -> None:
        """Run code.py again, leaving USB connected."""
        supervisor.reload()
