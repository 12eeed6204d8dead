"""Three Man. One player holds the title and drinks for every three, until they throw one.

The first to throw a three with one die takes the title. Then play goes to the left.
"""

from engine.steps import (
    ACTOR,
    HOLDERS,
    LEFT,
    OTHERS,
    RIGHT,
    ROLES,
    Drink,
    HandOut,
    Pick,
    Role,
    Show,
    Throw,
)
from games._shared.throws import FACE, ThrowingGame

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.steps import Step

TITLE = ROLES.index("three_man")
THREE_MAN = HOLDERS + TITLE


class ThreeMan(ThrowingGame):
    OPTIONS = (("turns", (3, 1, 2, 4, 5)),)
    STATE = ("turn", "three_man", "tally")
    RULES = {
        "7": (Drink("seven", LEFT),),
        "11": (Drink("eleven", RIGHT),),
        "doubles": (HandOut("gift", OTHERS, FACE),),
        "any 3": (Drink("a_three", THREE_MAN),),
        "1+2": (Drink("a_three", THREE_MAN),),
    }

    @property
    def turns_each(self) -> int:  # type: ignore[override]
        return int(self.option("turns"))

    def go(self) -> "list[Step]":
        return [Throw(amount=2 if self.people(THREE_MAN) else 1)]

    def thrown(self, dice: "list[int]") -> "list[Step]":
        if len(dice) == 1:
            self.pass_turn()
            if dice[0] != 3:
                return [Show("no_three")]
            self.find_roller()
            return [Role("three_man", ACTOR, TITLE)]
        steps = super().thrown(dice)
        if self.people(THREE_MAN) != [self.play.actor]:
            return steps
        others = [step for step in steps if step.who != THREE_MAN]
        return others if others == steps else others + [Pick("heir", OTHERS)]

    def answered(self, step: "Step", heir: int) -> "list[Step]":
        return [Role("three_man", heir, TITLE)]


GAME = ThreeMan
