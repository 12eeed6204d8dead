"""Steps in which the table names one drinker. GO skips the question, as settled aloud."""

from core.people import EVERYONE, NOBODY, OTHERS, actor_and
from core.prompt import Prompt
from core.steps.drinks import Drink
from core.steps.talk import AboutPeople, pick

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.actions import Action
    from core.game import Game, Outcome, Step


class Race(AboutPeople):
    """A cue for `who` to race. The box asks who lost only when it is over."""

    CODE = 0x30

    def reach(self, game: "Game") -> "Outcome":
        people = game.people(self.who)
        cue = Prompt("show", self.word, racers=people, stays=True, leads_on=True)
        return cue if people else []

    def leave(self, game: "Game", action: "Action") -> "list[Step]":
        return [self.question()]

    def question(self, suspect: int = NOBODY) -> "Step":
        return Loser(self.word, self.who, self.units, suspect)


class Dash(Race):
    """A race that the table settles aloud: the box gives the cue, and asks nothing."""

    CODE = 0x34

    def reach(self, game: "Game") -> "Outcome":
        return Prompt("show", self.word, racers=game.people(self.who), stays=True)

    def leave(self, game: "Game", action: "Action") -> "list[Step]":
        return []


class Point(AboutPeople):
    """The actor names someone, who then drinks."""

    CODE = 0x31
    ACTORS_OWN = True
    ASK = "target"

    def reach(self, game: "Game") -> "Outcome":
        people, actor = game.people(self.who), game.play.actor
        return pick(self.word, self.ASK, people, number=self.units, chooser=actor)

    def leave(self, game: "Game", action: "Action") -> "list[Step]":
        return [self.named(action[1])] if action[0] == "choose" else []

    def named(self, person: int) -> "Step":
        return Drink(self.word, person, self.units)


class Duel(Point):
    """The actor picks an opponent, and the two race."""

    CODE = 0x32
    ASK = "opponent"

    def __init__(self, word: str, who: int = OTHERS, units: int = 1) -> None:
        super().__init__(word, who, units)

    def named(self, person: int) -> "Step":
        return Race(self.word, actor_and(person), self.units)


class Loser(Point):
    """Asks which of `who` lost something that has happened. A `suspect` is preselected."""

    CODE = 0x33
    ARGUMENTS = "word who units suspect"
    ACTORS_OWN = False

    def __init__(
        self, word: str, who: int = EVERYONE, units: int = 1, suspect: int = NOBODY
    ) -> None:
        super().__init__(word, who, units)
        self.suspect = suspect

    def reach(self, game: "Game") -> "Outcome":
        people = game.people(self.who)
        likeliest = self.suspect if self.suspect in people else None
        return pick(self.word, "loser", people, number=self.units, likeliest=likeliest)


STEPS = (Race, Point, Duel, Loser, Dash)
