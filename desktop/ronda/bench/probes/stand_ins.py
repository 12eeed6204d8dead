"""Stand-ins for hw/ that allocate nothing in a pass of the loop. The clock is the real one."""

import sys

from player import Player, sha256

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

TICKS_PERIOD = 1 << 29


class Ticks:
    """Plays the `supervisor` and `time` modules. It wraps 65 s after boot, as the board does."""

    def __init__(self) -> None:
        self.now = TICKS_PERIOD - 65_000
        self.step_ms = 4
        self.wraps = 0

    def ticks_ms(self) -> int:
        return self.now

    def sleep(self, _: float) -> None:
        self.now += self.step_ms
        if self.now >= TICKS_PERIOD:
            self.now -= TICKS_PERIOD
            self.wraps += 1


class Display:
    """An OLED with no pixels."""

    width, height = 128, 64
    flipped = False

    def has_picture(self, sheet: str, name: str) -> bool:
        return True

    def text(self, *_: object) -> bool:
        return True

    repaint = picture = block = put = remove = clear = close = set_brightness = text


class Parts:
    """Is its own ring, buttons, buzzer, store and system."""

    count = 24
    size = 4096
    battery = motion = None
    restarts = 0
    volume = 100
    on_usb = False
    free_bytes = 1_000_000  # No restart must hide a leak.

    def __init__(self) -> None:
        self.ticks = Ticks()
        modules: Any = sys.modules
        modules["supervisor"] = modules["time"] = self.ticks
        from hw.parts import Clock

        self.clock = Clock()
        self.ring = self.buttons = self.buzzer = self.store = self.system = self
        self.display = Display()
        self.entropy = Player(1).entropy
        self.sha256 = sha256
        self.edge = self.frames = self.largest_record = 0
        self._memory = bytearray(self.size)
        self.erase()

    def show(self, frame: bytearray) -> None:
        self.frames += 1

    def poll(self) -> int:
        edge = self.edge
        self.edge = 0
        return edge

    def tone(self, hertz: int) -> None:
        """Nobody listens."""

    def feed_watchdog(self) -> None:
        """There is none."""

    def read(self) -> bytes:
        return bytes(self._memory)

    def write(self, offset: int, data: bytes) -> None:
        self._memory[offset : offset + len(data)] = data
        self.largest_record = max(self.largest_record, len(data))

    def erase(self) -> None:
        for index in range(self.size):
            self._memory[index] = 0xFF
