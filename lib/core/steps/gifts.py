"""Steps that share drinks out among several people: as gifts, or by a vote."""

from core.people import EVERYONE, OTHERS
from core.prompt import Prompt
from core.steps.drinks import Drink, Owed, each
from core.steps.talk import AboutPeople, pick
from core.table import MOST_SEATS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.actions import Action
    from core.game import Game, Outcome, Step


class HandOut(AboutPeople):
    """The actor splits `units` among `who`. The gifts are drunk together, when all are given."""

    CODE = 0x40
    ARGUMENTS = "word who units given"

    who = OTHERS
    units = 1
    given = bytes(MOST_SEATS)

    def reach(self, game: "Game") -> "Outcome":
        people, dimmed = game.candidates(self)
        if not people:
            return self.so_far()
        given = []
        for person in game.table.present:
            if self.given[person]:
                given.append(person)
        return Prompt(
            "deal",
            self.word,
            chooser=game.play.actor,
            choices=people,
            dimmed=dimmed,
            number=self.units,
            given=given,
            aloud=True,
            leads_on=bool(given),
        )

    def leave(self, game: "Game", action: "Action") -> "list[Step]":
        if action[0] == "go":
            return self.so_far()
        units = action[2] if action[0] == "give" else self.units
        given = bytearray(self.given)
        given[action[1]] += units
        rest = HandOut(self.word, self.who, self.units - units, bytes(given))
        return [rest] if rest.units else rest.so_far()

    def so_far(self) -> "list[Step]":
        return [Owed(self.word, self.given)] if any(self.given) else []


class Vote(AboutPeople):
    """On a countdown, all show a thumb up or down. The minority drinks."""

    CODE = 0x41

    units = 1

    def reach(self, game: "Game") -> "Outcome":
        people = game.people(self.who)
        return Prompt("show", self.word, racers=people, counts_down=True, stays=True, leads_on=True)

    def leave(self, game: "Game", action: "Action") -> "list[Step]":
        return [Minority(self.word, self.who, self.units)]


class Minority(Vote):
    """Asks who were in the minority. They drink, and on a tie everyone does."""

    CODE = 0x42

    def reach(self, game: "Game") -> "Outcome":
        people = game.candidates(self)[0]
        most = (len(people) - 1) // 2
        choices: list[object] = list(people) if most else []
        choices.append("all")
        return pick(self.word, "minority", choices, most=most, number=self.units, aloud=True)

    def leave(self, game: "Game", action: "Action") -> "list[Step]":
        if action[0] == "go":
            return []
        if action[1] == "all":
            return [Drink(self.word, EVERYONE, self.units)]
        minority = action[1] if action[0] == "choose_many" else action[1:]
        return [Owed(self.word, each(minority, self.units))]
