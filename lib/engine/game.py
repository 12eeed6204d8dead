"""What a game is: a small state machine that answers each event with steps."""

from engine.steps import (
    ACTOR,
    ACTOR_AND,
    ALL_BUT,
    EVERYONE,
    HOLDERS,
    LEFT,
    OTHERS,
    RIGHT,
    ROLES,
)
from engine.table import CLOCKWISE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from engine.play import Play
    from engine.steps import Step
    from engine.table import Table

    Choice = int | str
    Options = Sequence[tuple[str, Sequence[Choice]]]
    Rules = dict[str, Sequence[Step]]


class Game:
    """A game keeps its state in `play`, never in itself: only records are saved and undone.

    It provides `go()`, for a GO with nothing waiting, and an answer to each kind of step that it
    uses: `thrown(dice)` for Throw, `drawn(card)` for Draw, `offer(step)` for Ask, and
    `answered(step, choice)` for Ask and Pick. Each but `offer` returns steps.
    """

    FEWEST = 2
    DIRECTION = CLOCKWISE
    OPTIONS: "Options" = ()  # at most eight, of at most eight values; the first is the default
    STATE: "Sequence[str]" = ("turn", "tally")  # what the table may ask about
    CALLS: "Sequence[str]" = ()  # what `call(word)` lets the table enter out of turn

    def __init__(self, table: "Table", play: "Play") -> None:
        self.table = table
        self.play = play

    def option(self, name: str) -> "Choice":
        values = dict(self.OPTIONS)[name]
        return values[self.play.options >> 3 * self.OPTIONS.index((name, values)) & 7]

    def people(self, who: int) -> "list[int]":
        """Those present whom a step means, in seat order."""
        people, actor = self.table.present, self.play.actor
        if who == OTHERS:
            who = ALL_BUT + actor
        if who >= ACTOR_AND:
            meant = [actor, who - ACTOR_AND]
        elif who >= ALL_BUT or who == EVERYONE:
            meant = people
        elif who >= HOLDERS:
            meant = self.play.holders(ROLES[who - HOLDERS])
        elif who in (LEFT, RIGHT):
            meant = self.table.round_from(actor, CLOCKWISE if who == LEFT else -CLOCKWISE)[:1]
        else:
            meant = [actor if who == ACTOR else who]
        return [person for person in people if person in meant and person != who - ALL_BUT]

    def pass_turn(self) -> None:
        self.play.turn = self.table.round_from(self.play.turn, self.DIRECTION)[0]

    @property
    def short_of_players(self) -> bool:
        return len(self.table.present) < self.FEWEST

    def start(self) -> "list[Step]":
        return []

    def candidates(self, step: "Step") -> "tuple[list[int], list[int]]":
        """Who can be chosen at a step, and who among them is dimmed."""
        return self.people(step.who), []

    def reseated(self, newcomer: "int | None") -> "list[Step] | None":
        """Someone joined, left, stepped away or came back. Steps returned replace those waiting."""
