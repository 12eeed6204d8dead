"""The hardware as the firmware sees it, and the parts that every box has. See also setup.py."""

import hashlib
import time

import microcontroller
import supervisor
from micropython import const
from supervisor import ticks_ms

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from digitalio import DigitalInOut
    from keypad import Event, Keys
    from microcontroller import Pin
    from neopixel import NeoPixel
    from watchdog import WatchDogTimer

    from hw import Store
    from hw.buzzer import Buzzer
    from hw.display import Display
    from hw.divider import Divider
    from hw.eeprom import Eeprom
    from hw.gauge import Gauge
    from hw.motion import Motion
    from hw.radio import Radio
    from hw.survey import Survey

# The tick counter wraps after 29 bits, for the first time about a minute after the start.
# A difference between two ticks is right once it has been masked with this.
_TICKS_MASK = const(0x1FFFFFFF)
_HANG_SECONDS = const(8)  # This is the longest that an RP2040's watchdog can wait.
_CHANNEL_MILLIAMPS = const(20)  # What one colour of one pixel draws when it is fully on.
_DARK_MILLIAMPS = const(1)  # What one pixel draws when it shows nothing.
# keypad could only wait until a bounce is over, which would delay every press by as long. So the
# first edge counts at once. The next ones are held back for 20 ms of bounce and the scans' lag.
_SETTLING_MS = const(25)


class Parts:
    if TYPE_CHECKING:
        ring: "Ring"
        ring_power: DigitalInOut | None
        buttons: "Buttons"
        store: Store
        runtime: supervisor.Runtime  # A computer counts as `usb_connected`, but a charger does not.
        entropy: Callable[[int], bytes]
        report: Callable[[Exception], None]  # This prints a traceback on the serial console.
        display: Display | None
        buzzer: Buzzer | None
        motion: Motion | None
        battery: Gauge | Divider | None
        radio: Radio | None
        missing: list[str]  # Any of "display", "gauge", "buzzer", "motion" and "eeprom".
        started_by: str  # "power", "wake", "hang", "crash" or "brownout".
        restarts: int  # How often it has left safe mode since someone last used the box.
        right_held: bool  # Whether the right button was down as the box started.
        survey: Survey  # This is set only if it was, for the wiring test.
        wake_buttons: list[tuple[Pin, bool]]  # Each pin, with its level when pressed.

    eeprom: "Eeprom | None" = None
    watchdog: "WatchDogTimer | None" = None  # This is set only while it runs.
    last = 0  # The tick of the last lap.

    def lap(self) -> int:
        """Milliseconds since the last lap, so that nothing outside hw/ sees the counter wrap."""
        last = self.last
        self.last = ticks_ms()
        return (self.last - last) & _TICKS_MASK

    def rest(self, briefly: bool = False) -> None:
        """Let the processor idle between two passes. Buttons are still scanned."""
        time.sleep(0.001 if briefly else 0.004)

    def set_watchdog(self, on: bool) -> None:
        """CircuitPython leaves it running after an exception, and deep sleep is raised as one."""
        if on and (watchdog := microcontroller.watchdog):
            from watchdog import WatchDogMode

            watchdog.timeout, watchdog.mode = _HANG_SECONDS, WatchDogMode.RESET
            self.watchdog = watchdog
        elif self.watchdog:
            self.watchdog.mode = None
            self.watchdog = None

    def feed_watchdog(self) -> None:
        if self.watchdog:
            self.watchdog.feed()

    def sha256(self, data: bytes) -> bytes:
        return hashlib.new("sha256", data).digest()

    def forget_restarts(self) -> None:
        """Someone has used the box, so the next safe mode is not part of an endless loop."""
        from hw import restarts

        restarts.note(0)
        self.restarts = 0

    def restart(self) -> None:
        """Run code.py again. The display is wiped first, since hidden dice may be on it."""
        try:
            if self.display:
                self.display.release()
        finally:
            supervisor.reload()


class Ring:
    """The NeoPixels, and the limit on the current that they draw."""

    def __init__(self, pixels: "NeoPixel", step: int, milliamps: int) -> None:
        """`step` is 1 if the pixels run clockwise, and otherwise -1."""
        self.pixels, self.step, self.milliamps = pixels, step, milliamps
        self.count: int = pixels.n

    def show(self, frame: "bytes | bytearray") -> None:
        """Show red, green and blue for each pixel, clockwise. It allocates nothing.

        A frame over the limit is dimmed as a whole, so its brightest seat stays the brightest.
        """
        allowed = (self.milliamps - self.count * _DARK_MILLIAMPS) * 255 // _CHANNEL_MILLIAMPS
        asked = sum(frame)
        scale = 256 if asked <= allowed else max(allowed, 0) * 256 // asked
        for index in range(self.count):
            at = 3 * index
            colour = frame[at] << 16 | frame[at + 1] << 8 | frame[at + 2]
            if scale < 256:
                colour = frame[at] * scale >> 8 << 16
                colour |= frame[at + 1] * scale & 0xFF00 | frame[at + 2] * scale >> 8
            self.pixels[index * self.step] = colour
        self.pixels.show()


class Buttons:
    """Removes the bounce from the edges that keypad finds in the background.

    It goes by keypad's timestamps, so the result is the same however late it is polled.
    """

    def __init__(
        self, keys: "Keys", event: "Event", numbers: "list[int]", others: "Buttons | None"
    ) -> None:
        """Each key is reported by its entry in `numbers`, and every edge is read into `event`.

        keypad scans for one level at a time, so any buttons of the other level are in `others`.
        """
        self.keys, self.event, self.others = keys, event, others
        # For each key: the last edge that was reported, its time, and the time of its last move.
        self._edges = [-number for number in numbers]
        self._edge_at = [ticks_ms() - _SETTLING_MS] * len(numbers)
        self._moved_at = [0] * len(numbers)
        self.waiting: "list[int]" = []  # The keys that have moved back while they settle.
        self.is_new = False

    def poll(self) -> int:
        """The next edge: a button's number as it goes down, minus that as it comes up, or 0."""
        event = self.event
        waiting = self.waiting
        while True:
            self.is_new = self.is_new or self.keys.events.get_into(event)
            for key in waiting:
                now = event.timestamp if self.is_new else ticks_ms()
                if (now - self._edge_at[key]) & _TICKS_MASK >= _SETTLING_MS:
                    # The button stayed there, so this was a very quick tap and not a bounce.
                    waiting.remove(key)
                    self._edge_at[key] = self._moved_at[key]
                    self._edges[key] *= -1
                    return self._edges[key]
            if not self.is_new:
                return self.others.poll() if self.others else 0
            self.is_new = False
            key = event.key_number
            edge = abs(self._edges[key]) * (1 if event.pressed else -1)
            if key in waiting:
                waiting.remove(key)
            if (event.timestamp - self._edge_at[key]) & _TICKS_MASK >= _SETTLING_MS:
                self._edge_at[key] = event.timestamp
                self._edges[key] = edge
                return edge
            if edge != self._edges[key]:
                self._moved_at[key] = event.timestamp
                waiting.append(key)
