"""Three, two, one. It is started by a press, once the table has read what it is for."""

from micropython import const

from core.actions import GO
from ui.lights import COUNTDOWN, RACE, RACES
from ui.modes.game import GameMode

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.lights import Lights
    from ui.screen import Scene

_COUNT_MS = const(800)
_NOW_MS = const(1600)  # for all to show what they chose, before the box asks


class CountdownMode(GameMode):
    """All act at once, on the count."""

    cue = "race"
    _count: "int | None" = None

    def come_up(self) -> None:
        self._count = None  # A menu that cut in has spoilt it.

    def go(self) -> None:
        self._show(3)

    def step(self, way: int) -> None:
        self.shell.stage.turn_page(way)

    def on_time(self) -> None:
        if self._count:
            self._show(self._count - 1)
        else:
            self.shell.act((GO,))

    def _show(self, count: int) -> None:
        self._count = count
        self.shell.pace.call_back(_COUNT_MS if count else _NOW_MS, locks=True)
        self.shell.stage.sound("clock" if count else "now")
        self.shell.redraw()

    def caption(self) -> "Scene":
        from ui.captions import bill
        from ui.captions.rule import begin, instruct

        voice, words = self.shell.voice, self.shell.words
        scene, texts = begin(voice, self.view, self.prompt)
        if self._count is None:
            instruct(voice, scene, texts, "")
            scene.add(*bill.also(voice, self.view))
            scene.hints = words.texts("hints.start")
        else:
            scene.headline, scene.body = str(self._count or words.say("now")), ""
        return scene

    def light(self, lights: "Lights") -> None:
        super().light(lights)
        if self._count:
            lights.motion, lights.thirds = COUNTDOWN, self._count
        else:
            lights.motion = RACE
            lights.mark(self.prompt.racers, RACES)
