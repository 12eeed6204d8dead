"""A prompt to read out, after which GO starts the countdown."""

from ui.modes.countdown import CountdownMode
from ui.modes.game import GameMode

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.view import View
    from ui.lights import Lights
    from ui.screen import Scene
    from ui.shell import Shell


class CountedCardMode(CountdownMode):
    cue = "choose"

    def __init__(self, shell: "Shell", view: "View") -> None:
        super().__init__(shell, view)
        self.tumbles = False

    @property
    def text(self) -> str:
        from ui.captions.cards import card_text

        return card_text(self.shell.voice, self.view)

    def caption(self) -> "Scene":
        from ui.captions.cards import card_scene

        return card_scene(self.shell, self.view) if self._count is None else super().caption()

    def light(self, lights: "Lights") -> None:
        """Only the reader is lit until the count begins."""
        if self._count is None:
            GameMode.light(self, lights)
        else:
            super().light(lights)
