"""Looking at hidden dice, as the box goes round."""

from core.actions import LOOKED
from ui.lights import CUE, LOOKS
from ui.modes.game import GameMode

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.view import View
    from ui.lights import Lights
    from ui.screen import Scene
    from ui.shell import Shell


class PeekMode(GameMode):
    """One person's dice are on the display for as long as GO is down."""

    cue = "look"
    leads_back = True  # left does
    seat: int

    def __init__(self, shell: "Shell", view: "View", holder: int) -> None:
        super().__init__(shell, view)
        self.seat = holder

    def come_up(self) -> None:
        self.hand = ()  # A notice that cut in has had the release of GO.

    def go(self) -> None:
        self.hand = self.shell.evening.referee.view(self.seat).hand
        self.shell.redraw()

    def go_still_down(self) -> None:
        self.go()

    def go_up(self) -> None:
        if self.hand:
            self.hand = ()
            self.shell.redraw()

    def caption(self) -> "Scene":
        from ui.captions.rule import address, begin, colour

        voice = self.shell.voice
        scene = begin(voice, self.view, self.prompt)[0]
        scene.headline, scene.icon = voice.name(self.seat), "hidden"
        if self.hand:
            scene.art, scene.body = ("hand", tuple(self.hand)), ""
        else:
            address(scene, scene.headline, voice.words.say("ask.look"))
        back, look, onward = voice.words.texts("hints.peek")
        if not self.passes_box_round:
            scene.body, onward = "", voice.words.say("hints.pick", 2)
        scene.hints = (back if self.leads_back else "", look, onward)
        colour(scene, self.seat)
        return scene

    def light(self, lights: "Lights") -> None:
        super().light(lights)
        lights.mark([self.seat], CUE if self.hand else LOOKS)


class LapMode(PeekMode):
    """The box serves those who are waited for, one after another."""

    def __init__(self, shell: "Shell", view: "View", holder: int) -> None:
        super().__init__(shell, view, holder)
        self.passes_box_round = len(self.prompt.answerers) > 1
        self.leads_back = holder != self.prompt.answerers[0]
        self._is_waited_for = holder in self.prompt.waiting_for
        self.tumbles = self.tumbles and self._is_waited_for

    def follows(self, view: "View") -> bool:
        has_looked = self._is_waited_for and self.seat not in view.prompt.waiting_for
        return not has_looked and super().follows(view)

    def step(self, way: int) -> None:
        people = self.prompt.answerers
        place = people.index(self.seat) + way
        if way > 0 and self._is_waited_for:
            self.shell.act((LOOKED, self.seat))
        elif place >= 0:
            holder = people[place] if place < len(people) else self.view.prompt.waiting_for[0]
            self.shell.enter(LapMode(self.shell, self.view, holder))
