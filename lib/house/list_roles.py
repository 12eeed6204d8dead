"""The roles that a list's cards give. They never end, so they need no timers."""

from core.people import ROLES
from core.play import NO_RULE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Titles:
    def __init__(self, game: "Any") -> None:
        self.game = game

    def give(self, title: int, holder: int, turns: int) -> None:
        game = self.game
        row = game.own_roles if title >= len(ROLES) else game.play.roles
        bit = 1 << title % len(ROLES)
        for person, roles in enumerate(row):
            row[person] = roles | bit if person == holder else roles & ~bit
        if title == ROLES.index("king"):
            game.play.rule = NO_RULE

    def holders(self, role: int, people: "list[int]") -> "list[int]":
        """Those of these people who have the list's own role of this number."""
        return [person for person in people if self.game.own_roles[person] >> role & 1]

    def facts(self) -> "list[tuple[str, int, None]]":
        game, titles = self.game, []
        if not game.deck.has_roles:
            from house.parser.card_steps import own_roles

            own_roles(game.deck)
        for role, name in enumerate(game.deck.role_names[len(ROLES) :]):
            titles += [(name, person, None) for person in self.holders(role, game.table.seated)]
        return titles
