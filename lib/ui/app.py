"""The box as its guests meet it: which prompt is up, for how long, and what is saved."""

from engine.loading import borrow, load, unload
from engine.play import HANDS, Play
from engine.table import Table
from ui import sounds
from ui.gestures import Gestures
from ui.lights import BEAT_MS, CLOCK_MS, TUMBLE, Lights
from ui.looks import set_looks
from ui.screen import make_screen
from ui.screen.scene import REVEAL_MS
from ui.words import Words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator
    from typing import Any

    Flow = Generator[Any, Any, Any]  # yields a menu's prompts, and is sent what was chosen

LOCK_MS = 400  # GO is ignored this long after a result, so that mashing skips nothing
FLOW_MS = 800  # how long a consequence stays before the next, and a beat more for each unit
_TIP_MS = 1500
_MINUTE_MS = 60_000


class App:
    def __init__(self, parts: "Any", settings: "Any", catalog: "Any") -> None:
        self.parts = parts
        self.settings = settings
        self.catalog = catalog
        self.lights = Lights(parts.ring)
        self.screen = make_screen(parts.display) if parts.display else None
        self.words = Words()
        self.watcher: Callable[[Any], None] | None = None
        self.changed = self.dimmed = self.battery_low = self._ready = False
        self.battery: int | None = None
        self.prompt: Any = None
        self._sounds = sounds.Sounds(parts.buzzer)
        self._notices: list[Any] = []
        self._menu: Flow | None = None
        self._minute_ms = 0

    def start(self, saved: "bytes | None", resume: bool = False) -> None:
        if self._menu:
            self._menu.close()
        self.table, self.play = Table(self.settings.seats), Play()
        self.rules: Any = None
        self.session: Any = None
        self.put_aside: list[bytes] | None = None  # the undo history of a game that made room
        self.peeking = self.dealing = self.passed_round = self._flipped = False
        self._gestures = Gestures()
        self._reveal_ms = self._wait_ms = self._tip_ms = 0
        self._stale = self._animate = False
        self._menu = self._run("ui.opening", saved, resume)
        self._follow_menu(None)

    def pack(self) -> bytes:
        self.keep_cursor()
        return self.table.pack() + self.play.pack()

    def keep_cursor(self) -> None:
        if self.session:
            prompt = self.session.prompt
            self.table.cursor = (
                0 if prompt.cursor is None else 1 + prompt.choices.index(prompt.cursor)
            )

    def game_title(self) -> str:
        deck = self.rules.deck
        return (
            (deck.title or self.rules.name) if deck else self.words.say("game." + self.rules.name)
        )

    @property
    def has_game(self) -> bool:
        return self.session is not None or self.put_aside is not None

    @property
    def faces_turn(self) -> bool:
        chosen = self.table.face_turn
        return chosen == 2 if chosen else bool(self.settings.face_turn)

    @property
    def revealing(self) -> bool:
        return self._reveal_ms > 0

    @property
    def locked(self) -> bool:
        return self._reveal_ms > 0 or self._wait_ms > 0

    @property
    def at_rest(self) -> bool:
        drawing = self._stale or self.screen is not None and self.screen.busy
        return not (self.locked or drawing or self._gestures.undecided)

    def button(self, edge: int) -> None:
        gesture = self._gestures.edge(edge)
        if gesture:
            load("ui.controls").act_on(self, gesture)

    def tick(self, elapsed_ms: int) -> None:
        gesture = self._gestures.tick(elapsed_ms)
        if gesture:
            load("ui.controls").act_on(self, gesture)
        lights = self.lights
        lights.dimmed, lights.battery_low = self.dimmed, self.battery_low
        # A tumbling die takes as long to draw as a ring frame lasts, so none can wait its turn.
        lights.tick(elapsed_ms, at_once=self._reveal_ms > 0)
        self._sounds.tick(elapsed_ms)
        self._minute_ms += elapsed_ms
        if self._minute_ms >= _MINUTE_MS:
            self._minute_ms -= _MINUTE_MS
            self.table.minutes = (self.table.minutes + 1) & 0xFFFF
        # Words and pixels get a pass each, and the ring a chance between them.
        if self._stale:
            self._compose()
        elif not self._ready and self.at_rest:
            # Compiled once the first prompt is up, while the table is still reading it.
            self._ready = bool(load("ui.controls"))
        else:
            if self.screen:
                self.screen.tick(elapsed_ms)
            self._run_timers(elapsed_ms)

    def answer(self, answer: "Any", for_undo: bool = True, cursor: "Any" = None) -> None:
        if for_undo:
            self.session.answer(answer)
            self.passed_round = False
        else:
            self.session.proceed(answer)
        if cursor is not None:
            self.session.prompt.cursor = cursor
        self.game_changed()

    def game_changed(self) -> None:
        self.changed = True
        self._present()

    def open_menu(self, name: str) -> None:
        # A menu and the game take turns in the heap.
        unload("ui.captions")
        self.catalog.unload_steps()
        self._menu = self.submenu(name)
        self._follow_menu(None)

    def submenu(self, name: str, *arguments: "Any") -> "Flow":
        return self._run("ui.menus." + name, *arguments)

    def _run(self, name: str, *arguments: "Any") -> "Flow":
        """A menu's code is in memory only while it is open."""
        with borrow(name) as module:
            return (yield from module.run(self, *arguments))

    def choose(self, choice: "Any") -> None:
        """Answer the menu that is up. None goes back."""
        if self._notices:
            self._notices.pop(0)
            self._present()
        else:
            self._follow_menu(choice)

    def close_menu(self) -> None:
        if self._menu and self.has_game and not self._notices:
            self._menu.close()
            self._end_menu()

    def notify(self, key: str, detail: str = "") -> None:
        with borrow("ui.menus.notice") as module:
            self._notices.append(module.notice(self, key, detail))
        if self.prompt and len(self._notices) == 1:
            self._present()

    def tip(self, key: str) -> None:
        """Say something in the title's place, for a moment."""
        self._tip, self._tip_ms, self._stale = key, _TIP_MS, True

    def redraw(self) -> None:
        """The ring at once, and the display in the passes that follow."""
        self.lights.brightness = self.table.brightness or self.settings.brightness
        self.lights.arrange(self.table)
        set_looks(self)
        if self.revealing:
            self.lights.motion = TUMBLE
        self.lights.paint()
        self._stale = True

    def _follow_menu(self, choice: "Any") -> None:
        try:
            self._menu_prompt = self._menu.send(choice)  # type: ignore[union-attr]
        except StopIteration as end:
            self._menu_prompt = None
            if isinstance(end.value, str):
                self.open_menu(end.value)
            else:
                self._end_menu()
        else:
            self._present()

    def _end_menu(self) -> None:
        self._menu = self._menu_prompt = None
        if not self.session:
            with borrow("ui.launch") as launch:
                if not launch.take_back_up(self):
                    self.open_menu("setup")
                    return
        for module in ("engine.save", "engine.starting", "ui.menus"):
            unload(module)
        load("ui.captions")
        self._present()

    def _present(self) -> None:
        if self._notices:
            prompt = self._notices[0]
        else:
            prompt = self._menu_prompt if self._menu else self.session.prompt
        self.prompt = prompt
        self.peeking, self._tip_ms = False, 0
        self._animate = prompt.fresh and not prompt.seen and self.play.view < HANDS
        self._reveal_ms = REVEAL_MS if self._animate else 0
        self._wait_ms = LOCK_MS if prompt.fresh or prompt.kind in ("drink", "over") else 0
        if prompt.flows:
            units = max([drinks + points for _, drinks, points in prompt.owed] or [1])
            self._wait_ms = FLOW_MS + BEAT_MS * units
        if prompt.clock and not prompt.seen:
            self.lights.answering = -1
        self.redraw()
        if not prompt.seen:
            prompt.seen = True
            self._sound(sounds.RATTLE if self._animate else self._cue())
            if self.watcher:
                self.watcher(prompt)

    def _cue(self) -> "Any":
        kind = self.prompt.kind
        return sounds.FANFARE if kind == "over" else sounds.DRINK if kind == "drink" else ()

    def _sound(self, cue: "Any") -> None:
        if cue and not (self.table.mute or self.dimmed):
            self._sounds.play(cue)

    def _run_timers(self, elapsed_ms: int) -> None:
        if self._tip_ms > 0:
            self._tip_ms -= elapsed_ms
            self._stale = self._tip_ms <= 0
        if self._reveal_ms > 0:
            self._reveal_ms -= elapsed_ms
            if self._reveal_ms <= 0:
                set_looks(self)
                self._sound(self._cue())
        elif self._wait_ms > 0:
            self._wait_ms -= elapsed_ms
            if self._wait_ms <= 0 and self.prompt.flows:
                self.answer(None, for_undo=False)
                self._wait_ms = self._wait_ms or LOCK_MS
        elif self.prompt.clock and self.lights.age_ms >= CLOCK_MS:
            self.lights.pass_clock()
            self._sound(sounds.TICK)

    def _compose(self) -> None:
        self._stale = False
        if not self.screen:
            return
        prompt = self.prompt
        scene = prompt.scene() if prompt.kind == "menu" else load("ui.captions").scene_for(self)
        if self._tip_ms > 0:
            scene.title = self.words.say("tip." + self._tip)
        if prompt.seat is not None:
            self._flipped = self.lights.is_far(prompt.seat)
        scene.flipped = self._flipped and self.faces_turn
        scene.battery = self.battery
        self.screen.show(scene, self._animate)
        self._animate = False
