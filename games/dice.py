"""One to six plain dice, for any board game. No turns and no drinking."""

from engine.game import Game
from engine.steps import Show, Throw

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.steps import Step


class Dice(Game):
    FEWEST = 1
    OPTIONS = (("dice", (2, 1, 3, 4, 5, 6)),)
    STATE = ()

    def go(self) -> "list[Step]":
        return [Throw(amount=int(self.option("dice")))]

    def thrown(self, dice: "list[int]") -> "list[Step]":
        return [Show("total", amount=sum(dice))]


GAME = Dice
