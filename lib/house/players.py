"""Rules that name a player. Only a deck that has one loads this."""

from core.people import ACTOR
from core.steps.talk import Show
from house import NAMED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any


def plain_name(name: str) -> bytes:
    """Names are compared in this form. As on the board, only A to Z lose their capitals."""
    return b" ".join(name.encode().lower().replace(b"_", b" ").split())


def extend(base: "Any", players: "Sequence[str]") -> "Any":
    """A kind of this game that finds these players by the names that people have just then."""

    class Game(base):  # type: ignore[misc]
        def people(self, who: int) -> "Any":
            if who < NAMED:
                return super().people(who)
            people, names = [], self.typed_names
            for person in self.table.present:
                if person < len(names):
                    if plain_name(names[person]) == plain_name(players[who - NAMED]):
                        people.append(person)
            return people

        def rule_for(self, card: int) -> "Any":
            return self.for_those_here(super().rule_for(card))

        def thrown(self, dice: "list[int]") -> "Any":
            return self.for_those_here(super().thrown(dice))

        def for_those_here(self, steps: "Any") -> "Any":
            """A step for a name that nobody here has says that there is nothing to do."""
            for at, step in enumerate(steps):
                if step.who >= NAMED and not self.people(step.who):
                    steps[at] = Show(step.word.rstrip("/") + "/nothing", ACTOR)
            return steps

    return Game
