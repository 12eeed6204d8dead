"""Looking at hidden dice once more, on request."""

from core.prompt import Prompt
from ui.modes.peek import PeekMode
from ui.modes.seats import SeatMode

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.view import View
    from ui.modes.game import GameMode
    from ui.screen import Scene
    from ui.shell import Shell


def look_again(shell: "Shell", view: "View", back: "GameMode") -> None:
    """The game hears nothing of it, so undo can never land on anyone's dice."""
    if len(view.lookers) == 1:
        shell.enter(LookAgainMode(shell, view, view.lookers[0], back))
    else:
        shell.enter(WhoLooksMode(shell, view, back))


class WhoLooksMode(SeatMode):
    """GO alone goes back: it must never pick someone's dice."""

    def __init__(self, shell: "Shell", view: "View", back: "GameMode") -> None:
        super().__init__(shell, view, Prompt("pick", "peeker", ask="peeker", choices=view.lookers))
        self.cursor, self.tumbles, self._back = None, False, back

    def keep_cursor(self) -> None:
        """A box that wakes is back at the game's own prompt."""

    def caption(self) -> "Scene":
        scene, words = super().caption(), self.shell.words
        left, go, right = scene.hints
        if self.cursor is None:
            go = words.say("menu.back")
        elif self.cursor == self.prompt.choices[0]:
            left = words.say("hints.peek")
        scene.hints = (left, go, right)
        return scene

    def go(self) -> None:
        if self.cursor is None:
            self.undo()
        else:
            self.shell.enter(LookAgainMode(self.shell, self.view, self.cursor, self._back))

    def undo(self) -> None:
        self.shell.enter(self._back)


class LookAgainMode(PeekMode):
    def __init__(self, shell: "Shell", view: "View", holder: int, back: "GameMode") -> None:
        super().__init__(shell, view, holder)
        self.prompt, self.tumbles, self._back = Prompt("peek", "peek"), False, back

    def step(self, way: int) -> None:
        self.undo()

    def undo(self) -> None:
        self.shell.enter(self._back)
