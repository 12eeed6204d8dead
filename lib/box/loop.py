"""The main loop, in which no pass waits, with its way back from a crash and its saving of power."""

from micropython import const

import heap
from box.journal import Journal
from ui import FALLBACK
from ui.app import App
from ui.words import Words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from box.battery import Battery
    from box.catalog import Catalog
    from box.settings import Settings
    from hw.parts import Parts

# A save in nvm can block for 400 ms. It waits for a lull, but must end within 2 s of the change.
_LULL_MS = const(500)
_LATE_MS = const(900)
_OVERDUE_MS = const(1_550)
# Two crashes set the save aside. If they go on with nobody pressing, starting again will not help.
_MOST_CRASHES_IN_A_ROW = const(3)

_DIM_MS = const(120_000)
_SLEEP_MS = const(900_000)


def catalog() -> "Catalog":
    from box.catalog import Catalog

    return Catalog()


class Box:
    battery: "Battery | None" = None  # Start-up adds this on a board that can read its charge.
    testing_wiring = False
    idle_ms = 0  # The time since someone last used the box.
    _unsaved_ms = _crashes = 0

    def __init__(self, parts: "Parts", settings: "Settings") -> None:
        self.parts, self.settings = parts, settings
        # While there is a `parts.eeprom`, this is a `box.eeprom_journal.EepromJournal`.
        self.journal: Any = Journal(parts.store)
        words = Words(settings.language or FALLBACK, "lib/phones/words" if parts.radio else "")
        self.app = App(parts, settings, words, catalog)
        self.dim(False)

    def run(self) -> None:
        """Play until it is time to sleep. A crash leads back to the last save."""
        parts, app, recovering, had_save = self.parts, self.app, False, False
        parts.rest()
        try:
            while True:
                try:
                    self.begin(recovering)
                    recovering = False
                    while self.idle_ms < _SLEEP_MS and not (
                        app.switch_off or self.battery and self.battery.empty
                    ):
                        self.step()
                    from box import farewell

                    farewell.run(self)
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
            parts.set_watchdog(False)

    def step(self) -> None:
        """One pass. At rest, and while only the ring moves, it allocates nothing."""
        parts, app = self.parts, self.app
        parts.feed_watchdog()
        elapsed_ms = parts.lap()
        edge = parts.buttons.poll()
        if app.changed and app.may_save:
            self._unsaved_ms += elapsed_ms
        if edge:
            self._crashes = 0
            self.idle_ms = 0
            app.button(edge)
            if parts.restarts:
                parts.forget_restarts()
        # Only here, just after an empty poll, is no press waiting for its light.
        saves = False
        if parts.eeprom:
            saves = not edge and self.journal.tick()
        elif app.changed and app.page.saves_first:
            saves = True
        elif app.changed and app.may_save and not edge:
            # A save would stall tumbling dice, so a late one takes the first still moment.
            is_late = self._unsaved_ms >= (_OVERDUE_MS if app.drawing else _LATE_MS)
            saves = is_late or self.idle_ms >= _LULL_MS and app.at_rest
        if saves:
            self.save()
        if parts.motion and parts.motion.shaken(elapsed_ms, edge):
            self.idle_ms = 0
            if app.phones:
                app.phones.shake()
            app.press("go" if app.page.throws else "shake")
        if app.phones and app.phones.tick(elapsed_ms):
            self.idle_ms = 0
        app.tick(elapsed_ms)
        if saves:  # After the tick, so that the buttons are read before the collection.
            app.has_garbage = True
        if not self.idle_ms:
            app.may_save = True
        self.idle_ms += elapsed_ms
        if app.lights.dimmed != (self.idle_ms >= _DIM_MS):
            self.dim(not app.lights.dimmed)
        if self.battery:
            self.battery.tick(elapsed_ms)
        if not edge:
            # The display is drawn a slice a pass. A tumble takes its time however fast they come.
            parts.rest(self.journal.busy or app.drawing and app.page.motion != "tumble")

    def dim(self, dimmed: bool) -> None:
        self.app.lights.dimmed = dimmed
        if self.parts.display:
            self.parts.display.set_brightness(self.settings.brightness // (5 if dimmed else 1))

    def begin(self, recovering: bool) -> None:
        """Put up the saved game, or a new start. Presses made meanwhile mean nothing."""
        from box import startup

        (startup.recover if recovering else startup.begin)(self)
        del startup
        heap.drop(b"start_up")
        while self.parts.buttons.poll():
            pass
        self._unsaved_ms = 0
        self.parts.lap()

    def save(self) -> None:
        app = self.app
        if app.phones:
            app.phones.save(self.journal, app.engine.pack())
        else:
            self.journal.save(app.engine.pack())
        app.changed = app.may_save = False
        self._unsaved_ms = 0
        # Buttons are not scanned during an erase. Counting its time could make a tap a hold.
        self.parts.lap()
