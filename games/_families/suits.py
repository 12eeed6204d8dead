"""Cards for house rules that look past the rank: colours, suits, single cards, values, jokers."""

from core.play import DECK, rank_of
from core.steps.drinks import FACE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.game import Rules, Step
    from core.play import Play


def keys_for(rules: "Rules", card: int) -> "list[str]":
    """The rules that count for a card, in order.

    A key is a rank, or * for any, and then a suit (S, H, D, C), a colour (R, B), or * for any.
    One card ("QH") stands in for all other readings, and a rank in one colour for its rank.
    """
    if card >= DECK:
        return ["Joker"]
    rank, suit, colour = rank_of(card), "SHDC"[card // 13], "BRRB"[card // 13]
    if rules.get(rank + suit) is not None:
        return [rank + suit]
    own = rank if rules.get(rank + colour) is None else rank + colour
    return [own, "*" + colour, "*" + suit, "**"]


class Suits:
    """A game of cards consults this as its `house_suits`."""

    def __init__(self, rules: "Rules", play: "Play") -> None:
        self.rules, self.play = rules, play

    def rule_for(self, card: int) -> "list[Step]":
        """A guess turns another card, so it comes last, together with what follows from it."""
        first, last = [], []
        for key in keys_for(self.rules, card):
            guessing = False
            for step in self.rules.get(key, ()):
                guessing = guessing or hasattr(step, "question")
                if guessing:
                    last.append(step)
                else:
                    first.append(self.valued(step))
        return first + last

    def valued(self, step: "Step") -> "Step":
        """Fills in the value of the card on the table. An ace is 1, and J, Q and K are 10."""
        value = min(10, self.play.faces[0] % 13 + 1)
        return step.but(units=value) if step.units == FACE else step
