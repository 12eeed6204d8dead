"""Three Man. One player holds the title and drinks for every three, until they throw one.

The first to throw a three with one die takes the title. Then play goes to the left.
"""

from core.game import Step
from core.people import LEFT, OTHERS, RIGHT, holders
from core.play import DICE
from core.steps.drinks import FACE, Drink
from core.steps.gifts import HandOut
from core.steps.luck import Throw
from core.steps.roles import Role
from core.steps.talk import Pick, Show
from games._families.throws import ThrowingGame

THREE_MAN = holders("three_man")


class ThreeMan(ThrowingGame):
    OPTIONS = (("turns", (3, 1, 2, 4, 5)),)
    STATE = ("turn", "three_man", "tally")
    RULES = {
        "7": (Drink("seven", LEFT),),
        "11": (Drink("eleven", RIGHT),),
        "doubles": (HandOut("gift", units=FACE),),
        "any 3": (Drink("a_three", THREE_MAN),),
        "1+2": (Drink("a_three", THREE_MAN),),
    }

    @property
    def turns_each(self) -> int:
        return int(self.option("turns"))

    def go(self) -> "list[Step]":
        return [Throw(dice=2 if self.people(THREE_MAN) else 1)]

    def thrown(self, dice: "list[int]") -> "list[Step]":
        if len(dice) == 1:
            self.pass_turn()
            if dice[0] != 3:
                return [Show("no_three")]
            self.find_roller()
            return [Role("three_man")]
        steps = super().thrown(dice)
        if self.people(THREE_MAN) != [self.play.actor]:
            return steps
        others = [step for step in steps if step.who != THREE_MAN]
        return others if others == steps else others + [Pick("heir", OTHERS, by_actor=True)]

    def turn_has_passed(self) -> bool:
        is_for_title = self.play.on_table == DICE and not self.play.faces[1]
        return is_for_title or super().turn_has_passed()

    def answered(self, step: Pick, heir: int) -> "list[Step]":
        return [Role("three_man", heir)]


GAME = ThreeMan
