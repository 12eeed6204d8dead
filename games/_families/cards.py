"""A game of one deck: each player in turn draws a card and does what its rank says."""

from core.game import Game, Step
from core.people import ACTOR
from core.play import DISCARDED, IN_PILE, rank_of
from core.steps.cards import Draw, cards_at
from core.steps.talk import Ask, Over, Show, Spin

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from core.game import Rules
    from core.steps.titles import Titles
    from games._families.suits import Suits


class CardGame(Game):
    """The keys of its RULES are ranks."""

    STATE = ("turn", "buddy", "madman", "held", "cards_left", "tally")
    RULES: "Rules" = {}

    # House rules set these if they change the order of play, or have roles of their own.
    house_turns: "Any" = None
    house_titles: "Titles | None" = None
    house_suits: "Suits | None" = None  # House rules set it if they look past a card's rank.

    def start(self) -> "list[Step]":
        return [Spin(), Show("starts", ACTOR)]

    def throws_next(self) -> bool:
        return IN_PILE in list(self.play.pieces[: self.play.cards])

    def go(self) -> "list[Step]":
        return [Draw() if self.throws_next() else Ask("again")]

    def drawn(self, card: int) -> "list[Step]":
        self.pass_turn()
        if self.house_turns:
            self.house_turns.drawn()
        steps = self.rule_for(card) or [Show("nothing")]
        return self.house_titles.drawn(steps) if self.house_titles else steps

    def rule_for(self, card: int) -> "list[Step]":
        if self.house_suits:
            return self.house_suits.rule_for(card)
        return list(self.RULES.get(rank_of(card), ()))

    def offer(self, step: Ask) -> "tuple[list[str], str]":
        return ["end", "reshuffle"] if cards_at(self.play, DISCARDED) else ["end"], "end"

    def answered(self, step: Ask, choice: str) -> "list[Step]":
        if choice == "end":
            return [Over("over")]
        for card in cards_at(self.play, DISCARDED):
            self.play.pieces[card] = IN_PILE
        return [Show("reshuffled")]
