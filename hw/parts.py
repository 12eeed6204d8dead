"""All of the box's hardware, as the rest of the firmware sees it."""

import hashlib
import os
import traceback

import supervisor

from hw.ring import Ring

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hw import ConnectedParts, Wiring
    from hw.radio import Radio
else:
    ConnectedParts = object  # It only declares attributes, and does not exist on the board.


class Parts(ConnectedParts):
    """Lights the ring at once, then has hw/setup.py connect the rest."""

    def __init__(self, settings: "Wiring") -> None:
        from hw.pins import choose

        table, pins = choose(settings)
        self.ring = Ring(pins["ring"], pins.get("ring_power"), settings)
        self.ring.show(b"\x06\x03\x00" * self.ring.count)
        from hw.setup import connect

        connect(self, table, pins, settings)
        self.radio: "Radio | None" = None
        if hasattr(table, "RADIO"):
            from hw.radio import Radio

            self.radio = Radio()

    def entropy(self, count: int) -> bytes:
        return os.urandom(count)

    def sha256(self, data: bytes) -> bytes:
        return hashlib.new("sha256", data).digest()

    def report(self, error: Exception) -> None:
        """Print a traceback on the serial console."""
        traceback.print_exception(error)

    def forget_restarts(self) -> None:
        """Someone has used the box, so the next safe mode is not part of an endless loop."""
        from hw import restarts

        restarts.note(0, 0)
        self.restarts = 0

    def sleep(self) -> None:
        """Go dark until a button starts code.py again. This does not return."""
        try:
            from hw.sleep import sleep

            if self.radio:
                self.radio.stop()
            sleep(self, self.ring)
        except Exception as error:  # A box that is half shut down can only start again.
            self.report(error)
        self.restart()

    def restart(self) -> None:
        """Run code.py again. The display is wiped first, since hidden dice may be on it."""
        try:
            if self.display:
                self.display.clear()
                self.display.release()
        finally:
            supervisor.reload()
