"""The box as its guests meet it: which page is up, and what presses and time do to it."""

import gc

from micropython import const

import heap
from core.engine import Engine, RefusedError
from ui.lights import Lights
from ui.page import Cursor, Page
from ui.screen import Screen
from ui.voice import Voice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from core.view import View
    from hw.parts import Parts
    from ui.page import Effect, Menu, PageMaker
    from ui.sounds import Sounds
    from ui.words import Words

    Dialog = tuple[Menu, PageMaker, Cursor]  # A menu or a notice, at one of its pages.

_HOLD_MS = const(600)
_LOCK_MS = const(400)  # GO is ignored this long after a result, so that mashing skips nothing.
_TIP_MS = const(1500)
_MINUTE_MS = const(60_000)
_LARGE_HEAP = const(1_000_000)  # Only PSRAM is this large, and there a collection can take 220 ms.
_GO = const(2)
_BUTTONS = ("", "left", "go", "right")  # By their numbers in an edge.


class App:
    """A notice stands in front of a menu, and a menu in front of the game, which goes on."""

    phones: "Any" = None  # A board with a radio has a `phones.service.Phones`.
    watcher: "Callable[[], None] | None" = None  # It is told of each page that is new.
    battery: "int | None" = None
    changed = False  # Something that is worth a write to nvm has, since the last save.
    # A move gets one such write. What follows by itself after that follows again after a cut.
    may_save = True
    switch_off = False  # The table has asked for it.

    def __init__(
        self, parts: "Parts", settings: "Any", words: "Words", catalog: "Callable[[], Any]"
    ) -> None:
        """`settings` is a `box.settings.Settings`, and `catalog` makes a `box.catalog.Catalog`."""
        self.parts, self.settings, self.words, self.catalog = parts, settings, words, catalog
        self.lights = Lights(parts.ring)
        self.screen = Screen(parts.display) if parts.display else None
        self._sounds: Sounds | None = None
        if parts.buzzer:
            from ui import sounds

            self._sounds = sounds.Sounds(parts.buzzer)
        self._notices: list[Dialog] = []
        self._minute_ms = 0
        self._collects = gc.mem_free() < _LARGE_HEAP  # type: ignore[attr-defined]
        self.page = Page()
        self.cursor: Cursor | None = None  # The one that belongs to the page that is up.

    def start(self, saved: "bytes | None", resume: bool) -> None:
        from ui.menus import opening

        self.engine = Engine(self.settings.seats, self.parts.sha256, self.parts.entropy)
        self.engine.typed_names += self.settings.names
        self.voice = Voice(self.words, self.settings.names, self.engine)
        self.view: View | None = None  # The last that the engine gave.
        self.game_cursor = Cursor()
        self.ending: tuple[int, str, str, str, int] | None = None  # See ui.menus.new_game.
        self._menu: Dialog | None = None
        self.page, self.cursor = Page(), None
        self._down = self._down_ms = self._age_ms = self._lock_ms = self._tip_ms = 0
        self._tip = ""
        self.is_stale = True  # The page must be made again.
        self.has_garbage = False  # It is collected at the next quiet moment.
        self._has_moved = self._go_is_kept = self._is_far = False
        self._advance(opening.run(self, saved, resume))
        if self.phones:
            self.phones.start(bool(saved))

    @property
    def drawing(self) -> bool:
        is_busy = self.screen is not None and self.screen.busy
        return is_busy or self.is_stale or self.page.motion == "tumble"

    @property
    def locked(self) -> bool:
        """GO would do nothing now, but soon will."""
        return self._lock_ms > 0 or self.page.timeout_ms > 0 and "go" not in self.page.on

    @property
    def at_rest(self) -> bool:
        may_be_held = self._down and self._down_ms < _HOLD_MS
        return not (self.drawing or self.locked or self.has_garbage or may_be_held)

    @property
    def faces_turn(self) -> bool:
        """Whether the screen turns to the player. The table's choice overrules the owner's."""
        chosen = self.engine.table.face_turn
        return bool(chosen == 2 if chosen else self.settings.face_turn)

    def button(self, edge: int) -> None:
        """GO acts as it goes down, and left and right as they come up or when held.

        There are no chords: the first button down counts, but GO overrules the others.
        """
        if edge == _GO or edge > 0 and not self._down:
            self._down, self._down_ms = edge, -1
            if edge == _GO:
                self.press("go")
        elif edge == -self._down:
            self._down, self._go_is_kept = 0, False
            is_tap = self._down_ms < _HOLD_MS
            self.press("go_up" if edge == -_GO else _BUTTONS[-edge] if is_tap else "hold_up")

    def press(self, gesture: str) -> None:
        if gesture == "go":
            self._go_is_kept = self.locked
            if self.locked:
                return
            self.lights.acknowledge()
        if gesture in self.page.on:
            self.carry_out(self.page.on[gesture])

    def tick(self, elapsed_ms: int) -> None:
        """Keep time, and do one slice of the work that shows the page."""
        if self.cursor:
            self.lights.tick(elapsed_ms)
        if self._sounds:
            self._sounds.tick(elapsed_ms)
        self._minute_ms += elapsed_ms
        if self._minute_ms >= _MINUTE_MS:
            self._minute_ms -= _MINUTE_MS
            self.engine.table.minutes = (self.engine.table.minutes + 1) & 0xFFFF
        if self.engine.view and self.engine.view is not self.view:  # Phones act too.
            self.is_stale = True
        if not self.is_stale:
            self._keep_time(elapsed_ms)

        if self.is_stale:
            self.make_page()
        elif self.has_garbage and not self.drawing:
            # The table is reading, so nothing is held up. What lives on also stays close together.
            self.has_garbage = False
            self.lights.paint()
            if self._collects:
                gc.collect()
        elif self.screen:
            self.screen.tick(elapsed_ms)

    def notify(self, key: str, detail: str = "") -> None:
        from ui.menus import notice

        self.interrupt(notice.run(self, key, detail))

    def interrupt(self, dialog: "Menu") -> None:
        """Put it in front of menus and the game, after any notice that is already there."""
        self._notices.append((dialog, next(dialog), Cursor()))
        self.is_stale = True

    def carry_out(self, effect: "Effect") -> None:
        """ui/page.py lists the effects."""
        verb, screen, table = effect[0], self.screen, self.engine.table
        if verb in ("move", "suggest") and "choice" in effect[1]:
            self._tip = ""  # A tip gives way to the question.
        if verb == "suggest":
            from core import shuffle

            shuffle.move_to(table, effect[2], effect[3])
            table.cursor, self.changed = 1, True  # It is used up, so a cut must not bring it back.
            self._move(effect[1])
        elif verb == "move" or verb == "enter":
            self._move(effect[1])
            if verb == "enter":
                cursor = self.game_cursor
                cursor.is_new, cursor.is_silent, cursor.locks = True, False, True
        elif verb == "turn" and screen and screen.page_count > 1:
            screen.turn_page(effect[1])
        elif verb == "turn" or verb == "tip":
            self._show_tip(effect[-1])
        elif verb == "read" and screen and screen.page_number + 1 < screen.page_count:
            screen.turn_page(1)
        elif verb == "read" or verb == "answer":
            self._answer(effect[1])
        elif verb == "close":
            if self._menu and self.view and not self._notices:
                self._menu[0].close()
                self._advance(self._menu[0])
        elif verb == "undo":
            from ui import undo

            self.carry_out(undo.run(self))
        elif verb == "menu":
            from ui import menus

            self._advance(menus.run(self, *effect[1:]))
        elif self.view:
            self.game_cursor.answer = effect
            try:
                self.engine.act(effect, revision=self.view.revision)
            except RefusedError:
                self.game_cursor.answer = Cursor.answer  # A phone got there first.
            self.is_stale = True

    def _keep_time(self, elapsed_ms: int) -> None:
        page = self.page
        self._age_ms += elapsed_ms
        if self._tip:
            self._tip_ms -= elapsed_ms
            if self._tip_ms <= 0:
                self._tip, self.is_stale = "", True
        if self._lock_ms > 0 and page.motion != "tumble":
            self._lock_ms -= elapsed_ms
            if self._lock_ms <= 0 and self._go_is_kept and self._down == _GO:
                self.press("go_kept")
        if self._down and self._down_ms < _HOLD_MS:
            # The time of the pass that brought the press went by before it.
            self._down_ms = 0 if self._down_ms < 0 else self._down_ms + elapsed_ms
            if self._down_ms >= _HOLD_MS:
                self.press("hold_" + _BUTTONS[self._down])
        if 0 < page.timeout_ms <= self._age_ms and not self.is_stale:
            self.carry_out(page.on["timeout"])

    def _move(self, changes: "dict[str, Any]") -> None:
        for name, value in changes.items():
            setattr(self.cursor, name, value)
        if "choice" in changes and self.page.saves_choice:
            choice = changes["choice"]
            place = 0 if choice is None else 1 + self.page.choices.index(choice)
            self.engine.table.cursor = place
        if "locks" in changes:
            self._lock_ms = _LOCK_MS
        self.is_stale = self._has_moved = True

    def _show_tip(self, key: str) -> None:
        if key:
            self._tip, self._tip_ms, self.is_stale = self.words.say("tip." + key), _TIP_MS, True

    def _advance(self, menu: "Menu", choice: object = None) -> None:
        """Go on to a menu's next page. After its last comes the game, or else the list of games."""
        self._menu, self.is_stale = None, True
        try:
            self._menu = (menu, menu.send(choice), Cursor())
        except (StopIteration, RefusedError):  # It is refused if the game has moved on meanwhile.
            if not self.engine.view:
                self.view = None
                self.carry_out(("menu", "new_game"))

    def _answer(self, choice: object) -> None:
        if self._notices:
            self.is_stale = True
            try:
                self._notices.pop(0)[0].send(choice)
            except StopIteration:
                pass  # A notice has one page.
        elif self._menu:
            self.changed = self.changed or choice is not None
            self._advance(self._menu[0], choice)

    def _follow_game(self, view: "View") -> None:
        from ui.pages import cursor_for

        before, last = self.view or view, self.game_cursor
        self.view = view
        is_vote = view.prompt.kind == "ballot" and view.revision == before.revision
        if not is_vote or view.prompt.waiting_for == before.prompt.waiting_for:
            self.changed = True
        # A prompt that waits for several keeps its revision. The box is passed on when its holder
        # has voted, or has said at the box itself that they have seen their dice.
        has_voted = view.prompt.kind == "ballot" and last.holder not in view.prompt.waiting_for
        is_passed_on = last.answer[0] == "looked" or last.holder is not None and has_voted
        if before is view or view.revision != before.revision or is_passed_on:
            self.game_cursor = cursor = cursor_for(view, self.engine.table, before, last)
            cursor.shows_tips = view.prompt.word == self.engine.first_word
            if self.phones:
                self.game_cursor = self.phones.cursor_for(view, cursor, last)

    def make_page(self) -> None:
        """Make the page that is in front, and hand it to the ring, the speaker and the display."""
        engine, table = self.engine, self.engine.table
        dialog = self._notices[0] if self._notices else self._menu
        if not (dialog or self.page.prompt):  # The menus have closed.
            heap.drop(b"menus", b"menu_entries")
        if engine.view and engine.view is not self.view:
            self._follow_game(engine.view)
        cursor = dialog[2] if dialog else self.game_cursor
        if cursor is not self.cursor and "covered" in self.page.on:
            self._move(self.page.on["covered"][1])
        if cursor is not self.cursor or cursor.is_new:
            self.cursor, self._has_moved, self._go_is_kept = cursor, cursor.is_new, False
            self._age_ms, self._lock_ms = 0, _LOCK_MS if cursor.locks else 0
            if self._tip_ms < _TIP_MS:  # One that was given just now is meant for this page.
                self._tip = ""
        if dialog:
            page = dialog[1](cursor)
        else:
            from ui.pages import page_for

            holder: Any = cursor.holder
            view: Any = engine.view_for(holder) if cursor.is_open else self.view
            page = page_for(self.voice, view, cursor)
        self.page = page
        if self._tip:
            page.title, page.spare_title = self._tip, False

        if self._has_moved:
            self._age_ms = 0
            if self._sounds and not (table.mute or self.lights.dimmed):
                volume = page.trial.get("volume", table.volume or self.settings.volume)
                self._sounds.play(page.sound, volume)
            cursor.is_silent = cursor.is_silent or not cursor.tumbles
        self.lights.show(page, table, table.brightness or self.settings.brightness, self._age_ms)
        if page.seat is not None:
            self._is_far = self.lights.is_far(page.seat)
        if self.screen:
            self.screen.show(page, self._is_far and self.faces_turn, self.battery)
        self.is_stale, self._has_moved, self.has_garbage = False, False, True
        if cursor.is_new:
            cursor.is_new = False
            if self.watcher:
                self.watcher()
