"""The buttons, scanned and debounced in the background by keypad."""

import time

import digitalio
import keypad

TYPE_CHECKING = False
if TYPE_CHECKING:
    from microcontroller import Pin

LEFT = 1
GO = 2
RIGHT = 3

# Three scans must agree: an edge is known 6 to 9 ms after the contact settles.
SCAN_SECONDS = 0.003
AGREEING_SCANS = 3


def is_down(pin: "Pin", level: bool) -> bool:
    """Read a button that is not being scanned. keypad says nothing of one that starts down."""
    button = digitalio.DigitalInOut(pin)
    button.switch_to_input(digitalio.Pull.DOWN if level else digitalio.Pull.UP)
    time.sleep(0.001)  # For the pull to charge a long wire.
    down = button.value == level
    button.deinit()
    return down


class Buttons:
    def __init__(self, wired: "list[tuple[Pin, bool, int]]") -> None:
        """`wired` gives each pin, its level when pressed, and the button that it is."""
        self._event = keypad.Event()
        self._scanners = []
        for level in (False, True):  # One Keys object reads one polarity.
            group = [key for key in wired if key[1] == level]
            if group:
                keys = keypad.Keys(
                    [key[0] for key in group],
                    value_when_pressed=level,
                    interval=SCAN_SECONDS,
                    debounce_threshold=AGREEING_SCANS,
                )
                self._scanners.append((keys, bytes([key[2] for key in group])))

    def poll(self) -> int:
        """The next edge: a button's number as it goes down, minus that as it comes up, or 0."""
        event = self._event
        for keys, buttons in self._scanners:
            if keys.events.get_into(event):
                button = buttons[event.key_number]
                return button if event.pressed else -button
        return 0

    def deinit(self) -> None:
        for keys, _ in self._scanners:
            keys.deinit()
