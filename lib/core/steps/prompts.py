"""Steps for a pile of prompts. The engine knows a card by a number, and the UI finds its text."""

from core.game import Step
from core.people import EVERYONE, NOBODY
from core.prompt import Prompt
from core.steps.drinks import Drink, Owed, each

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from core.actions import Action
    from core.game import Game, Outcome


class Deal(Step):
    """The next prompt comes off the pile."""

    CODE = 0x90
    ARGUMENTS = ""

    def reach(self, game: "Any") -> "Outcome":
        game.play.counter += 1
        steps: list[Step] = game.dealt()
        return steps


class Read(Step):
    """The actor reads a card out. It may name `someone`, and it waits for GO."""

    CODE = 0x91
    ARGUMENTS = "word card someone"
    ACTORS_OWN = True
    REQUIRED = 2

    card: bytes
    someone = NOBODY

    def reach(self, game: "Any") -> "Outcome":
        card, actor = int.from_bytes(self.card, "little"), game.play.actor
        prompt = Prompt("show", self.word, card=card, lit=[actor], stays=True)
        prompt.leads_on, prompt.counts_down = game.leads_on(self.word, card), game.COUNTS_DOWN
        if prompt.counts_down:
            prompt.racers = game.table.present
        if self.someone != NOBODY:
            prompt.lit = [actor, self.someone]
        return prompt

    def leave(self, game: "Any", action: "Action") -> "list[Step]":
        leads_on = game.leads_on(self.word, int.from_bytes(self.card, "little"))
        steps: list[Step] = game.was_read(self) if leads_on else []
        return steps

    def without(self, game: "Game", person: int) -> "Step | None":
        """Someone who goes is replaced by the next along, or else by the reader."""
        actor = game.play.actor
        if person == actor:
            return None
        if person != self.someone:
            return self
        others = [other for other in game.table.round_from(person) if other not in (person, actor)]
        return self.but(someone=(others + [actor])[0])


class WhomItFits(Step):
    """Asks whom the card fits. The table names any number of seats, and those drink.

    GO alone says that it was settled aloud, or passed, and is also the next draw.
    """

    ARGUMENTS = "word reader"
    ask = ""
    WHOLE_TABLE: "Sequence[str]" = ()  # the choices besides seats
    REQUIRED = 2

    reader: int

    def reach(self, game: "Game") -> "Outcome":
        people = game.table.present
        choices: list[object] = list(people)
        choices += self.WHOLE_TABLE
        prompt = Prompt("pick", self.word, ask=self.ask, choices=choices, number=1)
        prompt.most, prompt.aloud = len(people), True
        return prompt

    def leave(self, game: "Game", action: "Action") -> "list[Step]":
        if action[0] == "go":
            return []
        if action[1] == "nobody":
            return self.fitting(())
        if action[1] in self.WHOLE_TABLE:
            return [Drink(self.word, EVERYONE)]
        return self.fitting(action[1] if action[0] == "choose_many" else action[1:])

    def fitting(self, people: "Sequence[int]") -> "list[Step]":
        """What follows once it is known whom the card fits."""
        return [Owed(self.word, each(people, 1))]

    def without(self, game: "Game", person: int) -> "Step":
        return self.but(reader=NOBODY) if person == self.reader else self


class WhoHas(WhomItFits):
    """Asks who has done it. They drink, and if nobody has, the reader does."""

    CODE = 0x92
    ask = "who_has"
    WHOLE_TABLE = ("everyone", "nobody")

    def fitting(self, people: "Sequence[int]") -> "list[Step]":
        return super().fitting(people) if people else [Drink("nobody_has", self.reader)]


class MostFingers(WhomItFits):
    """Asks whom most players pointed at. That player drinks, and on a tie several do."""

    CODE = 0x93
    ask = "most_fingers"
    WHOLE_TABLE = ("all",)
