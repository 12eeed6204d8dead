"""Every penalty of every game passes through here, and is charged as it is shown."""

from micropython import const

from core.game import Step
from core.people import ACTOR
from core.prompt import Prompt
from core.steps.talk import AboutPeople
from core.table import DRY, MOST_SEATS
from core.tally import as_points, charge

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.actions import Action
    from core.game import Game, Outcome
    from core.play import Play

FACE = 255  # as the units in a rule for doubles: the number on one die
_MOST_REASONS = const(3)


def less(by_person: bytes, person: int) -> bytes:
    return bytes([0 if other == person else units for other, units in enumerate(by_person)])


class Drink(AboutPeople):
    CODE = 0x20
    ARGUMENTS = "word who units"

    def __init__(self, word: str, who: int = ACTOR, units: int = 1) -> None:
        self.word, self.who, self.units = word, who, units

    def reach(self, game: "Game") -> "Outcome":
        units = bytearray(MOST_SEATS)
        for person in game.people(self.who):
            units[person] = self.units
        return [Owed(self.word, bytes(units))]


class Owed(Step):
    """Units by person, not yet shown. Mates drink along, but for those who are `spared`."""

    CODE = 0x21
    ARGUMENTS = "word shares spared"

    def __init__(self, word: str, shares: bytes, spared: bytes = b"") -> None:
        self.word, self.shares, self.spared = word, shares, spared

    def reach(self, game: "Game") -> "Outcome":
        table, play = game.table, game.play
        shares = _with_mates(play, self.shares)
        for person in self.spared:
            shares[person] = self.shares[person]
        drinks, points = bytearray(MOST_SEATS), bytearray(MOST_SEATS)
        for person in table.present:
            if shares[person]:
                points[person] = as_points(table, play, person, shares[person])
                drinks[person] = shares[person] - points[person]
                charge(play, person, table.unit, drinks[person], points[person])
        return [Served(self.word, table.unit, bytes(drinks), bytes(points))]

    def without(self, game: "Game", person: int) -> Step:
        return self.but(shares=less(self.shares, person))


class Poured(Step):
    """A penalty that is in the tally. Those that were left stay in `game.poured`, to sum up.

    One is `earlier` once the table has pressed on, and so has had time to drink it.
    """

    CODE = 0x23
    ARGUMENTS = "word unit drinks points earlier"

    def __init__(
        self, word: str, unit: int, drinks: bytes, points: bytes, earlier: bool = False
    ) -> None:
        self.word, self.unit, self.drinks, self.points = word, unit, drinks, points
        self.earlier = earlier

    def share(self, person: int) -> int:
        return self.drinks[person] + self.points[person]

    def owed(self, game: "Game") -> "list[tuple[int, int, int]]":
        """A seat that has gone dry since keeps the drink in its tally, but is not told of it."""
        return [
            (person, self.drinks[person], self.points[person])
            for person in game.table.present
            if self.share(person) and not (self.drinks[person] and game.table.status[person] & DRY)
        ]

    def reach(self, game: "Game") -> "Outcome":
        """It has waited behind something that was entered out of turn."""
        game.poured.append(self)
        return []

    def without(self, game: "Game", person: int) -> Step:
        return self.but(drinks=less(self.drinks, person), points=less(self.points, person))


class Served(Poured):
    """The penalty that is on show."""

    CODE = 0x22
    ARGUMENTS = "word unit drinks points"

    def reach(self, game: "Game") -> "Outcome":
        for person in game.table.present:
            if self.drinks[person] and game.table.status[person] & DRY:  # since it was first shown
                return [self.without(game, person)]
        owed = self.owed(game)
        return Prompt("drink", self.word, owed=owed, unit=self.unit) if owed else []

    def leave(self, game: "Game", action: "Action") -> "list[Step]":
        note(game, Poured(*self.arguments()))
        return []


def poured(game: "Game") -> "list[Poured]":
    return [each for each in game.poured if isinstance(each, Poured)]


def take_up(game: "Game", saved: "list[Step]") -> None:
    """A save has what was poured first, and then the waiting steps."""
    game.poured, game.waiting = [], saved
    while saved and type(saved[0]) is Poured:
        game.poured.append(saved.pop(0))


def note(game: "Game", new: Poured) -> None:
    """Drinks for one reason are added up, and past a few reasons the oldest: a save is small."""
    notes = poured(game) + [new]
    _add_up_two(notes, any_reason=False)
    if len(notes) > _MOST_REASONS:
        _add_up_two(notes, any_reason=True)
    game.poured = list(notes)


def _add_up_two(notes: "list[Poured]", any_reason: bool) -> None:
    """Never across units, nor what has been drunk with what is still due."""
    kinds = [(any_reason or each.word, each.unit, bool(each.earlier)) for each in notes]
    for place, kind in enumerate(kinds):
        kept = kinds.index(kind)
        if kept < place:
            first, second = notes[kept], notes.pop(place)
            drinks, points = _sum(first.drinks, second.drinks), _sum(first.points, second.points)
            word = first.word if first.word == second.word else "earlier"
            notes[kept] = Poured(word, first.unit, drinks, points, first.earlier)
            return


def _sum(first: bytes, second: bytes) -> bytes:
    return bytes([min(0xFF, one + other) for one, other in zip(first, second)])


def _with_mates(play: "Play", units: bytes) -> bytearray:
    """Raise each mate to the most that any of them owes. A toast is not drunk twice."""
    shares = bytearray(units)
    for person, group in enumerate(play.mates):
        for other, others_group in enumerate(play.mates) if group else ():
            if group == others_group:
                shares[person] = max(shares[person], units[other])
    return shares


STEPS = (Drink, Owed, Served, Poured)
