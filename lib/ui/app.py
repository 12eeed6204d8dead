"""The box as its guests meet it: which mode is up, and what reaches it."""

from micropython import const

from core.actions import FLOW, RefusedError
from core.evening import Evening
from heap import unload_package
from ui.gestures import GO, LEFT, RIGHT, Gestures
from ui.languages import FALLBACK
from ui.pace import CALL_BACK, FLOW_ON, LANDED, TIP_OVER, UNLOCKED, Pace
from ui.room import Room
from ui.stage import Stage
from ui.voice import Voice
from ui.words import Words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from core.actions import Action
    from core.view import View
    from hw.parts import Parts
    from ui.mode import Mode
    from ui.shell import Flow, Games, PhoneDesk, Preferences

_MINUTE_MS = const(60_000)


class App:
    """A notice stands in front of a menu, and a menu in front of the game, which goes on."""

    phones: "PhoneDesk | None" = None  # code.py gives it to a board with a radio

    def __init__(
        self, parts: "Parts", settings: "Preferences", games: "Callable[[], Games]"
    ) -> None:
        self.parts = parts
        self.settings = settings
        self._list_games = games
        self._catalog: Games | None = None
        self.stage = Stage(parts, settings.brightness, settings.face_turn)
        self.room = Room(parts.system, self.stage)
        self.words = Words(settings.language or FALLBACK)
        self.mode: Mode | None = None  # the one that is up
        self.changed = False  # since the last save
        self.watcher: Callable[[Mode], None] | None = None  # told of each new mode
        self._notices: list[Mode] = []
        self._minute_ms = 0

    def start(self, saved: "bytes | None", resume: bool = False) -> None:
        from ui.menus import opening

        parts = self.parts
        self.evening = Evening(self.settings.seats, parts.sha256, parts.entropy)
        self.voice = Voice(self.words, self.settings.names, self.evening)
        self.pace = Pace()
        self._gestures = Gestures()
        self._go_was_ignored = False
        self._view: View | None = None  # what the game's mode was last given
        self._game: Mode | None = None
        self._page: Mode | None = None  # of the menu
        self.mode = None
        self.open_menu(opening.run(self, saved, resume))
        if self.phones:
            self.phones.start(bool(saved))

    @property
    def catalog(self) -> "Games":
        """Only menus need it, so it goes when they close."""
        self._catalog = self._catalog or self._list_games()
        return self._catalog

    @property
    def drawing(self) -> bool:
        return self.stage.drawing or self.pace.revealing

    @property
    def at_rest(self) -> bool:
        return self.stage.at_rest and not (self.pace.locked or self._gestures.undecided)

    def button(self, edge: int) -> None:
        self._pass_on(self._gestures.edge(edge))

    def shake(self) -> None:
        if self.mode and self.mode.throws:
            self._pass_on(GO)
        elif self.phones:
            self.phones.shake()

    def tick(self, elapsed_ms: int) -> None:
        self._pass_on(self._gestures.tick(elapsed_ms))
        self._follow_game()  # Other clients act too.
        self._minute_ms += elapsed_ms
        if self._minute_ms >= _MINUTE_MS:
            self._minute_ms -= _MINUTE_MS
            self.evening.table.minutes = (self.evening.table.minutes + 1) & 0xFFFF
        if self.stage.tick(elapsed_ms, self.pace.revealing):
            self._keep_time(self.pace.tick(elapsed_ms))

    # What modes and menus may ask for: see ui.shell.

    def act(self, action: "Action") -> None:
        """Answer the game's prompt, as the table."""
        assert self._view
        self.room.for_answer()
        try:
            self.evening.act(action, revision=self._view.revision)
        except RefusedError:
            pass  # Another client got there first.
        self._follow_game()

    def enter(self, mode: "Mode") -> None:
        """Another mode for the same prompt of the game."""
        self._game = mode
        self._present()

    def redraw(self) -> None:
        self.stage.redraw()

    def keep_cursor(self, place: int) -> None:
        self.evening.table.cursor, self.changed = place, True

    def tip(self, key: str) -> None:
        """Say something in the title's place, for a moment."""
        self.stage.retitle(self.words.say("tip." + key))
        self.pace.start_tip()

    def notify(self, key: str, detail: str = "") -> None:
        from ui.modes.notice import Notice

        self.interrupt(Notice(self, key, detail))

    def interrupt(self, notice: "Mode") -> None:
        self._notices.append(notice)
        if self.mode:
            self._present()

    def open_menu(self, flow: "Flow") -> None:
        self._menu: Flow | None = flow
        self.room.for_menu()
        self._follow_menu(None)

    def choose(self, choice: object) -> None:
        """Answer the notice or the menu that is up. None goes back."""
        if self._notices:
            self._notices.pop(0)
            self._present()
        else:
            self.changed = self.changed or choice is not None
            self._follow_menu(choice)

    def close_menu(self) -> None:
        if self._menu and self.evening.has_game and not self._notices:
            self._menu.close()
            self._end_menu()

    def _pass_on(self, gesture: int) -> None:
        mode = self.mode
        if not (gesture and mode):
            return
        if gesture == GO:
            self._go_was_ignored = self.pace.locked
            if self._go_was_ignored:
                return
            self.stage.lights.acknowledge()
        elif (gesture == LEFT or gesture == RIGHT) and (self.pace.revealing or mode.prompt.flows):
            return
        mode.press(gesture)

    def _keep_time(self, due: int) -> None:
        assert self.mode
        if due == LANDED:
            self.stage.light()
            self.stage.sound(self.mode.cue)
        elif due == FLOW_ON:
            self.act((FLOW,))
            self.pace.lock()
        elif due == UNLOCKED and self._go_was_ignored and self._gestures.go_is_down:
            self.mode.go_still_down()
        elif due == CALL_BACK:
            self.mode.on_time()
        elif due == TIP_OVER:
            self.stage.retitle("")

    def _follow_game(self) -> None:
        if not self.evening.has_game or self.evening.view is self._view:
            return
        from ui.modes.select import mode_for

        self._view = view = self.evening.view
        self.changed = True
        if not (self._game and self._game.follows(view)):
            self.room.for_prompt(view.prompt, self.evening.edition)
            self._game = mode_for(self, view, self._game)
            self._present()
        elif self.mode is self._game:
            self.redraw()

    def _follow_menu(self, choice: object) -> None:
        assert self._menu
        try:
            self._page = self._menu.send(choice)
        except (StopIteration, RefusedError):  # refused: the game has moved on meanwhile
            self._end_menu()
        else:
            self._present()
        # A menu that is open holds on to its own code.
        unload_package("ui.menus")

    def _end_menu(self) -> None:
        self._menu = None
        if self._catalog:
            self._catalog.close()
        self._catalog = None
        self.room.for_game()
        self._follow_game()
        self._page = None
        self._present()

    def _present(self) -> None:
        mode = self._notices[0] if self._notices else self._page or self._game
        if mode is None or mode is self.mode:
            return
        self.mode, is_new = mode, not mode.seen
        mode.seen = True
        tumbles = is_new and mode.tumbles
        self._go_was_ignored = False
        self.pace.begin(mode.prompt, tumbles, mode.locks)
        mode.come_up()
        self.stage.present(mode, self.evening.table, tumbles)
        if is_new:
            self.stage.sound(mode.tumble_cue if tumbles else mode.cue)
            if self.watcher:
                self.watcher(mode)
