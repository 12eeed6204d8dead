"""The least of hw/ that the box needs, for a program that runs on either Python."""

from player import Player, sha256

PASS_MS = 50


class Parts:
    """Is its own ring and buttons."""

    count = 24
    battery = motion = display = buzzer = eeprom = None
    radio = True
    report = staticmethod(print)
    restarts = 0
    started_by = "wake"  # A box that wakes goes straight back to its saved game.

    def __init__(self):
        self.ring = self.buttons = self
        self.entropy, self.sha256 = Player(1).entropy, sha256
        self.edge = 0
        self.store = bytearray(b"\xff" * 8192)  # The phones' record comes after the game's 4,096.

    def lap(self):
        return PASS_MS

    def show(self, *_):
        """Nobody looks at the ring, and there is no watchdog and no need to rest."""

    set_watchdog = feed_watchdog = rest = show

    def poll(self):
        edge, self.edge = self.edge, 0
        return edge
