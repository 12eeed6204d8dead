"""Points at someone, each as likely as the next. No turns and no drinking."""

from engine.game import Game
from engine.steps import ACTOR, Show, Spin

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.steps import Step


class Spinner(Game):
    STATE = ()

    def go(self) -> "list[Step]":
        return [Spin(), Show("spinner", ACTOR)]


GAME = Spinner
