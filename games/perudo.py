"""Perudo. Like Liar's Dice, but each lost round costs a die, and the last player with dice wins.

Ones are wild, and so worth double in a bid. Whoever is down to their last die opens one round of
palifico, in which ones are plain and the face cannot change.
"""

from engine.steps import Over, Show
from games._shared.bidding import ONES_PLAIN, BiddingGame

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.steps import Step


class Perudo(BiddingGame):
    """`play.note` is who lost the last round."""

    OPTIONS = (
        ("bids", ("spoken", "entered")),
        ("dice", (5, 2, 3, 4)),
        ("stake", (1, 0, 2, 3, 4, 5)),
    )
    STATE = ("turn", "bid", "losses", "dice_left", "tally")

    def hand_size(self, person: int) -> int:
        return int(self.option("dice")) - self.play.score[person]

    def _still_in(self, people: "list[int]") -> "list[int]":
        return list(filter(self.hand_size, people))

    @property
    def short_of_players(self) -> bool:
        return len(self._still_in(self.table.present)) < min(
            2, len(self._still_in(self.table.seated))
        )

    def lose(self, word: str, loser: int) -> "list[Step]":
        steps = super().lose(word, loser)
        self.play.note = loser
        if not self.hand_size(loser):
            self.play.marks[loser] = 0
            self.pass_turn()
        return steps

    def new_round(self) -> "list[Step]":
        steps = super().new_round()
        return steps if self.ones_wild() else [Show("palifico", self.play.turn)] + steps

    def ones_wild(self) -> bool:
        return self.play.turn != self.play.note or self.hand_size(self.play.turn) != 1

    def allows(self, quantity: int, face: int) -> bool:
        _, last_quantity, last_face = self.play.bid
        if self.play.phase == ONES_PLAIN:
            return not last_quantity or face == last_face and quantity > last_quantity
        if not last_quantity:
            return face != 1
        if face == 1 and last_face != 1:
            return 2 * quantity >= last_quantity
        if last_face == 1 and face != 1:
            return quantity > 2 * last_quantity
        return (quantity, face) > (last_quantity, last_face)

    def ending(self) -> "list[Step]":
        players = self._still_in(self.table.seated)
        return [] if len(players) > 1 else [Over("winner", players[0]) if players else Over("over")]

    def reseated(self, newcomer: "int | None") -> "list[Step] | None":
        if newcomer is not None:  # no better off than the weakest player still in
            fewest = min(map(self.hand_size, self._still_in(self.table.seated)))
            self.play.score[newcomer] = self.hand_size(newcomer) - fewest
        return super().reseated(newcomer)


GAME = Perudo
