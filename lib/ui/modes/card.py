"""A prompt to read out. It waits for GO."""

from core.actions import GO
from ui.modes.game import GameMode

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.view import View
    from ui.screen import Scene
    from ui.shell import Shell


class CardMode(GameMode):
    cue = "choose"

    def __init__(self, shell: "Shell", view: "View") -> None:
        super().__init__(shell, view)
        self.tumbles = False

    @property
    def text(self) -> str:
        from ui.captions.cards import card_text

        return card_text(self.shell.voice, self.view)

    def go(self) -> None:
        self.shell.room.for_steps_of(self.prompt)
        self.shell.act((GO,))

    def step(self, way: int) -> None:
        if not self.shell.stage.turn_page(way):
            self.shell.tip("hold_left" if way < 0 else "hold_right")

    def caption(self) -> "Scene":
        from ui.captions.cards import card_scene

        return card_scene(self.shell, self.view)
