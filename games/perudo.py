"""Perudo. Like Liar's Dice, but each lost round costs a die, and the last player with dice wins.

Ones are wild, and so worth double in a bid. Whoever is down to their last die opens one round of
palifico, in which ones are plain and the face cannot change.
"""

from core.game import Step
from core.people import NOBODY
from core.state import ByPerson, Number
from core.steps.talk import Over, Show
from core.table import MOST_SEATS
from games._families.bidding import IN_ROUND, BiddingGame

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Perudo(BiddingGame):
    OPTIONS = (
        ("bids", ("spoken", "entered")),
        ("dice", (5, 2, 3, 4)),
        ("stake", (1, 0, 2, 3, 4, 5)),
        ("cups", ("box", "real")),
    )

    last_loser = Number()
    handicap = ByPerson()  # dice that a newcomer never had

    def facts(self) -> "dict[str, Any]":
        facts = super().facts()
        facts["dice_left"] = list(map(self.hand_size, range(MOST_SEATS)))
        facts["palifico"] = self.stage == IN_ROUND and not self.ones_are_wild
        return facts

    def hand_size(self, person: int) -> int:
        return int(self.option("dice")) - self.losses[person] - self.handicap[person]

    def _standing(self, people: "list[int]") -> "list[int]":
        """Those of them who still have dice."""
        return list(filter(self.hand_size, people))

    @property
    def short_of_players(self) -> bool:
        needed = min(2, len(self._standing(self.table.seated)))
        return len(self._standing(self.table.present)) < needed

    def lose(self, word: str, loser: int) -> "list[Step]":
        steps = super().lose(word, loser)
        self.last_loser = loser
        if not self.hand_size(loser):
            self.dice_held[loser] = 0
            self.pass_turn()
        return steps

    def cues(self) -> "list[Step]":
        return [] if self.ones_are_wild else [Show("palifico", self.play.turn, stays=True)]

    def ones_start_wild(self) -> bool:
        return self.play.turn != self.last_loser or self.hand_size(self.play.turn) != 1

    def allows(self, quantity: int, face: int) -> bool:
        if not self.ones_are_wild:
            return not self.quantity or face == self.face and quantity > self.quantity
        if not self.quantity:
            return face != 1
        if face == 1 and self.face != 1:
            return 2 * quantity >= self.quantity
        if self.face == 1 and face != 1:
            return quantity > 2 * self.quantity
        return (quantity, face) > (self.quantity, self.face)

    def ending(self) -> "list[Step]":
        players = self._standing(self.table.seated)
        return [] if len(players) > 1 else [Over("winner", players[0]) if players else Over("over")]

    def reseated(self, newcomer: "int | None") -> "list[Step]":
        if newcomer is not None:  # no better off than the weakest player still in
            fewest = min(map(self.hand_size, self._standing(self.table.seated)))
            self.handicap[newcomer] = self.hand_size(newcomer) - fewest
        if self.last_loser == newcomer:  # That was someone else, who has left.
            self.last_loser = NOBODY
        return super().reseated(newcomer)


GAME = Perudo
