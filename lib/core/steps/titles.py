"""Roles that house rules name themselves, and roles that end after some turns.

A role is known by a number here, its title. Those of ROLES come first, and then the deck's own.
"""

from core.game import Step
from core.people import OWN_ROLE, ROLES
from core.play import NO_RULE
from core.state import ByPerson, Number
from core.steps.talk import AboutPeople, Show

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from core.game import Game, Outcome


class Title(AboutPeople):
    """`who` takes a role from its holder: for `turns` or `rounds` after this turn, or for good."""

    CODE = 0xB0
    ARGUMENTS = "word who title turns rounds"
    REQUIRED = 3

    title: int
    turns = rounds = 0

    @property
    def role(self) -> "str | None":
        return ROLES[self.title] if self.title < len(ROLES) else None

    def reach(self, game: "Any") -> "Outcome":
        turns = self.turns + self.rounds * len(game.table.present)
        for person in game.people(self.who):
            game.house_titles.give(self.title, person, turns and turns + 1)
            return [Show(f"{self.word}/titled/{self.title}", person, turns, stays=True)]
        return []


class Lapse(Step):
    """A role ends, unless it has been given anew since its last turn began."""

    CODE = 0xB1
    ARGUMENTS = "title"

    title: int

    def reach(self, game: "Any") -> "Outcome":
        titles = game.house_titles
        if titles.timer(self.title) != 1:
            return []
        holders = titles.holders(self.title, game.table.present)
        titles.give(self.title, None, 0)
        return [Show(f"@/lapsed/{self.title}", person, stays=True) for person in holders]


class Titles:
    """Who holds a deck's own roles, and when roles end. A game consults it as its `house_titles`.

    A deck has up to four roles of its own, and up to three `timed` roles of any kind.
    """

    own_roles = ByPerson()  # Each role is one bit.
    # Each timed role has 0 here, or the turns that it has left, counting this one.
    timer_0 = Number()
    timer_1 = Number()
    timer_2 = Number()

    def __init__(self, game: "Game", names: "Sequence[str]", timed: "Sequence[int]") -> None:
        self.table, self.play, self.names, self.timed = game.table, game.play, names, timed

    def timer(self, title: int) -> "Any":
        return getattr(self, f"timer_{self.timed.index(title)}") if title in self.timed else 0

    def set_timer(self, title: int, turns: int) -> None:
        if title in self.timed:
            setattr(self, f"timer_{self.timed.index(title)}", turns)

    def holders(self, title: int, people: "Sequence[int]") -> "list[int]":
        """Those of these people who hold the role."""
        row = self.own_roles if title >= len(ROLES) else self.play.roles
        return [person for person in people if row[person] >> title % len(ROLES) & 1]

    def give(self, title: int, holder: "int | None", turns: int) -> None:
        row = self.own_roles if title >= len(ROLES) else self.play.roles
        bit = 1 << title % len(ROLES)
        for person, roles in enumerate(row):
            row[person] = roles | bit if person == holder else roles & ~bit
        if self.names[title] == "king":
            self.play.rule = NO_RULE
        self.set_timer(title, turns)

    def people(self, who: int) -> "list[int]":
        """Who holds one of the deck's own roles. The game works out every other group itself."""
        title = len(ROLES) + who - OWN_ROLE
        return self.holders(title, self.table.present) if title < len(self.names) else []

    def facts(self) -> "dict[str, Any]":
        """Each role comes with its holder, and the turns that are left after this one or None."""
        titles = []
        for title, name in enumerate(self.names):
            turns = self.timer(title)
            for person in self.holders(title, self.table.seated):
                if turns or title >= len(ROLES):
                    titles.append((name, person, turns - 1 if turns else None))
        return {"titles": titles}

    def drawn(self, steps: "list[Step]") -> "list[Step]":
        """Each card is a turn, so a role ends after the steps of its last card."""
        self._count_turn()
        return steps + self._lapses(steps, True)

    def thrown(self, steps: "list[Step]") -> "list[Step]":
        """A turn ends when the dice pass on, and a role ends just before they do."""
        passes = steps[-1].word == "passes"
        lapses = self._lapses(steps, passes)
        if passes:
            self._count_turn()
        return lapses + steps

    def _lapses(self, steps: "list[Step]", passes: bool) -> "list[Step]":
        """A Lapse for each role whose last turn ends with these steps."""
        lapses: list[Step] = []
        for title in self.timed:
            is_renewed = False
            for step in steps:
                if isinstance(step, Title):  # One that hangs on a guess may never be played.
                    is_renewed = is_renewed or step.title == title and "/" not in step.word
                elif getattr(step, "role", "") == self.names[title]:  # It is given for good.
                    self.set_timer(title, 0)
            if not self.holders(title, self.table.seated):
                self.set_timer(title, 0)
            if passes and self.timer(title) == 1 and not is_renewed:
                lapses.append(Lapse(title))
        return lapses

    def _count_turn(self) -> None:
        for title in self.timed:
            if self.timer(title) > 1:
                self.set_timer(title, self.timer(title) - 1)
