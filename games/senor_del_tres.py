"""Señor del Tres. Lords are elected, and drink for every three that anyone throws.

Play goes to the right. Each player has one turn, and throws until a throw asks for nothing.
"""

from engine.steps import (
    ACTOR,
    EVERYONE,
    HOLDERS,
    LEFT,
    OTHERS,
    RIGHT,
    ROLES,
    Ask,
    Drink,
    HandOut,
    Lot,
    Quiet,
    Race,
    Show,
    Throw,
    Vote,
)
from engine.table import ANTICLOCKWISE
from games._shared.throws import FACE, ThrowingGame

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.game import Choice, Rules
    from engine.steps import Step

LORD = ROLES.index("lord")
ELECTION, TURNS = range(2)
_FIRST_LORD, _ON_SIXES = range(2)  # two people to remember, kept in `play.bid`


class SenorDelTres(ThrowingGame):
    """In the election, `marks` is who has thrown this round and `count` the sixes running."""

    DIRECTION = ANTICLOCKWISE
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
        "any 3": (Drink("three", HOLDERS + LORD),),
    }

    @property
    def rules(self) -> "Rules":
        eights = self.option("eights")
        eight = [Race("shout") if eights == "shout" else Quiet()]
        if eights == "race":
            eight = [Drink("ocho", EVERYONE), Race("ocho")]
        double = (
            HandOut("gift", OTHERS, FACE) if self.option("doubles") == "give" else Vote("thumbs")
        )
        rules: Rules = {"8": eight, "doubles": [double]}
        rules.update(self.RULES)
        return rules

    def go(self) -> "list[Step]":
        return [Throw(amount=1 if self.play.phase == ELECTION else 2)]

    def thrown(self, dice: "list[int]") -> "list[Step]":
        return self._elect(dice[0]) if self.play.phase == ELECTION else super().thrown(dice)

    def _elect(self, die: int) -> "list[Step]":
        play = self.play
        sixes = play.count if play.bid[_ON_SIXES] == play.actor else 0
        if die == 6 and sixes < 2:
            play.count, play.bid[_ON_SIXES] = sixes + 1, play.actor
            return [Show("six_again")]
        steps = [Show("no_lord")]
        if die in (3, 6):  # a six here is the third running
            if not play.holders("lord"):
                play.bid[_FIRST_LORD] = play.actor
            play.roles[play.actor] |= 1 << LORD
            steps = [Show("lord", ACTOR)]
        play.count, play.marks[play.actor] = 0, 1
        return steps + self._find_voter()

    def _find_voter(self) -> "list[Step]":
        """Move on to whoever has yet to throw in this round, or else close the round."""
        play = self.play
        for _ in self.table.present:
            if not play.marks[play.turn]:
                return []
            self.pass_turn()
        play.marks = [0] * len(play.marks)
        lords = self.people(HOLDERS + LORD)
        if not lords:
            self.pass_turn()
            return []
        play.phase = TURNS
        play.turn = play.bid[_FIRST_LORD] if play.bid[_FIRST_LORD] in lords else lords[0]
        self.find_roller()
        return [Show("elected", HOLDERS + LORD)]

    def candidates(self, step: "Step") -> "tuple[list[int], list[int]]":
        people, lords = self.people(step.who), self.play.holders("lord")
        courtesy = self.option("courtesy") if step.kind is HandOut else "off"
        if courtesy == "strict" or step.kind is Lot:
            return sorted(set(people) - set(lords), key=people.index) or people, []
        return people, lords if courtesy == "soft" else []

    def call(self, word: str) -> "list[Step]":
        return [Ask(word) if word == "empty_glass" else Lot(word)]

    def offer(self, step: "Step") -> "tuple[list[Choice], Choice]":
        return list(range(1, len(self.table.present) + 1)), 1

    def answered(self, step: "Step", empty_glasses: int) -> "list[Step]":
        return [Drink("empty_glass", ACTOR, empty_glasses)]

    def reseated(self, newcomer: "int | None") -> None:
        play = self.play
        if play.phase == TURNS:
            super().reseated(newcomer)
            if not play.holders("lord") and self.find_roller():
                play.phase = ELECTION
                play.steps.append(Show("new_election"))
        elif not self.short_of_players:
            play.steps += self._find_voter()


GAME = SenorDelTres
