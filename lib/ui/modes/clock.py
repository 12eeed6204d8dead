"""The clock. It is started by a press, once the table has read what it is for."""

from micropython import const

from core.actions import STOP
from ui.lights import CUE, RACE, RACES
from ui.modes.game import GameMode
from ui.pace import CLOCK_MS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.view import View
    from ui.lights import Lights
    from ui.screen import Scene
    from ui.shell import Shell

_ONE_LINE = const(18)  # letters. A longer topic takes the line of the rule's sentence


class ClockMode(GameMode):
    """Three seconds a seat, round and round, until someone stops it."""

    cue = "race"

    def __init__(self, shell: "Shell", view: "View") -> None:
        super().__init__(shell, view)
        self.topic = self.prompt.topic
        if self.topic is not None:
            from ui.modes import ideas

            self.topic = ideas.topic_on_show(shell, self.prompt)
        self._place = 0  # among those on the clock

    def come_up(self) -> None:
        self.shell.pace.call_back(CLOCK_MS if self.clock_runs else 0)

    def go(self) -> None:
        if self.clock_runs:
            self.shell.act((STOP, self.prompt.clock[self._place]))
        else:
            self._set_running(True)
            self.shell.pace.lock()

    def step(self, way: int) -> None:
        if self.clock_runs and way > 0:
            self.on_time()
        elif self.clock_runs:
            self._set_running(False)
        elif self.topic is None:
            self.shell.stage.turn_page(way)
        else:
            from ui.modes import ideas

            self.topic = ideas.another_topic(self.shell, self.prompt)
            self.shell.redraw()

    def _set_running(self, runs: bool) -> None:
        self.clock_runs, self._place = runs, 0
        self.come_up()
        self.shell.redraw()

    def on_time(self) -> None:
        self._place = (self._place + 1) % len(self.prompt.clock)
        self.come_up()
        self.shell.redraw()
        self.shell.stage.sound("clock")

    def caption(self) -> "Scene":
        from ui.captions.rule import begin, instruct

        voice, words = self.shell.voice, self.shell.words
        scene, texts = begin(voice, self.view, self.prompt)
        first = voice.name(self.prompt.clock[0])
        if self.topic is None:
            instruct(voice, scene, texts, first)
        else:
            scene.headline = voice.idea("topic", self.topic)
            if len(scene.headline) > _ONE_LINE:
                scene.body = ""
        if self.clock_runs:
            name = voice.name(self.prompt.clock[self._place])
            if self.topic is not None:
                scene.title = scene.headline
            scene.headline = name
            scene.body, scene.hints = words.say("clock", 1), words.texts("hints.clock")
        else:
            scene.add("" if first in scene.headline else words.say("clock", name=first))
            scene.hints = words.texts("hints.start" if self.topic is None else "hints.topics")
        return scene

    def light(self, lights: "Lights") -> None:
        super().light(lights)
        if self.clock_runs:
            lights.start_clock(self.prompt.clock[self._place])
        else:
            lights.motion = RACE
            lights.mark(self.prompt.clock, RACES)
            lights.mark(self.prompt.clock[:1], CUE)
