"""Choosing who gets each unit of a hand-out."""

from core.actions import GIVE, GIVE_REST
from ui.modes.seats import SeatMode

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.modes.game import GameMode


class HandOutMode(SeatMode):
    """GO gives one unit, and the rest if it is kept down. The cursor stays on the receiver."""

    _giving = _go_is_down = False

    def take_over(self, previous: "GameMode") -> None:
        super().take_over(previous)
        if isinstance(previous, HandOutMode) and previous._giving:
            self.cursor, self._go_is_down = previous.cursor, True
            self.cue, self.locks = "", False
            self.keep_cursor()

    def take(self) -> None:
        self._giving = self.prompt.number > 1
        self.shell.act((GIVE, self.cursor, 1))

    def go_held(self) -> None:
        if self._go_is_down:
            self.shell.act((GIVE_REST, self.cursor))

    def go_up(self) -> None:
        self._go_is_down = False
