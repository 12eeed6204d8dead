"""The main loop, in which no pass waits, with its way back from a crash and its saving of power."""

from micropython import const

import heap
from box.journal import Journal
from ui import FALLBACK
from ui.app import App
from ui.words import Words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from box.catalog import Catalog
    from box.settings import Settings
    from hw.parts import Parts

# A save can block for 400 ms. It waits for a lull, but must be done within 2 s of the change.
_LULL_MS = const(500)
_LATE_MS = const(900)
_OVERDUE_MS = const(1_550)
# Two crashes set the save aside. If they go on with nobody pressing, starting again will not help.
_MOST_CRASHES_IN_A_ROW = const(3)

_DIM_MS = const(120_000)
_SLEEP_MS = const(900_000)
_READING_MS = const(5_000)
_LOW_PERCENT = const(15)
_RECOVERED_PERCENT = const(25)  # Well clear of low, so that a wavering reading warns only once.
_EMPTY_PERCENT = const(3)
# In a row, as a bright frame makes the voltage sag. The reading after the warning shuts down.
_EMPTY_READINGS = const(3)


def _make_catalog() -> "Catalog":
    from box.catalog import Catalog

    return Catalog()


class Box:
    def __init__(self, parts: "Parts", settings: "Settings") -> None:
        self.parts, self.settings = parts, settings
        self.journal = Journal(parts.store)
        words = Words(settings.language or FALLBACK, "lib/phones/words" if parts.radio else "")
        self.app = App(parts, settings, words, _make_catalog)
        self.power = Power(parts, self.app, settings.brightness)
        self.testing_wiring = False
        self._unsaved_ms = self._crashes = 0

    def run(self) -> None:
        """Play until it is time to sleep. A crash leads back to the last save."""
        parts, recovering, had_save = self.parts, False, False
        parts.clock.rest()
        try:
            while True:
                try:
                    self._begin(recovering)
                    recovering = False
                    while not self.power.wants_sleep:
                        self.step()
                    self._save()
                    break
                except Exception as error:  # A reload and Ctrl-C are no Exception, and get out.
                    self._crashes += 1
                    if self._crashes > _MOST_CRASHES_IN_A_ROW:
                        raise
                    parts.report(error)
                    # A new heap may cure what recovering could not, but only if there is a save.
                    had_save = had_save or bool(self.journal.saved)
                    if recovering and had_save and isinstance(error, MemoryError):
                        parts.restart()
                    recovering = True
        finally:
            parts.system.stop_watchdog()

    def step(self) -> None:
        """One pass. At rest, and while only the ring moves, it allocates nothing."""
        parts, app = self.parts, self.app
        parts.system.feed_watchdog()
        elapsed_ms = parts.clock.lap()
        edge = parts.buttons.poll()
        if app.changed:
            self._unsaved_ms += elapsed_ms
        if edge:
            self._crashes = 0
            self.power.idle_ms = 0
            app.button(edge)
            if parts.restarts:
                parts.forget_restarts()
        # Only here, just after an empty poll, is no press waiting for its light.
        saves = not edge and app.changed and self._save_is_due()
        if saves:
            self._save()
        if parts.motion and parts.motion.shaken(elapsed_ms, edge):
            self.power.idle_ms = 0
            if app.phones:
                app.phones.shake()
            if app.page.throws:
                app.press("go")
        if app.phones and app.phones.tick(elapsed_ms):
            self.power.idle_ms = 0
        app.tick(elapsed_ms)
        if saves:  # After the tick, so that the buttons are read before the collection.
            app.has_garbage = True
        self.power.tick(elapsed_ms)
        if not edge:
            # The display is drawn a slice a pass. A tumble takes its time however fast they come.
            parts.clock.rest(app.drawing and app.page.motion != "tumble")

    def _begin(self, recovering: bool) -> None:
        """Put up the saved game, or a new start. Presses made meanwhile mean nothing."""
        from box import startup

        (startup.recover if recovering else startup.begin)(self)
        del startup
        heap.drop(heap.START_UP)
        while self.parts.buttons.poll():
            pass
        self._unsaved_ms = 0
        self.parts.clock.lap()

    def _save_is_due(self) -> bool:
        is_lull = self.power.idle_ms >= _LULL_MS and self.app.at_rest
        # A save would stall tumbling dice, so a late one takes the first moment when nothing moves.
        return is_lull or self._unsaved_ms >= (_OVERDUE_MS if self.app.drawing else _LATE_MS)

    def _save(self) -> None:
        self.journal.save(self.app.engine.pack())
        if self.app.phones:
            self.app.phones.save()
        self.app.changed, self._unsaved_ms = False, 0
        # Buttons are not scanned during an erase. Counting its time could make a tap a hold.
        self.parts.clock.lap()


class Power:
    """Decides when to dim, when to warn of the battery, and when to sleep."""

    def __init__(self, parts: "Parts", app: App, brightness: int) -> None:
        self._parts = parts
        self._app = app
        self._brightness = brightness
        self.idle_ms = 0  # The loop resets this whenever someone uses the box.
        self._unread_ms = 0
        self._empty_readings = 0
        self._dim(False)

    @property
    def wants_sleep(self) -> bool:
        return self.idle_ms >= _SLEEP_MS or self._empty_readings > _EMPTY_READINGS

    def tick(self, elapsed_ms: int) -> None:
        self.idle_ms += elapsed_ms
        dim = self.idle_ms >= _DIM_MS
        if dim != self._app.lights.dimmed:
            self._dim(dim)
        self._unread_ms += elapsed_ms
        if self._unread_ms >= _READING_MS:
            self.read_battery()

    def read_battery(self, warn: bool = True) -> None:
        self._unread_ms = 0
        parts, app = self._parts, self._app
        app.battery = percent = parts.battery.percent() if parts.battery else None
        if percent is None or parts.system.on_usb:
            self._empty_readings = 0
            app.lights.battery_low = False
            return
        self._empty_readings = self._empty_readings + 1 if percent <= _EMPTY_PERCENT else 0
        if self._empty_readings == _EMPTY_READINGS:
            app.notify("battery_empty")
        if percent >= _RECOVERED_PERCENT:
            app.lights.battery_low = False
        elif percent <= _LOW_PERCENT and not app.lights.battery_low:
            app.lights.battery_low = True
            if warn:
                app.notify("battery_low")

    def _dim(self, dim: bool) -> None:
        self._app.lights.dimmed = dim
        if self._parts.display:
            self._parts.display.set_brightness(self._brightness // (5 if dim else 1))
