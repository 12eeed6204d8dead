"""Ship, Captain and Crew. Throw a 6, a 5 and a 4, in that order, and the other two dice score."""

from micropython import const

from core.game import Game, Step
from core.people import ACTOR
from core.state import ByPerson, Number
from core.steps.dice import Keep
from core.steps.drinks import Owed, each
from core.steps.luck import Spin, Throw
from core.steps.talk import Show, Sweep

_SHIP = const((6, 5, 4))  # the ship, its captain and its crew


class ShipCaptainCrew(Game):
    throws = Number()  # This many are left in the turn.
    opener = Number()
    turns_had = ByPerson()
    scores = ByPerson()

    def facts(self) -> "dict[str, list[int]]":
        return {"scores": list(self.scores)}

    def start(self) -> "list[Step]":
        return [Spin(), Show("starts", ACTOR)]

    def go(self) -> "list[Step]":
        if not any(self.turns_had):
            self.opener, self.scores = self.play.turn, [0] * len(self.scores)
        self.throws = 3
        return [Throw(5)]

    def thrown(self, dice: "list[int]") -> "list[Step]":
        self.throws -= 1
        locked = []
        for face in _SHIP:
            if face not in dice:
                break
            places = list(self.play.kept) + list(range(5))  # A die that is aboard stays there.
            locked.append([place for place in places if dice[place] == face][0])
        score = sum(dice) - sum(_SHIP) if len(locked) == 3 else 0
        if not self.throws:
            return self._finish(score)
        if not score:
            return [Keep("needs", (), locked, self.throws, False, _SHIP[len(locked)])]
        return [Keep("cargo", self.play.kept, locked, self.throws, number=score)]

    def allows(self, step: Keep, choice: "int | str") -> bool:
        """Only the cargo is the player's to keep."""
        return len(step.kept) < 5 if choice == "throw" else step.word == "cargo"

    def answered(self, step: Keep, choice: str) -> "list[Step]":
        return self._finish(step.number) if choice == "stop" else [Throw(5, kept=step.kept)]

    def reseated(self, newcomer: "int | None") -> "list[Step]":
        return self._advance() if self.turns_had[self.play.turn] else []

    def _finish(self, points: int) -> "list[Step]":
        self.turns_had[self.play.actor], self.scores[self.play.actor] = 1, points
        steps: list[Step] = [Show("sailed" if points else "sunk", number=points, stays=True)]
        return steps + self._advance()

    def _advance(self) -> "list[Step]":
        """Pass the dice to the next who has not had them. After the last, the lowest drinks."""
        present = self.table.round_from(self.play.turn)
        for person in present:
            if not self.turns_had[person]:
                self.play.turn = person
                return []
        lowest = min([self.scores[person] for person in present])
        people = [person for person in present if self.scores[person] == lowest]
        self.play.turn = self.table.round_from(self.opener)[0]
        self.turns_had = [0] * len(self.turns_had)
        return [Sweep(), Owed("lowest", each(people, 1))]


GAME = ShipCaptainCrew
