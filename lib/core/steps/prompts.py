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
        prompt.leads_on = game.table.asks
        if self.word == "likely":
            prompt.counts_down, prompt.racers = True, game.table.present
        game.describe(self, prompt)
        return prompt

    def leave(self, game: "Any", action: "Action") -> "list[Step]":
        steps: list[Step] = game.was_read(self) if self.reach(game).leads_on else []
        # The seat at which the card's clock was stopped has most likely lost.
        return [steps[0].but(likeliest=action[1])] if steps and action[0] == "stop" else steps

    def without(self, game: "Any", person: int) -> "Step | None":
        return self if person != game.play.actor and game.without(self, person) else None


class Ending(Step):
    """Says that a lasting rule is over."""

    CODE = 0x94
    ARGUMENTS = ""

    def reach(self, game: "Any") -> "Outcome":
        drawn = game.ending()
        lit = game.named(drawn, game.table.present)
        return Prompt("show", "ending", card=drawn[0], drawn=drawn, lit=lit, stays=True)

    def leave(self, game: "Any", action: "Action") -> "list[Step]":
        game.ending(drop=True)
        return []


class WhomItFits(Step):
    """Asks whom the card fits. The table names any number of seats, and those drink.

    GO alone says that it was settled aloud, or passed, and is also the next draw.
    """

    ARGUMENTS = "word reader"
    ask = ""
    OPTIONS: "Sequence[str]" = ()  # the choices besides seats

    who = EVERYONE
    reader = NOBODY

    def reach(self, game: "Game") -> Prompt:
        people = game.people(self.who)
        choices: list[object] = list(people)
        choices += self.OPTIONS
        prompt = Prompt("pick", self.word, ask=self.ask, choices=choices, number=1)
        prompt.most, prompt.aloud = len(people), True
        return prompt

    def leave(self, game: "Game", action: "Action") -> "list[Step]":
        if action[0] == "go":
            return []
        if action[1] == "nobody":
            return self.fitting(())
        if isinstance(action[1], str):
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
    OPTIONS = ("everyone", "nobody")

    def fitting(self, people: "Sequence[int]") -> "list[Step]":
        return super().fitting(people) if people else [Drink("nobody_has", self.reader)]


class MostFingers(WhomItFits):
    """Asks whom most players pointed at. That player drinks, and on a tie several do."""

    CODE = 0x93
    ask = "most_fingers"
    OPTIONS = ("all",)


class WhoPays(WhomItFits):
    """Asks which of `who` have done it, failed a dare or lost. They drink, and nobody else."""

    CODE = 0x95
    ARGUMENTS = "word ask who likeliest"
    REQUIRED = 2

    likeliest = NOBODY

    def reach(self, game: "Game") -> Prompt:
        prompt = super().reach(game)
        if self.ask == "who_has":
            prompt.choices = list(prompt.choices) + ["everyone"]
        elif self.ask == "loser":
            prompt.most = 1
        if self.likeliest in prompt.choices:
            prompt.likeliest = self.likeliest
        return prompt

    def fitting(self, people: "Sequence[int]") -> "list[Step]":
        return super().fitting(people) if people else [Show("nothing", stays=True)]

    def without(self, game: "Game", person: int) -> "Step | None":
        return None if game.people(self.who) == [person] else self
