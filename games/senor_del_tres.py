"""Señor del Tres. Lords are elected, and drink for every three that anyone throws.

Play goes to the right. Each player has one turn, and throws until a throw asks for nothing.
"""

from core.game import Step
from core.people import ACTOR, EVERYONE, LEFT, RIGHT, ROLES, holders
from core.state import ByPerson, Number
from core.steps.contests import Race
from core.steps.drinks import FACE, Drink
from core.steps.gifts import HandOut, Vote
from core.steps.luck import Lot, Throw
from core.steps.talk import Ask, Quiet, Show, Sweep
from core.table import CLOCKWISE, MOST_SEATS
from games._families.throws import ThrowingGame

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from core.game import Rules

LORDS = holders("lord")


class SenorDelTres(ThrowingGame):
    DIRECTION = -CLOCKWISE
    OPTIONS = (
        ("eights", ("race", "forehead", "shout")),
        ("doubles", ("give", "thumbs")),
        ("courtesy", ("soft", "strict", "off")),
    )
    STATE = ("turn", "lords", "tally")
    CALLS = ("empty_glass", "fetch")
    RULES = {
        "7": (Drink("seven", LEFT),),
        "9": (Drink("nine", RIGHT),),
        "any 3": (Drink("three", LORDS),),
    }

    election_is_over = Number()
    first_lord = Number()
    sixes = Number()  # running
    sixes_thrower = Number()
    has_stood = ByPerson()  # in this round of the election

    @property
    def rules(self) -> "Rules":
        eights = self.option("eights")
        eight: list[Step] = [Race("shout") if eights == "shout" else Quiet()]
        if eights == "race":
            eight = [Drink("ocho", EVERYONE), Race("ocho")]
        double = HandOut("gift", units=FACE) if self.option("doubles") == "give" else Vote("thumbs")
        rules: Rules = {"8": eight, "doubles": [double]}
        rules.update(self.RULES)
        return rules

    def go(self) -> "list[Step]":
        return [Throw(dice=2 if self.election_is_over else 1)]

    def thrown(self, dice: "list[int]") -> "list[Step]":
        return super().thrown(dice) if self.election_is_over else self._elect(dice[0])

    def _elect(self, face: int) -> "list[Step]":
        thrower = self.play.actor
        sixes = self.sixes if self.sixes_thrower == thrower else 0
        if face == 6 and sixes < 2:
            self.sixes, self.sixes_thrower = sixes + 1, thrower
            return [Show("six_again")]
        steps: list[Step] = [Show("no_lord")]
        if face in (3, 6):  # a six here is the third running
            if not self.play.holders("lord"):
                self.first_lord = thrower
            self.play.roles[thrower] |= 1 << ROLES.index("lord")
            steps = [Show("lord", ACTOR)]
        self.sixes, self.has_stood[thrower] = 0, True
        return steps + self._advance()

    def _advance(self) -> "list[Step]":
        """Move on to whoever has yet to throw in this round, or else close the round."""
        for _ in self.table.present:
            if not self.has_stood[self.play.turn]:
                return []
            self.pass_turn()
        self.has_stood = [False] * MOST_SEATS
        lords = self.people(LORDS)
        if not lords:
            self.pass_turn()
            return [Sweep(), Show("election_again")]
        self.election_is_over = True
        self.play.turn = self.first_lord if self.first_lord in lords else lords[0]
        self.find_roller()
        return [Sweep(), Show("elected", LORDS)]

    def candidates(self, step: Step) -> "tuple[list[int], list[int]]":
        people, lords = self.people(step.who), self.play.holders("lord")
        courtesy = self.option("courtesy") if isinstance(step, HandOut) else "off"
        if courtesy == "strict" or isinstance(step, Lot):
            return [person for person in people if person not in lords] or people, []
        return people, lords if courtesy == "soft" else []

    def calls(self) -> "Sequence[str]":
        return ("fetch",) if self.play.actor_gone else self.CALLS

    def call(self, word: str) -> "list[Step]":
        return [Ask(word) if word == "empty_glass" else Lot(word)]

    def offer(self, step: Ask) -> "tuple[list[int], int]":
        return list(range(1, len(self.table.present) + 1)), 1

    def answered(self, step: Ask, choice: int) -> "list[Step]":
        return [Drink("empty_glass", ACTOR, choice)]

    def reseated(self, newcomer: "int | None") -> "list[Step]":
        if self.play.actor_gone:  # Nobody else pays for their empty glasses.
            self.waiting = [step for step in self.waiting if not isinstance(step, Ask)]
        if not self.election_is_over:
            return [] if self.short_of_players else self._advance()
        if not self.play.holders("lord") and self.find_roller():
            self.election_is_over = False
            return [Sweep(), Show("new_election")]
        return super().reseated(newcomer)


GAME = SenorDelTres
