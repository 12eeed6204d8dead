"""Steps in which the table names one drinker: a race, a point or a duel."""

from engine.prompts import pick
from engine.steps import ACTOR_AND, Drink, Duel, Point, Race

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from engine.prompts import Outcome
    from engine.steps import Step


def reach(session: "Any", step: "Step") -> "Outcome":
    ask = "opponent" if step.kind is Duel else "target" if step.kind is Point else "loser"
    return pick(step, ask, session.game.people(step.who))


def leave(game: "Any", step: "Step", person: int) -> "list[Step]":
    if step.kind is Duel:
        return [Race(step.word, ACTOR_AND + person, step.amount)]
    return [Drink(step.word, person, step.amount)]
