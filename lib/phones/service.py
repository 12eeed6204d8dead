"""What the box knows of phones whether or not the radio is on: the switch, seats and names."""

from core.table import MOST_SEATS
from phones.record import Record
from phones.voices import Voices
from phones.waiting import Waiting
from ui.voice import Voice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from core.view import View
    from hw.radio import Radio
    from phones.network import Network
    from ui.app import App
    from ui.page import Cursor, Menu

DESERTED_MS = 600_000  # With no phone on the network for this long, the radio goes off.
_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"  # None of these looks like another.
_PASSWORD_LETTERS = 10


class Phones:
    def __init__(self, app: "App", radio: "Radio", is_on_by_setting: bool) -> None:
        self.app, self.radio = app, radio
        self.record = record = Record()
        self.guests = record.guests
        self.voices = Voices(app, record.guests)
        self.network: Network | None = None  # There is one while the radio is on.
        self._is_on_by_setting = is_on_by_setting
        self._is_unsaved = self._wants_radio = False

    def load(self, saved: bytes) -> None:
        """Take up the record that was kept with the last save. This comes before `start`."""
        record = self.record
        record.read(saved)
        if record.setting != self._is_on_by_setting:
            record.is_on = record.setting = self._is_on_by_setting
        self._version = self.guests.version

    def start(self, has_save: bool) -> None:
        """The app has started, or has started again after a crash."""
        self._stop_radio()
        self._wants_radio, self._epoch_is_new = self.record.is_on, False
        self._waiting = Waiting(self.app, self.guests)
        self._view: View | None = None
        self._game = 0
        if not has_save:
            self.forget_people()
        self._rename()

    @property
    def at_rest(self) -> bool:
        is_writing = self._is_unsaved and self.record.has_credit
        is_asking = self.network and not self.network.admission.at_rest
        return self._waiting.at_rest and not (self._wants_radio or is_writing or is_asking)

    def tick(self, elapsed_ms: int) -> bool:
        """It returns True if a phone has been used, which keeps the box awake as a press does."""
        app, view, was_used = self.app, self.app.engine.view, False
        if view and view is not self._view:
            self._follow_game(view)
        # Starting the radio stalls the box, so the first prompt is drawn before it.
        if self._wants_radio and not app.drawing:
            self._start_radio()
        # This comes before any new tap, so that it sees what the box shows.
        if self.guests.guests or view and view.prompt.waiting_for:
            self._waiting.tick(elapsed_ms)
        if self.network:
            self.network.tick(elapsed_ms)
            was_used, self.network.site.was_used = self.network.site.was_used, False
            if self.network.deserted_ms >= DESERTED_MS:
                self._stop_radio()
        self._keep_record(elapsed_ms)
        return was_used

    def save(self, journal: "Any", payload: bytes) -> None:
        """The game and the record go into one write, so that a cut cannot part them."""
        if self.record.has_changed or payload != journal.saved:
            journal.save(payload, self.record.to_write())
        self._is_unsaved = False

    def shake(self) -> None:
        if self.network:
            self.network.admission.shake()

    def cursor_for(self, view: "View", cursor: "Cursor", last: "Cursor") -> "Cursor":
        return self._waiting.cursor_for(view, cursor, last)

    def switch(self, is_on: bool) -> None:
        self.record.is_on, self._is_unsaved = is_on, True
        if not is_on:
            self._stop_radio()
        elif not self.network:
            self._start_radio()

    def menu(self) -> "Menu":
        """It turns the radio on. Like other menus, it returns True to go back to the game."""
        from phones.menu import codes_page

        self.switch(True)
        while self.network:
            choice = yield codes_page(self.app, self.radio, self.record)
            if choice == "password":  # Seats stay with their phones, which must join again.
                self._stop_radio()
                self.record.password, self._is_unsaved = "", True
                self._start_radio()
            elif choice == "off":
                self.switch(False)
            else:
                return choice is not None
        return True

    def forget_people(self) -> None:
        for person in range(MOST_SEATS):
            self.guests.unseat(person)
        if self.record.setting and not self.record.is_on:
            self.record.is_on = self._wants_radio = True

    def _follow_game(self, view: "View") -> None:
        engine, before = self.app.engine, self._view
        # Whoever goes in the middle of a game has left. Between two games, they only sit one out.
        is_same_game = engine.games_started == self._game
        for person in engine.table.order[engine.table.seats :]:
            has_left = is_same_game and before is not None and person in before.seated
            self.guests.unseat(person, keep_name=not has_left)
        self._view, self._game = view, engine.games_started
        self.guests.follow_shakes(engine)
        # New hands are a reason to look for the phones again.
        if view.lookers and view.prompt.fresh and self.record.is_on and self.guests.seated:
            self._wants_radio = not self.network

    def _keep_record(self, elapsed_ms: int) -> None:
        app = self.app
        self.record.tick(elapsed_ms)
        if self._version != self.guests.version:
            self._version, self._is_unsaved = self.guests.version, True
            self._rename()
        if self._is_unsaved and (self.record.has_credit or app.parts.eeprom):
            app.changed = app.may_save = True

    def _rename(self) -> None:
        app = self.app
        app.voice = Voice(app.words, self.voices.names(), app.engine)
        app.engine.typed_names[:] = app.voice.typed_names
        app.is_stale = True

    def _start_radio(self) -> None:
        from phones.network import Network

        self._wants_radio = False
        record = self.record
        if not record.password:
            drawn = self.app.parts.entropy(1 + _PASSWORD_LETTERS)
            record.network = f"Ronda {10 + drawn[0] % 90}"
            record.password = "".join([_LETTERS[byte % len(_LETTERS)] for byte in drawn[1:]])
            # In nvm it can wait for the first save: nobody knows it before the menu has shown it.
            self._is_unsaved = self._is_unsaved or bool(self.app.parts.eeprom)
        # Revisions start again with the app. The new epoch is kept with the first change after it.
        if not self._epoch_is_new:
            record.epoch, self._epoch_is_new = record.epoch + 1, True
        try:
            self.network = Network(self.app, self.radio, record, self.voices)
        except (OSError, RuntimeError) as error:
            self.radio.stop()
            self.app.parts.report(error)
            self.app.notify("deck", self.app.words.say("box.failed"))

    def _stop_radio(self) -> None:
        self._wants_radio = False
        if self.network:
            network, self.network = self.network, None
            network.close()
