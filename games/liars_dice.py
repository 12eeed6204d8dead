"""Liar's Dice, from Norway. Bid on everyone's hidden dice, until someone calls it a lie.

Nobody loses dice. The loser of a round drinks and opens the next, and two lost rounds end it.
"""

from core.game import Step
from core.steps.talk import Ask, Over, Pick
from games._families.bidding import BiddingGame

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from core.game import Choice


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

    def hand_size(self, person: int) -> int:
        return int(self.option("dice"))

    def ones_start_wild(self) -> bool:
        return self.option("ones") != "plain"

    def allows(self, quantity: int, face: int) -> bool:
        if quantity == self.quantity and self.option("raises") == "face":
            return face > self.face
        return quantity > self.quantity

    def bid(self, quantity: int, face: int) -> None:
        if face == 1 and self.option("ones") == "until_called":
            self.ones_are_wild = False
        super().bid(quantity, face)

    def challenge(self) -> "list[Step]":
        # The box has not heard spoken bids, so it must ask before it can count.
        unheard = self.option("ones") == "until_called" and self.option("bids") == "spoken"
        return [Ask("ones_bid")] if unheard and self.has_hands else super().challenge()

    def offer(self, step: Ask) -> "tuple[Sequence[Choice], Choice | None]":
        return (["no", "yes"], None) if step.word == "ones_bid" else super().offer(step)

    def answered(self, step: "Ask | Pick", choice: "Choice") -> "list[Step]":
        if step.word != "ones_bid":
            return super().answered(step, choice)
        self.ones_are_wild = choice == "no"
        return super().challenge()

    def ending(self) -> "list[Step]":
        most = max(self.losses)
        return [Over("lost", self.losses.index(most))] if most == self.option("losses") else []


GAME = LiarsDice
