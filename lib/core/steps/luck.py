"""Steps that leave something to chance, in the open."""

from core.game import FACES, Step, take
from core.play import DICE
from core.steps.talk import AboutPeople, Show, Spin
from core.table import MOST_SEATS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from core.game import Game, Outcome
    from core.table import Table

    __all__ = ["Lot", "Spin", "Throw", "count_dice"]


def count_dice(table: "Table", event: int, dice: "Sequence[int]") -> None:
    """Add a throw to the histogram, unless it was counted before an undo."""
    if event > table.counted:
        table.counted = event
        for face in filter(None, dice):
            table.histogram[face - 1] += 1


class Throw(Step):
    """Up to six dice fall in the open."""

    CODE = 0x10
    ARGUMENTS = "dice"
    REQUIRED = 0

    dice = 1

    def reach(self, game: "Game") -> "Outcome":
        play = game.play
        play.counter += 1
        dice = take(game, FACES, self.dice)
        count_dice(game.table, play.counter, dice)
        play.on_table, play.faces = DICE, (dice + [0] * 6)[:6]
        return game.thrown(dice)


class Lot(AboutPeople):
    """Chance points at one of `who`, and the next throw stays what it was going to be."""

    CODE = 0x12
    ARGUMENTS = "word who"

    def reach(self, game: "Game") -> "Outcome":
        play = game.play
        # The streams below MOST_SEATS are the hidden hands'.
        play.lots = (play.lots + 1) % (256 - MOST_SEATS)
        people = game.candidates(self)[0]
        if not people:
            return []
        return [Show(self.word, take(game, people, 1, MOST_SEATS + play.lots)[0], stays=True)]
