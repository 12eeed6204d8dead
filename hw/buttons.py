"""The buttons. keypad scans them in the background, and this file removes their bounce."""

import time

import digitalio
import keypad
from micropython import const
from supervisor import ticks_ms

from hw.system import TICKS_MASK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from microcontroller import Pin

# Two scans must agree, which stops a spike on a long wire. A clean edge is known in 3 to 6 ms.
_SCAN_MS = const(3)
_AGREEING_SCANS = const(2)
# keypad could only wait until a bounce is over, which would delay every press by as long. So the
# first edge counts at once. The next ones are held back for 20 ms of bounce and the scans' lag.
_SETTLING_MS = const(25)


def is_down(pin: "Pin", level: bool) -> bool:
    """Read a button that is not being scanned. keypad says nothing of one that starts down."""
    button = digitalio.DigitalInOut(pin)
    button.switch_to_input(digitalio.Pull.DOWN if level else digitalio.Pull.UP)
    time.sleep(0.001)  # The pull needs time to charge a long wire.
    down = button.value == level
    button.deinit()
    return down


class Buttons:
    """Goes by keypad's timestamps, so the result is the same however late it is polled."""

    def __init__(
        self, pins: "list[Pin]", level: bool, numbers: "list[int]", others: "Buttons | None"
    ) -> None:
        """Each pin reads `level` when it is pressed, and is reported by its entry in `numbers`.

        keypad scans for one level at a time, so any buttons of the other level are in `others`.
        """
        self._others = others
        # For each pin: the last edge that was reported, its time, and the time of its last move.
        self._edges = [-number for number in numbers]
        self._edge_at = [ticks_ms() - _SETTLING_MS] * len(pins)
        self._moved_at = [0] * len(pins)
        self._held_back: "list[int]" = []  # The pins that have moved back while they settle.
        self._event = keypad.Event()
        self._unread = False
        self._keys = keypad.Keys(
            pins,
            value_when_pressed=level,
            interval=_SCAN_MS / 1000,
            debounce_threshold=_AGREEING_SCANS,
        )

    @property
    def settling(self) -> bool:
        """Whether an edge is being held back, since it may be a bounce."""
        return bool(self._held_back or self._others and self._others.settling)

    def poll(self) -> int:
        """The next edge: a button's number as it goes down, minus that as it comes up, or 0."""
        event = self._event
        held_back = self._held_back
        while True:
            self._unread = self._unread or self._keys.events.get_into(event)
            for key in held_back:
                now = event.timestamp if self._unread else ticks_ms()
                if (now - self._edge_at[key]) & TICKS_MASK >= _SETTLING_MS:
                    # The button stayed there, so this was a very quick tap and not a bounce.
                    held_back.remove(key)
                    self._edge_at[key] = self._moved_at[key]
                    self._edges[key] *= -1
                    return self._edges[key]
            if not self._unread:
                return self._others.poll() if self._others else 0
            self._unread = False
            key = event.key_number
            edge = abs(self._edges[key]) * (1 if event.pressed else -1)
            if key in held_back:
                held_back.remove(key)
            if (event.timestamp - self._edge_at[key]) & TICKS_MASK >= _SETTLING_MS:
                self._edge_at[key] = event.timestamp
                self._edges[key] = edge
                return edge
            if edge != self._edges[key]:
                self._moved_at[key] = event.timestamp
                held_back.append(key)

    def deinit(self) -> None:
        self._keys.deinit()
        if self._others:
            self._others.deinit()
