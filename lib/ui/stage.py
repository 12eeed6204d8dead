"""Puts a mode before the table: on the ring at once, and on the display in the passes after."""

import gc

from ui.lights import TUMBLE, Lights
from ui.screen.screen import make_screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.table import Table
    from hw.parts import Parts
    from ui.mode import Mode
    from ui.sounds import Sounds


class Stage:
    def __init__(self, parts: "Parts", brightness: int, face_turn: bool) -> None:
        """The last two are the owner's settings, which the table can overrule."""
        self.lights = Lights(parts.ring)
        self.screen = make_screen(parts.display) if parts.display else None
        self.dimmed = self.battery_low = False
        self.battery: int | None = None
        self.volume = parts.buzzer.volume if parts.buzzer else 0  # as in settings.toml
        self._brightness, self._face_turn = brightness, face_turn
        self._sounds: Sounds | None = None
        if parts.buzzer:
            from ui import sounds

            self._sounds = sounds.Sounds(parts.buzzer)
        self._title = ""  # in place of the mode's own
        self._stale = self._animate = self._far_side = False
        self._littered = False  # There is garbage to collect, at the next quiet moment.

    @property
    def screen_is_busy(self) -> bool:
        return self.screen is not None and self.screen.busy

    @property
    def drawing(self) -> bool:
        return self._stale or self.screen_is_busy

    @property
    def at_rest(self) -> bool:
        return not (self.drawing or self._littered)

    def brightness(self, table: "Table") -> int:
        return table.brightness or self._brightness

    def faces_turn(self, table: "Table") -> bool:
        return table.face_turn == 2 if table.face_turn else self._face_turn

    def present(self, mode: "Mode", table: "Table", tumbles: bool) -> None:
        self._mode, self._table, self._title = mode, table, ""
        self.light(tumbles)
        # Composed at the next tick. From here, the calls would go too deep for the board's stack.
        self._stale, self._animate = True, tumbles

    def light(self, tumbling: bool = False) -> None:
        lights = self.lights
        lights.brightness = self.brightness(self._table)
        lights.arrange(self._table)
        lights.clear()
        if tumbling:
            lights.motion = TUMBLE
        else:
            self._mode.light(lights)
        lights.paint()

    def redraw(self) -> None:
        self.light()
        self._stale = True

    def tidy_up_soon(self) -> None:
        self._littered = True

    def let_go(self) -> None:
        """Free what is on the display. It is drawn again at the next tick."""
        if self.screen and self.screen.shown:
            self.screen.let_go()
            self._stale = True
            gc.collect()

    def retitle(self, title: str) -> None:
        """Say something in the title's place, or with "" no longer."""
        self._title, self._stale = title, True

    def turn_page(self, way: int = 1) -> bool:
        """False if there is only one."""
        if not self.screen or self.screen.pages < 2:
            return False
        self.screen.turn_page(way)
        return True

    @property
    def pages_left(self) -> int:
        return max(0, self.screen.pages - 1 - self.screen.page) if self.screen else 0

    @property
    def has_pages(self) -> bool:
        return self.screen is not None and self.screen.pages > 1

    def sound(self, cue: str, volume: int = 0) -> None:
        if self._sounds and not (self._table.mute or self.dimmed):
            self._sounds.play(cue, volume or self._table.volume or self.volume)

    def tick(self, elapsed_ms: int, tumbling: bool) -> bool:
        """One slice of the work. False if it went on chores: the pace then stands still."""
        lights = self.lights
        lights.dimmed, lights.battery_low = self.dimmed, self.battery_low
        # A tumbling die takes as long to draw as a ring frame lasts, so none can wait its turn.
        lights.tick(elapsed_ms, at_once=tumbling)
        if self._sounds:
            self._sounds.tick(elapsed_ms)
        # Words and pixels get a pass each, and the ring a chance between them.
        if self._stale:
            self._compose()
        elif self._littered and not (tumbling or self.screen_is_busy):
            self._tidy_up()
        else:
            if self.screen:
                self.screen.tick(elapsed_ms)
            return True
        return False

    def _compose(self) -> None:
        scene = self._mode.scene() if self.screen else None
        animate = self._animate
        self._stale, self._animate, self._littered = False, False, True
        if not (scene and self.screen):
            return
        scene.title = self._title or scene.title
        if self._mode.seat is not None:
            self._far_side = self.lights.is_far(self._mode.seat)
        scene.flipped = self._far_side and self.faces_turn(self._table)
        scene.battery = self.battery
        self.screen.show(scene, animate)
        if animate:  # The glass is wiped now, where it cannot stall the tumble.
            self.lights.paint()
            self.screen.tick(0)

    def _tidy_up(self) -> None:
        """Done while the table reads what has just been drawn."""
        self._littered = False
        self.lights.paint()  # A collection takes as long as a ring frame lasts.
        # Now, and not in the next tumble. What lives on is then also kept close together.
        gc.collect()
