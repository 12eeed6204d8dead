"""Every penalty of every game passes through here, and is charged as it is shown."""

from core.game import Step
from core.people import ACTOR
from core.play import as_points, charge, room
from core.prompt import Prompt
from core.steps.talk import AboutPeople
from core.table import MOST_SEATS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from core.actions import Action
    from core.game import Game, Outcome

FACE = 255  # As the units in a rule for doubles, this stands for the number on one die.


def each(people: "Sequence[int]", units: int) -> bytes:
    """Amounts by person, in which these people have `units` each."""
    shares = bytearray(MOST_SEATS)
    for person in people:
        shares[person] = units
    return bytes(shares)


class Drink(AboutPeople):
    """`who` drinks `units` each."""

    CODE = 0x20

    who = ACTOR
    units = 1

    def reach(self, game: "Game") -> "Outcome":
        return [Owed(self.word, each(game.people(self.who), self.units))]


class Owed(Step):
    """Units by person, not yet shown. Mates drink along, except those who are `spared`."""

    CODE = 0x21
    ARGUMENTS = "word shares spared"
    REQUIRED = 2

    shares: bytes
    spared = b""

    def reach(self, game: "Game") -> "Outcome":
        table, play = game.table, game.play
        drinks, points = bytearray(MOST_SEATS), bytearray(MOST_SEATS)
        for person in table.present:
            units, group = self.shares[person], play.mates[person]
            if group and person not in list(self.spared):
                # Mates drink the most that any of them owes, so a toast is not drunk twice.
                for other in range(MOST_SEATS):
                    if play.mates[other] == group:
                        units = max(units, self.shares[other])
            if units:
                points[person] = as_points(table, play, person, units)
                drinks[person] = units - points[person]
                charge(play, person, table.unit, drinks[person], points[person])
        return [Served(self.word, table.unit, bytes(drinks), bytes(points))]


class Poured(Step):
    """A penalty that is in the tally and has been shown. `game.poured` keeps these, to sum up.

    It is `earlier` once the table has pressed on, and so has had time to drink it. No rule table
    holds one, so unlike other steps it is changed in place.
    """

    CODE = 0x23
    ARGUMENTS = "word unit drinks points earlier"
    REQUIRED = 4

    unit: int
    drinks: bytes
    points: bytes
    earlier = False

    def owed(self, game: "Game") -> "list[tuple[int, int, int]]":
        """A seat that is now dry or past the limit keeps its drink, but is not told of it."""
        owed = []
        for person in game.table.present:
            drinks, points = self.drinks[person], self.points[person]
            if (drinks or points) and not (drinks and room(game.table, game.play, person) < 0):
                owed.append((person, drinks, points))
        return owed

    def reach(self, game: "Game") -> "Outcome":
        """It has waited behind something that was entered out of turn."""
        game.poured.append(self)
        return []

    def without(self, game: "Game", person: int) -> Step:
        """The same penalty, but with nothing for this person."""
        drinks, points = bytearray(self.drinks), bytearray(self.points)
        drinks[person] = points[person] = 0
        return self.but(drinks=bytes(drinks), points=bytes(points))


class Served(Poured):
    """The penalty that is on show."""

    CODE = 0x22
    ARGUMENTS = "word unit drinks points"

    def reach(self, game: "Game") -> "Outcome":
        for person in game.table.present:
            # They may have gone dry meanwhile, or the table may have set a limit.
            if self.drinks[person] and room(game.table, game.play, person) < 0:
                return [self.without(game, person)]
        owed = self.owed(game)
        return Prompt("drink", self.word, owed=owed, unit=self.unit) if owed else []

    def leave(self, game: "Game", action: "Action") -> "list[Step]":
        note(game, Poured(self.word, self.unit, self.drinks, self.points))
        return []


def note(game: "Game", drink: Poured) -> None:
    """Add to the drinks that are past. Most throws and cards have only one."""
    game.poured.append(drink)
    if len(game.poured) > 1:
        from core.steps.summing import sum_up

        sum_up(game.poured)
