"""`watchdog`: resets a board that has stopped feeding it."""

from enum import Enum

from ronda.simulator.boards import ESP32S3
from ronda.simulator.clock import NEVER
from ronda.simulator.machine import current
from ronda.simulator.signals import Reset

__all__ = ["WatchDogMode", "WatchDogTimeout", "WatchDogTimer"]

WatchDogMode = Enum("WatchDogMode", "RAISE RESET")
RP2040_LONGEST_SECONDS = 8


class WatchDogTimeout(Exception):  # noqa: N818 - CircuitPython's name
    pass


class WatchDogTimer:
    def __init__(self) -> None:
        self._clock = current().clock
        self._is_rp2040 = current().board.chip is not ESP32S3
        self._timeout = 0.0
        self._mode: WatchDogMode | None = None
        self._clock.on_timer = self._bite
        self._restart()

    @property
    def timeout(self) -> float:
        return self._timeout

    @timeout.setter
    def timeout(self, seconds: float) -> None:
        if self._is_rp2040 and int(seconds) > RP2040_LONGEST_SECONDS:
            raise ValueError(f"timeout must be <= {RP2040_LONGEST_SECONDS}")
        self._timeout = seconds
        self._restart()

    @property
    def mode(self) -> WatchDogMode | None:
        return self._mode

    @mode.setter
    def mode(self, mode: WatchDogMode | None) -> None:
        self._clock.check_running()
        if self._is_rp2040 and mode is WatchDogMode.RAISE:
            raise NotImplementedError
        self._mode = mode
        self._restart()

    def feed(self) -> None:
        self._restart()

    def deinit(self) -> None:
        self.mode = None

    def _restart(self) -> None:
        self._clock.timer_at = self._clock.now + int(self._timeout * 1e6) if self._mode else NEVER

    def _bite(self) -> None:
        if self._mode is WatchDogMode.RESET:
            self._clock.stop(Reset("WATCHDOG"))
        self._mode = None
        raise WatchDogTimeout
