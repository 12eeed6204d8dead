"""What people, cards, amounts and games are called, in one language."""

from core.play import DECK, rank_of
from core.table import UNITS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from core.engine import Engine
    from ui.words import Words


def card_name(card: int) -> str:
    return rank_of(card) + "SHDC"[card // 13] if card < DECK else f"Joker{card - DECK + 1}"


class Voice:
    def __init__(self, words: "Words", names: "Sequence[str]", engine: "Engine") -> None:
        self.words, self.engine = words, engine
        self.typed_names = self._names = names
        if names:
            from ui.namesakes import shown_names

            self._names = shown_names(names)

    @property
    def edition(self) -> "Any":
        """The game on the table. A deck or a list has texts of its own."""
        return self.engine.edition

    def given_name(self, person: int) -> str:
        """It is empty for someone who goes by their seat."""
        return self._names[person] if person < len(self._names) else ""

    def name(self, person: int) -> str:
        seat = self.engine.table.order.index(person) + 1
        return self.given_name(person) or self.words.say("seat", n=seat)

    def names(self, people: "Sequence[int]") -> str:
        table = self.engine.table
        if len(people) > 2 and sorted(people) == sorted(table.present):
            return self.words.say("everyone")
        if len(people) > 1 and not self._names:
            seats = [str(table.order.index(person) + 1) for person in people]
            return self.words.say("seat", 1, n=", ".join(seats))
        return ", ".join(map(self.name, people))

    def units(self, count: int, unit: "int | None" = None) -> str:
        """In the table's unit, unless another is given. Where nobody drinks, that is points."""
        view = self.engine.view
        if unit is None and view and len(view.scorers) == len(view.present):
            return self.words.count("points", count)
        unit = self.engine.table.unit if unit is None else unit
        return self.words.count("unit." + UNITS[unit], count)

    def amount(self, counts: "Sequence[int]") -> str:
        """`counts` has sips, halves, glasses and points."""
        parts = []
        for unit in range(len(UNITS)):
            if counts[unit]:
                parts.append(self.units(counts[unit], unit))
        if counts[-1]:
            parts.append(self.words.count("points", counts[-1]))
        return " + ".join(parts) or self.units(0)

    def game_title(self) -> str:
        title: str = self.edition.title or self.words.say("game." + self.edition.name)
        return title

    def rule_texts(self, word: str, **values: object) -> "list[str]":
        """A rule's five texts. Any that follow stand in for them while someone scores points."""
        view, texts = self.engine.view, self.words.texts("rule." + word, **values) + [""] * 10
        for at in range(5) if view and view.scorers else ():
            texts[at] = texts[at + 5] or texts[at]
        return texts[:5]

    def rule_title(self, word: str) -> str:
        if not word.startswith("@"):
            return self.rule_texts(word)[0]
        title: str = self.own_parts(word.split("/")[0])[1] or self.edition.title
        return title

    def own_parts(self, word: str) -> "list[str]":
        """A house rule's steps, title and sentence.

        The steps stand in for a missing title. They may say "drinks", which is not so for everyone.
        """
        view, (steps, title, sentence) = self.engine.view, self.edition.own_parts(word)
        if steps.startswith("/"):  # The rule has a common name.
            title = title or self.rule_texts(steps[1:])[0]
        elif steps and not title:
            title = self.words.say("game.house") if view and view.scorers else steps
        return [steps, title, sentence]

    def own_title(self, card: "int | None") -> str:
        """What a house rule calls this card, or "" if none does."""
        return "" if card is None else self.own_parts("@" + card_name(card))[1]
