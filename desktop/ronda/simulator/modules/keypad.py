"""`keypad`: keys scanned at an interval in the background, into a queue that can overflow.

The scans are worked out when somebody looks, which gives the same events at the same times.
Blinka's scans in a thread, on the computer's clock. Like it, this reads through `digitalio`.
"""

from collections import deque
from collections.abc import Callable, Sequence

from ronda.simulator.modules.digitalio import DigitalInOut, Pull
from ronda.simulator.modules.supervisor import ticks_at
from ronda.simulator.peripheral import Peripheral
from ronda.simulator.pins import Pin

__all__ = ["Event", "EventQueue", "Keys"]

TICKS_A_SECOND = 1024


class Event:
    def __init__(self, key_number: int = 0, pressed: bool = True, timestamp: int = 0) -> None:
        self.key_number = key_number
        self.pressed = pressed
        self.timestamp = timestamp

    @property
    def released(self) -> bool:
        return not self.pressed


class EventQueue:
    def __init__(self, size: int, catch_up: Callable[[], None]) -> None:
        self.overflowed = False
        self._size = size
        self._catch_up = catch_up
        self._events: deque[Event] = deque()

    def __len__(self) -> int:
        self._catch_up()
        return len(self._events)

    def get(self) -> Event | None:
        return self._events.popleft() if self else None

    def get_into(self, event: Event) -> bool:
        self._catch_up()
        if not self._events:
            return False
        vars(event).update(vars(self._events.popleft()))
        return True

    def clear(self) -> None:
        self._catch_up()
        self._events.clear()
        self.overflowed = False

    def record(self, event: Event) -> None:
        if len(self._events) < self._size:
            self._events.append(event)
        else:
            self.overflowed = True


class Keys(Peripheral):
    def __init__(
        self,
        pins: Sequence[Pin],
        *,
        value_when_pressed: bool,
        pull: bool = True,
        interval: float = 0.02,
        max_events: int = 64,
        debounce_threshold: int = 1,
    ) -> None:
        if len(set(pins)) < len(pins):
            raise ValueError("pins contains duplicate pins")
        if not 1 <= debounce_threshold <= 127:
            raise ValueError("debounce_threshold must be 1-127")
        super().__init__()
        for pin in pins:  # Either all the pins are claimed, or none is.
            self.machine.pins.check_free(pin)
        self._inputs = [DigitalInOut(pin) for pin in pins]
        if pull:
            for key in self._inputs:
                key.pull = Pull.DOWN if value_when_pressed else Pull.UP
        self.key_count = len(pins)
        self._clock = self.machine.clock
        self._active = value_when_pressed
        self._interval = max(1, int(interval * TICKS_A_SECOND)) * 1_000_000 // TICKS_A_SECOND
        self._threshold = debounce_threshold
        self._next_scan = self._clock.now
        self._events = EventQueue(max_events, self._catch_up)
        self.machine.state.scanners.append(self)
        self.machine.set_awake(True)
        # The counters start at 0, between up and down, so a key that is already down gives no
        # press until `reset` is called.
        self._restart(0)

    @property
    def events(self) -> EventQueue:
        self.check()
        return self._events

    def reset(self) -> None:
        self.check()
        self._catch_up()
        self._restart(-self._threshold)

    def deinit(self) -> None:
        if self in self.machine.state.scanners:
            self.machine.state.scanners.remove(self)
            # Firmware that cannot deep-sleep polls the pins instead, after it releases its keys.
            self.machine.set_awake(bool(self.machine.state.scanners))
        self._changing = False
        for key in self._inputs:
            key.deinit()
        super().deinit()

    @property
    def settled(self) -> bool:
        """The firmware has been told of every change."""
        return not self._events and not self._changing

    def expect_change(self) -> None:
        """Scan up to now with the pins as they were, and watch them from the next scan on."""
        self._catch_up()
        if self._next_scan <= self._clock.now:
            missed = (self._clock.now - self._next_scan) // self._interval + 1
            self._next_scan += missed * self._interval
        self._changing = True

    def skip(self, duration: int) -> None:
        self._catch_up()
        self._next_scan = max(self._next_scan, self._clock.now + duration)

    def _restart(self, count: int) -> None:
        self._counts = [count] * self.key_count
        self._next_scan = self._clock.now
        self._changing = True
        self._catch_up()

    def _catch_up(self) -> None:
        while self._changing and self._next_scan <= self._clock.now:
            self._scan(ticks_at(self._next_scan - self.machine.state.started))
            self._next_scan += self._interval

    def _scan(self, timestamp: int) -> None:
        self._changing = False
        for key, pin in enumerate(self._inputs):
            pressed = pin.value == self._active
            step = 1 if pressed else -1
            if self._counts[key] != step * self._threshold:
                self._counts[key] += step
                if self._counts[key] == 0:
                    self._counts[key] = step * self._threshold
                    self._events.record(Event(key, pressed, timestamp))
            self._changing |= self._counts[key] != step * self._threshold
