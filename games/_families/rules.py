"""What a game of cards or throws needs when house rules change its turns or name its roles."""

from core.people import OWN_ROLE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def extend(base: "Any") -> "Any":
    """A kind of this game that consults its `house_turns` and its `house_titles`."""

    class Game(base):  # type: ignore[misc]
        @property
        def play_direction(self) -> "Any":
            is_reversed = self.house_turns and self.house_turns.is_reversed
            return -self.DIRECTION if is_reversed else self.DIRECTION

        def people(self, who: int) -> "Any":
            house = self.house_turns if who < OWN_ROLE else self.house_titles
            return house and house.people(who) or super().people(who)

        def facts(self) -> "Any":
            facts = super().facts()
            for house in filter(None, (self.house_titles, self.house_turns)):
                facts.update(house.facts())
            return facts

        def reseated(self, newcomer: "int | None") -> "Any":
            if self.house_turns:
                self.house_turns.reseated()
            return super().reseated(newcomer)

    return Game
