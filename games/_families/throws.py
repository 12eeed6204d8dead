"""A game of two dice: the roller throws until a throw asks for nothing, and the dice move on."""

from core.game import Game, Step
from core.people import ACTOR
from core.play import DICE
from core.state import ByPerson
from core.steps.drinks import FACE, Drink
from core.steps.luck import Throw
from core.steps.talk import Over, Show, Spin

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from core.game import Rules
    from core.steps.titles import Titles


def read_throw(rules: "Rules", first: int, second: int) -> "list[Step]":
    """What a throw asks for: its sum, then its dice. An empty list ends the turn.

    The keys of `rules` are a sum ("7"), "doubles", one die ("any 3"), or a whole throw ("1+2",
    the lower die first), which stands in for all the other readings.
    """
    low, high = sorted((first, second))
    whole = rules.get(str(low) + "+" + str(high))
    if whole is not None:
        return list(whole)
    steps = list(rules.get(str(low + high), ()))
    if low != high:
        for face in (low, high):
            steps += rules.get("any " + str(face), ())
        return steps
    for step in rules.get("doubles", ()):
        steps.append(step.but(units=low) if step.units == FACE else step)
    for step in rules.get("any " + str(low), ()):
        steps.append(step.but(units=2 * step.units) if isinstance(step, Drink) else step)
    return steps


class ThrowingGame(Game):
    RULES: "Rules" = {}

    # House rules set these if they change the order of play, or have roles of their own.
    house_turns: "Any" = None
    house_titles: "Titles | None" = None

    turns_had = ByPerson()

    @property
    def turns_each(self) -> int:
        return 1

    @property
    def rules(self) -> "Rules":
        return self.RULES

    def start(self) -> "list[Step]":
        return [Spin(), Show("starts", ACTOR)]

    def go(self) -> "list[Step]":
        return [Throw(dice=2)]

    def thrown(self, dice: "list[int]") -> "list[Step]":
        steps = read_throw(self.rules, dice[0], dice[1])
        if not steps:
            self.turns_had[self.play.actor] += 1
            self.pass_turn()
            steps = [Show("passes")] if self.find_roller() else [Show("nothing"), Over("over")]
        if self.house_turns:
            steps = self.house_turns.thrown(steps)
        return self.house_titles.thrown(steps) if self.house_titles else steps

    def turn_has_passed(self) -> bool:
        first, second = self.play.faces[:2]
        is_a_throw = self.play.on_table == DICE and second > 0
        return is_a_throw and not read_throw(self.rules, first, second)

    def find_roller(self) -> bool:
        """Move the turn past those who have had all theirs. Returns False if everyone has."""
        for _ in self.table.present:
            if self.turns_had[self.play.turn] < self.turns_each:
                return True
            self.pass_turn()
        return False

    def reseated(self, newcomer: "int | None") -> "list[Step]":
        return [] if self.short_of_players or self.find_roller() else [Over("over")]
