"""A prompt to read out. It waits for GO."""

from micropython import const

from core.actions import GO
from heap import unload_named, unload_package
from ui.modes.game import GameMode

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.view import View
    from ui.screen import Scene
    from ui.shell import Shell

_AMPLE = const(40_000)  # bytes


class CardMode(GameMode):
    cue = "choose"

    def __init__(self, shell: "Shell", view: "View") -> None:
        super().__init__(shell, view)
        self.tumbles = False
        if self._is_short_of_room():
            unload_named(shell.evening.edition.passing_code)  # No step waits behind a card.

    @property
    def text(self) -> str:
        from ui.captions.cards import card_text

        return card_text(self.shell.voice, self.view)

    def go(self) -> None:
        if self.prompt.leads_on and self._is_short_of_room():  # The parser comes next.
            unload_package("ui.captions")
            unload_named("emoji")
        self.shell.act((GO,))

    def step(self, way: int) -> None:
        if not self.shell.stage.turn_page(way):
            self.shell.tip("hold_left" if way < 0 else "hold_right")

    def caption(self) -> "Scene":
        from ui.captions.cards import card_scene

        return card_scene(self.shell, self.view)

    def _is_short_of_room(self) -> bool:
        return self.prompt.word == "prompt" and self.shell.parts.system.free_bytes < _AMPLE
