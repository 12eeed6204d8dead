"""Secret votes. With phones, one can take the place of a vote that a game holds aloud."""

from core.game import Step
from core.people import EVERYONE, NOBODY
from core.prompt import Prompt
from core.steps.drinks import Drink, Owed, each
from core.steps.gifts import Vote
from core.steps.prompts import Read, WhomItFits
from core.steps.talk import AboutPeople, Show
from core.table import MOST_SEATS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

    from core.game import Choice, Game, Outcome

    Side = Callable[[Choice], list[int]]  # who made this choice

_NO_VOTES = bytes(MOST_SEATS)


class Ballot(AboutPeople):
    """Each of `who` makes one choice, in any order. Its prompt says only who has yet to.

    `votes` has, by person: 0 for none yet, 1 plus a person, or 13 plus an index into OPTIONS.
    """

    OPTIONS: "Sequence[str]" = ()
    AMONG_PEOPLE = False  # they can be chosen too

    who = EVERYONE
    votes = _NO_VOTES

    if TYPE_CHECKING:  # what each kind provides

        def counted(self, game: "Game", side: "Side") -> "list[Step]":
            """What follows when all are in."""

        def aloud(self) -> Step:
            """The step whose place it took."""

    def reach(self, game: "Game") -> "Outcome":
        people = game.people(self.who)
        waiting = [person for person in people if not self.votes[person]]
        if not waiting:
            return self.counted(game, lambda choice: self._side(people, choice))
        options: list[Choice] = list(people) if self.AMONG_PEOPLE else []
        prompt = Prompt("ballot", self.word, ask="vote", waiting_for=waiting, needed=True)
        prompt.options = options + list(self.OPTIONS)
        return prompt

    def cast(self, person: int, choice: "Choice") -> Step:
        votes = bytearray(self.votes)
        votes[person] = self._number(choice)
        return self.but(votes=bytes(votes))

    def blank(self) -> Step:
        return self.but(votes=_NO_VOTES)

    def _number(self, choice: "Choice") -> int:
        return 1 + (MOST_SEATS + self.OPTIONS.index(choice) if isinstance(choice, str) else choice)

    def _side(self, people: "list[int]", choice: "Choice") -> "list[int]":
        return [person for person in people if self.votes[person] == self._number(choice)]


def _no_drink() -> "list[Step]":
    return [Show("nothing", stays=True)]


class Thumbs(Ballot):
    """The smaller side drinks. On a tie all do, and if all agree nobody."""

    CODE = 0xE0
    ARGUMENTS = "word who units votes"
    OPTIONS = ("up", "down")
    REQUIRED = 3

    def counted(self, game: "Game", side: "Side") -> "list[Step]":
        up, down = side("up"), side("down")
        if not (up and down):
            return _no_drink()
        if len(up) == len(down):
            return [Drink(self.word, EVERYONE, self.units)]
        fewest = up if len(up) < len(down) else down
        return [Owed(self.word, each(fewest, self.units))]

    def aloud(self) -> Step:
        return Vote(self.word, self.who, self.units)


class OwnUp(Ballot):
    """Each says whether they have done what the card says. It ends as if told aloud."""

    CODE = 0xE1
    ARGUMENTS = "word card someone votes"
    ACTORS_OWN = True
    OPTIONS: "Sequence[str]" = ("yes", "no", "pass")
    REQUIRED = 2

    card: bytes
    someone = NOBODY

    def reach(self, game: "Game") -> "Outcome":
        outcome, reading = super().reach(game), self.aloud().reach(game)
        if isinstance(outcome, Prompt) and isinstance(reading, Prompt):
            outcome.card, outcome.drawn, outcome.lit = reading.card, reading.drawn, reading.lit
        return outcome

    def without(self, game: "Any", person: int) -> "Step | None":
        """Their own vote goes with them, and the card goes on as it would aloud."""
        votes = bytearray(self.votes)
        votes[person] = 0
        return self.aloud().without(game, person) and self.but(votes=bytes(votes))

    def counted(self, game: "Any", side: "Side") -> "list[Step]":
        if side("pass") == game.table.present:
            return _no_drink()
        return self.judged(game, game.was_read(self.aloud())[0], side)

    def judged(self, game: "Game", question: WhomItFits, side: "Side") -> "list[Step]":
        return question.fitting(side("yes"))

    def aloud(self) -> Read:
        return Read(self.word, self.card, self.someone)


class Fingers(OwnUp):
    """Each names whom the card fits. Those with the most votes drink."""

    CODE = 0xE2
    OPTIONS = ("pass",)
    AMONG_PEOPLE = True

    def judged(self, game: "Game", question: WhomItFits, side: "Side") -> "list[Step]":
        people = game.table.present
        most = max([len(side(person)) for person in people])
        return (
            question.fitting([p for p in people if len(side(p)) == most]) if most else _no_drink()
        )


def secret_form(step: Step) -> "Ballot | None":
    """The ballot that can take this step's place, if any."""
    if step.CODE == Vote.CODE:
        return Thumbs(step.word, step.who, step.units)
    if step.CODE == Read.CODE and step.word in ("never", "fits", "likely"):
        return (Fingers if step.word == "likely" else OwnUp)(*step.arguments())
    return None
