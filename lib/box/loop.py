"""The main loop: one pass after another, none of which waits, and a way back from a crash."""

import gc

from micropython import const

from box.journal import Journal
from box.power import Power
from heap import ROOM_FOR_A_GAME, FreshHeapNeeded, unload, unload_package
from ui.app import App

TYPE_CHECKING = False
if TYPE_CHECKING:
    from box.catalog import Catalog
    from box.settings import Settings
    from hw.parts import Parts

# A save can block for 400 ms. It waits for a lull, but must be done within 2 s of the change.
_LULL_MS = const(500)
_LATE_MS = const(900)
_OVERDUE_MS = const(1_550)
# Two crashes set the save aside. If they go on with nobody pressing, starting again won't help.
_MOST_CRASHES_IN_A_ROW = const(3)


def _list_games() -> "Catalog":
    from box import catalog

    unload(catalog)
    return catalog.Catalog()


class Box:
    def __init__(self, parts: "Parts", settings: "Settings") -> None:
        self.parts = parts
        self.settings = settings
        self.journal = Journal(parts.store)
        self.app = App(parts, settings, _list_games)
        self.power = Power(parts, self.app, settings.brightness)
        self.testing_wiring = False
        self._unsaved_ms = 0
        self._crashes = 0
        self._was_used = False

    def run(self) -> None:
        """Play until it is time to sleep, then sleep."""
        self.parts.clock.rest()
        try:
            self._play_through_crashes()
        finally:
            self.parts.system.stop_watchdog()
        self.parts.sleep()

    def step(self) -> None:
        """One pass. At rest, and while only the ring moves, it allocates nothing."""
        parts, app = self.parts, self.app
        parts.system.feed_watchdog()
        elapsed_ms = parts.clock.lap()
        edge = parts.buttons.poll()
        if app.changed:
            self._unsaved_ms += elapsed_ms
        if edge:
            self._crashes, self._was_used = 0, True
            self.power.touch()
            app.button(edge)
            if parts.restarts:
                parts.forget_restarts()
        # Only here, just after an empty poll, is no press waiting for its light.
        saves = not edge and app.changed and self._save_is_due()
        if saves:
            self._save()
        if parts.motion and parts.motion.shaken(elapsed_ms, edge):
            self.power.touch()
            app.shake()
        if app.phones and app.phones.tick(elapsed_ms):
            self.power.touch()
        app.tick(elapsed_ms)
        if saves:  # After the tick, so that the buttons are read before the collection.
            app.stage.tidy_up_soon()
        self.power.tick(elapsed_ms)
        if not edge:
            # The display is drawn a slice a pass. A reveal takes its time however fast they come.
            parts.clock.rest(app.stage.screen_is_busy and not app.pace.revealing)

    def start(self, resume: bool) -> None:
        """Put up the saved game, or a new start. Presses made meanwhile mean nothing."""
        saved = self.journal.saved
        if saved and saved[0] == 1:  # its format
            from box import upgrade

            unload(upgrade)
            unload_package("format1")
            saved = upgrade.upgraded(saved, _list_games(), self.parts.sha256)
        self.app.start(saved, resume)
        while self.parts.buttons.poll():
            pass
        self._unsaved_ms = 0
        self.parts.clock.lap()

    def _play_through_crashes(self) -> None:
        recovering, had_save = False, bool(self.journal.saved)
        while True:
            try:
                if recovering:
                    gc.collect()
                self._begin(recovering)
                recovering = False
                while not self.power.wants_sleep:
                    self.step()
                self._save()
                return
            except FreshHeapNeeded:
                self._start_on_fresh_heap(keeps_picture=True)
            except Exception as error:  # Not BaseException: a reload and Ctrl-C must get out.
                if isinstance(error, MemoryError) and self._is_only_fragmented():
                    self.parts.report(error)
                    self._start_on_fresh_heap()
                self._crashes += 1
                if self._crashes > _MOST_CRASHES_IN_A_ROW:
                    raise
                self.parts.report(error)
                # Only a new heap cures a fragmented one. With no save at all, it would not.
                had_save = had_save or bool(self.journal.saved)
                if recovering and isinstance(error, MemoryError) and had_save:
                    self.parts.restart()
                recovering = True

    def _is_only_fragmented(self) -> bool:
        """The game is sound, and ran on this heap until it had no gap left that was big enough."""
        gc.collect()
        is_short = self.parts.system.free_bytes < ROOM_FOR_A_GAME
        return is_short and self._was_used and self.app.evening.has_game

    def _start_on_fresh_heap(self, keeps_picture: bool = False) -> None:
        try:
            if not self.app.evening.is_midway:
                self._save()
        finally:
            self.parts.restart(keeps_picture)

    def _begin(self, recovering: bool) -> None:
        from box import startup

        unload(startup)
        (startup.recover if recovering else startup.begin)(self)

    def _save_is_due(self) -> bool:
        lull = self.power.idle_ms >= _LULL_MS and self.app.at_rest
        # It would stall tumbling dice, so a late save takes the first moment when nothing moves.
        late = self._unsaved_ms >= (_OVERDUE_MS if self.app.drawing else _LATE_MS)
        return lull or late

    def _save(self) -> None:
        try:
            self.journal.save(self.app.evening.pack())
        except MemoryError:  # Nothing has been written yet.
            self.app.stage.let_go()
            self.journal.save(self.app.evening.pack())
        if self.app.phones:
            self.app.phones.save()
        self.app.changed = False
        self._unsaved_ms = 0
        # Buttons are not scanned during an erase. Counting its time could make a tap a hold.
        self.parts.clock.lap()
