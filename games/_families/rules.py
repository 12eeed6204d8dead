"""What games of cards and of throws share: a table of rules, which house rules can change."""

from core.game import Game, Step
from core.people import ACTOR, OWN_ROLE
from core.steps.talk import Show, Spin

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from core.game import Rules
    from core.steps.titles import Titles


class RuleGame(Game):
    RULES: "Rules" = {}

    # House rules set these if they change the order of play, or have roles of their own.
    house_turns: "Any" = None
    house_titles: "Titles | None" = None

    @property
    def play_direction(self) -> int:
        is_reversed = self.house_turns and self.house_turns.is_reversed
        return -self.DIRECTION if is_reversed else self.DIRECTION

    def start(self) -> "list[Step]":
        return [Spin(), Show("starts", ACTOR)]

    def people(self, who: int) -> "list[int]":
        house = self.house_turns if who < OWN_ROLE else self.house_titles
        return house and house.people(who) or super().people(who)

    def facts(self) -> "dict[str, Any]":
        facts = self.house_titles.facts() if self.house_titles else {}
        if self.house_turns:
            facts.update(self.house_turns.facts())
        return facts
