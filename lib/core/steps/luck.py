"""Steps that leave something to chance, in the open."""

from micropython import const

from core.game import Step, take
from core.play import DICE
from core.steps.talk import AboutPeople, Show, Spin
from core.table import MOST_SEATS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from core.game import Game, Outcome
    from core.table import Table

    __all__ = ["Lot", "Spin", "Throw", "count_dice"]

_COUNTER_BITS = const(24)


def count_dice(table: "Table", event: int, dice: "Sequence[int]") -> None:
    """Add a throw to the histogram, unless it was counted before an undo."""
    if event > table.counted:
        table.counted = event
        for face in filter(None, dice):
            table.histogram[face - 1] += 1


class Throw(Step):
    """Up to six dice fall in the open. Those at the places in `kept` stay as they lie."""

    CODE = 0x13
    ARGUMENTS = "dice sides kept"
    REQUIRED = 0

    dice = 1
    sides = 6
    kept: "Sequence[int]" = ()

    def reach(self, game: "Game") -> "Outcome":
        play, offset = game.play, 0
        if self.sides != 6:
            from core import shapes

            offset = shapes.offset(self.sides)
        play.counter += 1
        # Each set of kept dice has its own chance, so that one throw tells nothing of another's.
        event, play.kept = play.counter, list(self.kept)
        for place in play.kept:
            event |= 1 << _COUNTER_BITS + place
        dice = take(game, range(1, self.sides + 1), self.dice - len(play.kept), 0, event)
        if not offset:
            count_dice(game.table, play.counter, dice)
        for place in sorted(play.kept):
            dice.insert(place, play.faces[place] - offset)
        play.on_table, play.faces = DICE, [0] * 6
        for place, die in enumerate(dice):
            play.faces[place] = die + offset
        return game.thrown(dice)


class OldThrow(Throw):
    """A throw as a save has it that was made before dice had sides."""

    CODE = 0x10
    ARGUMENTS = "dice"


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
