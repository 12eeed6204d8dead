"""Simulated time, and the turns that the firmware's thread and its caller take.

Code takes no time: the clock moves when the firmware sleeps. Only one of the two threads runs at
any moment, and they change over once for each command, not for each pass of the loop.
"""

import ctypes
import threading
import time
from collections.abc import Callable
from typing import NoReturn

from ronda.simulator.signals import EndlessLoop, Shutdown

MS = 1000  # All times here are in microseconds.
NEVER = 1 << 62
# In the middle of a long wait, every sleep is stretched to this, so that hours pass in seconds.
STRIDE = 200 * MS
STRIDE_AFTER = 10_000 * MS
STRIDE_MARGIN = 1_000 * MS
# A longer rest is given only to sleeps of more than this, and not just before a command ends.
BRIEF_SLEEP = 1 * MS
REST_MARGIN = 10 * MS
ENDLESS_SECONDS = 5.0


def never() -> bool:
    return False


class Clock:
    # Tests that time nothing raise this, to have fewer passes in which the firmware only waits.
    least_rest = 0

    def __init__(self, life: Callable[[], None], *, strides: bool) -> None:
        self.now = 0
        self.strides = strides
        self.on_sleep: Callable[[], None] = lambda: None
        self.on_pause: Callable[[], None] = lambda: None
        self.busy_at = NEVER  # No sleep is stretched past this time, when a phone has work to do.
        self.timer_at = NEVER
        self.on_timer: Callable[[], None] = lambda: None
        # Set while the firmware unwinds, so that its `finally` blocks change nothing that lasts.
        self.stopped_by: BaseException | None = None
        self._interrupts: list[Callable[[], None]] = []
        self._deadline = 0
        self._until = never
        self._stride_from = NEVER
        self._failure: BaseException | None = None
        # Each thread releases the other's lock. A semaphore would do, but takes far longer.
        self._firmware_turn, self._caller_turn = threading.Lock(), threading.Lock()
        self._firmware_turn.acquire()
        self._caller_turn.acquire()
        self._thread = threading.Thread(target=self._host, args=(life,), daemon=True)
        self._thread.start()

    # For the caller's thread.

    def run(self, duration: int, until: Callable[[], bool] = never) -> None:
        """Let the firmware run that long, or until it sleeps with the condition true."""
        if not self._thread.is_alive():
            raise RuntimeError("The simulator is closed.")
        self._deadline = self.now + duration
        self._until = until
        self._stride_from = self.now + STRIDE_AFTER if self.strides and until is never else NEVER
        self._firmware_turn.release()
        self._wait_for_firmware()
        if self._failure:
            self._thread.join()
            raise self._failure

    def interrupt(self, action: Callable[[], None]) -> None:
        """Have the firmware's thread call this, inside its sleep, when it next runs."""
        self._interrupts.append(action)

    def close(self) -> None:
        if self._thread.is_alive():
            self._interrupts[:] = [lambda: self.stop(Shutdown())]
            self._deadline = 0
            if self._firmware_turn.locked():  # It is not, if an interrupt came just as a run began.
                self._firmware_turn.release()
            self._thread.join(ENDLESS_SECONDS)

    def _wait_for_firmware(self) -> None:
        seen, since = self.now, time.process_time()
        while not self._caller_turn.acquire(timeout=0.2):
            if self.now != seen:
                seen, since = self.now, time.process_time()
            elif time.process_time() - since > ENDLESS_SECONDS:
                since = time.process_time()
                self.stopped_by = EndlessLoop()
                # This is the only way to stop a thread that calls nothing.
                ctypes.pythonapi.PyThreadState_SetAsyncExc(
                    ctypes.c_ulong(self._thread.ident or 0), ctypes.py_object(EndlessLoop)
                )

    # For the firmware's thread.

    def sleep(self, duration: int, woken: Callable[[], bool] = never) -> None:
        self.check_running()
        self.on_sleep()
        if self._stride_from <= self.now < self._deadline - STRIDE_MARGIN:
            duration = max(duration, min(STRIDE, self.busy_at - self.now))
        elif BRIEF_SLEEP < duration < self.least_rest and self.strides and not self._until():
            room = min(self.busy_at, self._deadline - REST_MARGIN) - self.now
            duration = max(duration, min(self.least_rest, room))
        end = self.now + duration
        while not woken():
            if self._interrupts:
                self._interrupts.pop(0)()
            elif self.now >= self.timer_at:
                self.timer_at = NEVER
                self.on_timer()
            elif self.now >= self._deadline or self._until():
                self._pause()
            else:
                self.now = min(end, self._deadline, self.timer_at)
                if self.now == end < self.timer_at:
                    return

    def stall(self, duration: int) -> None:
        """Let time pass with no code running. The command lasts longer, so no press is lost."""
        self.now += duration
        self._deadline += duration

    def stop(self, signal: BaseException) -> NoReturn:
        self.stopped_by = signal
        raise signal

    def check_running(self) -> None:
        if self.stopped_by:
            raise self.stopped_by

    def _pause(self) -> None:
        self.on_pause()
        self._caller_turn.release()
        self._firmware_turn.acquire()

    def _host(self, life: Callable[[], None]) -> None:
        self._firmware_turn.acquire()
        try:
            life()
        except Shutdown:
            pass
        except BaseException as failure:  # A fault of the simulator's own: the caller raises it.
            self._failure = failure
        finally:
            if self._caller_turn.locked():  # It is not, if the caller was interrupted in a run.
                self._caller_turn.release()
