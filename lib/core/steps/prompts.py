"""Steps for a pile of prompts. The engine knows a card by a number, and the UI finds its text."""

from core.game import Step
from core.people import EVERYONE, NOBODY
from core.prompt import Prompt
from core.steps.drinks import Drink, Owed, each
from core.steps.talk import Show

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from core.actions import Action
    from core.game import Game, Outcome

NAMED = 100  # As a step's `who`, this is those whom the card names, or else its reader.


class Deal(Step):
    """The next prompt comes off the pile."""

    CODE = 0x90
    ARGUMENTS = ""

    def reach(self, game: "Any") -> "Outcome":
        game.play.counter += 1
        steps: list[Step] = game.dealt()
        return steps


class Read(Step):
    """The actor reads a card out, and it waits for GO. Only an older save has a `someone`."""

    CODE = 0x91
    ARGUMENTS = "word card someone"
    ACTORS_OWN = True
    REQUIRED = 2

    card: bytes
    someone = NOBODY

    def reach(self, game: "Any") -> Prompt:
        card, actor = int.from_bytes(self.card, "little"), game.play.actor
        prompt = Prompt("show", self.word, card=card, lit=[actor], stays=True)
        game.describe(self, prompt)
        if prompt.counts_down:
            prompt.racers = game.table.present
        return prompt

    def leave(self, game: "Any", action: "Action") -> "list[Step]":
        steps: list[Step] = game.was_read(self) if self.reach(game).leads_on else []
        return steps

    def without(self, game: "Any", person: int) -> "Step | None":
        return self if person != game.play.actor and game.stays_without(self, person) else None


class Ending(Step):
    """Says that a lasting rule is over."""

    CODE = 0x94
    ARGUMENTS = ""

    def reach(self, game: "Any") -> "Outcome":
        drawn = game.ended()
        lit = game.named(drawn, game.table.present)
        return Prompt("show", "ending", card=drawn[0], drawn=drawn, lit=lit, stays=True)

    def leave(self, game: "Any", action: "Action") -> "list[Step]":
        game.ended(True)
        return []


class WhomItFits(Step):
    """Asks whom the card fits. The table names any number of seats, and those drink.

    GO alone says that it was settled aloud, or passed, and is also the next draw.
    """

    ARGUMENTS = "word reader"
    ask = ""
    WHOLE_TABLE: "Sequence[str]" = ()  # the choices besides seats

    who = EVERYONE
    reader = NOBODY

    def reach(self, game: "Game") -> "Outcome":
        people = game.people(self.who)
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

    def without(self, game: "Game", person: int) -> "Step | None":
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


class WhoPays(WhomItFits):
    """Asks who has done it. They drink, and if nobody has, nobody does."""

    CODE = 0x95
    ask = "who_has"
    WHOLE_TABLE = ("everyone",)

    def fitting(self, people: "Sequence[int]") -> "list[Step]":
        return super().fitting(people) if people else [Show("nothing", stays=True)]


class Dared(WhomItFits):
    """Asks which of those whom the card names failed or refused. They drink."""

    CODE = 0x96
    ask = "dare"
    who = NAMED

    def without(self, game: "Game", person: int) -> "Step | None":
        return None if game.people(NAMED) == [person] else self
