"""All of the box's hardware, as the rest of the firmware sees it."""

import hashlib
import os
import traceback

from hw.ring import Ring

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hw import Wiring
    from hw.fitted import Fitted
    from hw.radio import Radio
else:
    Fitted = object  # It only declares attributes, so the board need not load it.


class Parts(Fitted):
    """Lights the ring at once, then has hw/setup.py connect the rest."""

    def __init__(self, settings: "Wiring") -> None:
        from hw.pins import choose

        table, pins = choose(settings)
        self.ring = Ring(pins["ring"], pins.get("ring_power"), settings)
        self.ring.show(b"\x06\x03\x00" * self.ring.count)
        from hw.setup import connect

        connect(self, table, pins, settings)
        self._has_radio = hasattr(table, "RADIO") and table.RADIO
        self._radio: "Radio | None" = None

    @property
    def radio(self) -> "Radio | None":
        """None on a board without one. Its code is loaded when it is first asked for."""
        if self._has_radio and not self._radio:
            from hw.radio import Radio

            self._radio = Radio()
        return self._radio

    def entropy(self, count: int) -> bytes:
        return os.urandom(count)

    def sha256(self, data: bytes) -> bytes:
        return hashlib.new("sha256", data).digest()

    def report(self, error: Exception) -> None:
        """Print a traceback on the serial console."""
        traceback.print_exception(error)

    def forget_restarts(self) -> None:
        """Someone has used the box, so the next safe mode is not part of a loop."""
        from hw import restarts

        restarts.note(0, 0)
        self.restarts = 0

    def sleep(self) -> None:
        """Go dark until a button starts code.py anew. This does not return."""
        try:
            from hw.sleep import sleep

            if self._radio:
                self._radio.stop()
            sleep(self)
        except Exception as error:  # Half shut down, the box can only start again.
            self.report(error)
        self.restart()

    def restart(self, keeps_picture: bool = False) -> None:
        """Run code.py again. The display is wiped unless asked: hidden dice may be on it."""
        try:
            if self.display:
                if not keeps_picture:
                    self.display.clear()
                self.display.release()
        finally:
            self.system.restart()
