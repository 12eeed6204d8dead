"""One to six dice of any shape, for any board game. Nobody drinks."""

from core.game import Game, Step
from core.state import Number
from core.steps.luck import Throw
from core.steps.talk import Show

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from core.play import Play
    from core.table import Table


class Dice(Game):
    FEWEST = 1
    OPTIONS = (
        ("dice", (2, 1, 3, 4, 5, 6)),
        ("sides", (6, 4, 8, 10, 12, 20, 100, 2)),
        ("throws", (1, 2, 3)),
        ("turns", ("off", "on")),
    )
    STATE: "tuple[str, ...]" = ()

    throws = Number()  # This many are left in the turn.
    # The numbers after it count the dice that are not six-sided, for "Fair dice?".

    def __init__(self, table: "Table", play: "Play") -> None:
        super().__init__(table, play)
        self.STATE = ("turn",) if self.option("turns") == "on" else ()
        self.sides = int(self.option("sides"))
        # The faces are counted in as many equal groups as there can be, up to six.
        self.most = 6
        while self.sides % self.most:
            self.most -= 1

    def facts(self) -> "dict[str, Any]":
        if self.sides == 6:
            return {}
        return {"histogram": (self.sides, tuple(self.play.numbers[1 : 1 + self.most]))}

    def go(self) -> "list[Step]":
        self.throws = int(self.option("throws"))
        return [Throw(self.option("dice"), self.sides)]

    def thrown(self, dice: "list[int]") -> "list[Step]":
        if self.sides != 6:
            self.count_dice(dice)
        self.throws = max(0, self.throws - 1)
        if not self.throws:
            return self._finish(dice)
        from core.steps.dice import Keep

        return [Keep("keep", kept=self.play.kept, throws=self.throws)]

    def answered(self, step: "Any", choice: str) -> "list[Step]":
        if choice == "stop":
            return self._finish(step.dice)
        return [Throw(len(step.dice), self.sides, step.kept)]

    def _finish(self, dice: "list[int]") -> "list[Step]":
        word, number = "total", sum(dice)
        if self.sides == 2:
            word, number = "heads" if len(dice) > 1 else "coin%d" % number, dice.count(1)
        if self.STATE:
            self.pass_turn()
            word = "turn_" + word
        return [Show(word, number=number)]

    def count_dice(self, dice: "list[int]") -> None:
        counts = self.play.numbers
        for place, die in enumerate(dice):
            at = 1 + (die - 1) * self.most // self.sides
            if place not in self.play.kept:
                if counts[at] == 255:  # A number holds no more, so the count begins again.
                    counts[1:] = [0] * (len(counts) - 1)
                counts[at] += 1


GAME = Dice
