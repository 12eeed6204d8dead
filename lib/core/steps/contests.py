"""Steps in which the table names one drinker. GO skips the question, as settled aloud."""

from core.people import NOBODY, OTHERS, actor_and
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

    units = 1
    leads_on = True

    def reach(self, game: "Game") -> "Outcome":
        people = game.people(self.who)
        cue = Prompt("show", self.word, racers=people, stays=True)
        cue.leads_on = self.leads_on and game.table.asks
        return cue if people or not self.leads_on else []

    def leave(self, game: "Game", action: "Action") -> "list[Step]":
        return [Loser(self.word, self.who, self.units)] if self.leads_on and game.table.asks else []


class Dash(Race):
    """A race that the table settles aloud: the box gives the cue, and asks nothing."""

    CODE = 0x34

    leads_on = False


class Point(AboutPeople):
    """The actor names someone, who then drinks."""

    CODE = 0x31
    ACTORS_OWN = True

    ask = "target"
    units = 1

    def reach(self, game: "Game") -> "Outcome":
        people, actor = game.people(self.who), game.play.actor
        return pick(self.word, self.ask, people, number=self.units, chooser=actor, aloud=True)

    def leave(self, game: "Game", action: "Action") -> "list[Step]":
        return [Drink(self.word, action[1], self.units)] if action[0] == "choose" else []


class Duel(Point):
    """The actor picks an opponent, and the two race."""

    CODE = 0x32

    ask = "opponent"
    who = OTHERS

    def leave(self, game: "Game", action: "Action") -> "list[Step]":
        return [Race(self.word, actor_and(action[1]), self.units)] if action[0] == "choose" else []


class Loser(Point):
    """Asks which of `who` lost something that has happened. A `suspect` is preselected."""

    CODE = 0x33
    ARGUMENTS = "word who units suspect"
    ACTORS_OWN = False

    suspect = NOBODY

    def reach(self, game: "Game") -> "Outcome":
        people = game.people(self.who)
        likeliest = self.suspect if self.suspect in people else None
        return pick(self.word, "loser", people, number=self.units, likeliest=likeliest, aloud=True)
