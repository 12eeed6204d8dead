"""Choosing a seat, or several."""

from core.actions import CHOOSE, CHOOSE_MANY, GO
from ui.lights import CHOICE, CURSOR, DIMMED, DRANK
from ui.modes.cursor import CursorMode

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.lights import Lights
    from ui.screen import Scene


class SeatMode(CursorMode):
    def step(self, way: int) -> None:
        """Left from the first seat leads back to no seat: to "skip", or to a showdown's counts."""
        prompt = self.prompt
        has_start = self.view.hands or not (prompt.needed or self.marked)
        if way < 0 and has_start and self.cursor == prompt.choices[0]:
            self.cursor = None
        else:
            self.move(way)
        self.moved()

    def go(self) -> None:
        prompt, turn = self.prompt, self.view.turn
        if self.cursor is None and self.for_good:
            self.shell.tip("move_first")
        elif self.cursor is None and prompt.needed:
            self.cursor = turn if turn in prompt.choices else prompt.choices[0]
            self.moved()
        elif self.cursor is None:
            self.skipped = True
            self.shell.act((GO,))
        else:
            self.take()

    def take(self) -> None:
        if self.prompt.most < 2 or isinstance(self.cursor, str):
            self.shell.act((CHOOSE, self.cursor))
            return
        # GO adds a seat. It is done at one that is marked, or when no more can be.
        done = self.cursor in self.marked
        if not done:
            self.marked = list(self.marked) + [self.cursor]
        if done or len(self.marked) == self.prompt.most:
            self.shell.act((CHOOSE_MANY, self.marked))
        else:
            self.shell.redraw()

    def undo(self) -> None:
        if self.marked:
            self.marked = ()
            self.shell.redraw()
        else:
            super().undo()

    def caption(self) -> "Scene":
        from ui.captions.seats import ask_seat

        voice = self.shell.voice
        scene = ask_seat(voice, self.view, self.prompt, self.cursor, self.marked)
        if self.cursor is None and self.for_good:
            scene.hints = voice.words.texts("hints.undecided")
        return scene

    def light(self, lights: "Lights") -> None:
        super().light(lights)
        prompt, view = self.prompt, self.view
        lights.mark([choice for choice in prompt.choices if choice != prompt.chooser], CHOICE)
        lights.mark(prompt.dimmed, DIMMED)
        lights.mark(view.present if self.cursor in ("all", "everyone") else [self.cursor], CURSOR)
        chosen = list(self.marked) + list(prompt.given)
        lights.mark([person for person in chosen if person not in view.scorers], DRANK)
