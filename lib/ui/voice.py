"""What people, cards, amounts and games are called, in one language."""

from core.play import DECK, RANKS
from core.table import UNITS
from core.tally import by_unit

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from core.edition import Edition
    from core.evening import Evening
    from core.view import View
    from ui.words import Words


def card_name(card: int) -> str:
    return RANKS[card % 13] + "SHDC"[card // 13] if card < DECK else f"Joker{card - DECK + 1}"


class Voice:
    def __init__(self, words: "Words", names: "Sequence[str]", evening: "Evening") -> None:
        self.words = words
        self.evening = evening
        self.typed_names = self._names = names
        if names:
            from ui.namesakes import told_apart

            self._names = told_apart(names)

    def given_name(self, person: int) -> str:
        """Empty for someone who goes by their seat."""
        return self._names[person] if person < len(self._names) else ""

    def name(self, person: int) -> str:
        return self.given_name(person) or self.words.say("seat", n=self._seat(person))

    def names(self, people: "Sequence[int]") -> str:
        if len(people) > 2 and sorted(people) == sorted(self.evening.table.present):
            return self.words.say("everyone")
        if len(people) > 1 and not self._names:
            return self.words.say("seat", 1, n=", ".join([str(self._seat(p)) for p in people]))
        return ", ".join(map(self.name, people))

    def units(self, count: int, unit: "int | None" = None) -> str:
        """In the table's unit, unless another is given."""
        unit = self.evening.table.unit if unit is None else unit
        return self.words.count("unit." + UNITS[unit], count)

    def amount(self, by_unit: "Sequence[int]", points: int) -> str:
        """Sips, halves and glasses, and then points."""
        parts = [self.units(count, unit) for unit, count in enumerate(by_unit) if count]
        if points:
            parts.append(self.words.count("points", points))
        return " + ".join(parts) or self.units(0)

    def tally(self, view: "View", person: int) -> str:
        return self.amount(by_unit(view, person), view.points[person])

    def rule_title(self, word: str) -> str:
        edition = self.evening.edition
        if word.startswith("@"):
            return edition.own_texts(word.split("/")[0])[0] or edition.title
        return self.words.texts("rule." + word)[0]

    def own_title(self, card: "int | None") -> str:
        """What a house rule calls this card, or "" if none does."""
        return "" if card is None else self.evening.edition.own_texts("@" + card_name(card))[0]

    def card_title(self, card: int, power: str) -> str:
        return self.own_title(card) or self.rule_title(power)

    def idea(self, kind: str, number: int) -> str:
        """A suggested "topic", or a suggested rule for the "king"."""
        return self.evening.edition.own_idea(kind, number) or self.words.say(f"{kind}.{number}")

    def bid(self, quantity: int, face: int) -> str:
        return self.words.say("bid", n=quantity, face=self.words.say("faces", face - 1))

    def title(self, edition: "Edition") -> str:
        return edition.title or self.words.say("game." + edition.name)

    def _seat(self, person: int) -> int:
        return self.evening.table.order.index(person) + 1
