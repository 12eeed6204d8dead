"""Liar's Dice, from Norway. Bid on everyone's hidden dice, until someone calls it a lie.

Nobody loses dice. The loser of a round drinks and opens the next, and two lost rounds end it.
"""

from engine.steps import ACTOR, Ask, Over, Show, Spin
from games._shared.bidding import BETWEEN_ROUNDS, ONES_PLAIN, BiddingGame

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from engine.game import Choice
    from engine.steps import Step


class LiarsDice(BiddingGame):
    OPTIONS = (
        ("bids", ("spoken", "entered")),
        ("cups", ("box", "real")),
        ("dice", (5, 1, 2, 3, 4)),
        ("raises", ("quantity", "face")),
        ("ones", ("wild", "plain", "until_called")),
        ("losses", (2, 1, 3, 4, 5)),
        ("stake", (1, 0, 2, 3, 4, 5)),
    )

    @property
    def has_hands(self) -> bool:  # type: ignore[override]
        return self.option("cups") == "box"

    def start(self) -> "list[Step]":
        if self.has_hands:
            return super().start()
        self.play.phase = BETWEEN_ROUNDS
        return [Spin(), Show("opener", ACTOR)]

    def hand_size(self, person: int) -> int:
        return int(self.option("dice"))

    def ones_wild(self) -> bool:
        return self.option("ones") != "plain"

    def allows(self, quantity: int, face: int) -> bool:
        _, last_quantity, last_face = self.play.bid
        if quantity == last_quantity and self.option("raises") == "face":
            return face > last_face
        return quantity > last_quantity

    def place_bid(self, quantity: int, face: int) -> None:
        if face == 1 and self.option("ones") == "until_called":
            self.play.phase = ONES_PLAIN
        super().place_bid(quantity, face)

    def challenge(self) -> "list[Step]":
        # The box has not heard spoken bids, so it must ask before it can count.
        unheard = self.option("ones") == "until_called" and self.option("bids") == "spoken"
        return [Ask("ones_bid")] if unheard and self.has_hands else super().challenge()

    def offer(self, step: "Step") -> "tuple[Sequence[Choice], Choice]":
        return (["no", "yes"], "no") if step.word == "ones_bid" else super().offer(step)

    def answered(self, step: "Step", choice: "Choice") -> "list[Step]":
        if step.word != "ones_bid":
            return super().answered(step, choice)
        if choice == "yes":
            self.play.phase = ONES_PLAIN
        return super().challenge()

    def ending(self) -> "list[Step]":
        score = self.play.score
        over = max(score) == self.option("losses")
        return [Over("lost", score.index(max(score)))] if over else []


GAME = LiarsDice
