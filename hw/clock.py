"""Time, as laps. The tick counter wraps, first a minute after boot; only this file sees it."""

import time

from adafruit_ticks import ticks_diff
from supervisor import ticks_ms

REST_SECONDS = 0.004
BRIEF_REST_SECONDS = 0.001


class Clock:
    def __init__(self) -> None:
        self._last = ticks_ms()

    def lap(self) -> int:
        """Milliseconds since the last lap."""
        now = ticks_ms()
        elapsed: int = ticks_diff(now, self._last)
        self._last = now
        return elapsed

    def rest(self, briefly: bool = False) -> None:
        """Let the processor idle between two passes. Buttons are still scanned."""
        time.sleep(BRIEF_REST_SECONDS if briefly else REST_SECONDS)
