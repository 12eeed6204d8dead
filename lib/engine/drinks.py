"""Every penalty of every game passes through here, on its way to the tally."""

from engine.loading import load
from engine.prompts import Prompt
from engine.steps import Drink, Served
from engine.table import DRY, MOST_SEATS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from engine.game import Game
    from engine.play import Play
    from engine.prompts import Outcome
    from engine.steps import Step

_WATER_UNITS = 15  # more than this in an hour, and the box suggests water
_PERIOD_MINUTES = 10


def reach(session: "Any", step: "Step") -> "Outcome":
    game, play = session.game, session.play
    if step.kind is not Served:
        units = bytearray(MOST_SEATS if step.kind is Drink else step.who)
        for person in game.people(step.who) if step.kind is Drink else ():
            units[person] = step.amount
        if any(play.mates):
            load("engine.mates").share(play, units)
        return [Served(step.word, bytes(units))]
    owed = []
    for person in game.table.present:
        if step.who[person]:
            owed.append((person,) + split(game, person, step.who[person]))
    prompt = Prompt("drink", step.word, owed=owed)
    if any(play.powers) or play.holders("buddy"):
        load("engine.relief").offer(game, step, prompt)
    return prompt if owed else []


def leave(game: "Game", served: "Step", relief: "str | None") -> "Any":
    if relief:
        return load("engine.relief").ask_for(game, served, relief)
    for person in game.table.present:
        charge(game, person, served.who[person])
    return []


def split(game: "Game", person: int, units: int) -> "tuple[int, int]":
    """Units as (drinks, points): a dry seat scores points, as does anyone past the limit."""
    table = game.table
    drinks = 0 if table.status[person] & DRY else units
    if table.limit:
        drinks = min(drinks, max(0, table.limit - game.play.tally[person]))
    return drinks, units - drinks


def charge(game: "Game", person: int, units: int) -> None:
    play = game.play
    drinks, points = split(game, person, units)
    play.tally[person] = min(0xFFFF, play.tally[person] + drinks)
    play.points[person] = min(0xFFFF, play.points[person] + points)
    play.poured[person] = min(0xFF, play.poured[person] + units)
    play.recent[person] = min(0xFF, play.recent[person] + drinks)


def age_recent(game: "Game") -> None:
    """Let the units of an hour ago drop out of the count."""
    play = game.play
    period = game.table.minutes // _PERIOD_MINUTES
    size = len(play.recent)
    passed = min(size, abs(period - play.period) * MOST_SEATS)
    play.recent = (bytearray(passed) + play.recent)[:size]
    play.period = period


def needs_water(play: "Play", person: int, coming: int = 0) -> bool:
    return sum(list(play.recent)[person::MOST_SEATS]) + coming > _WATER_UNITS


def clear_glasses(play: "Play") -> None:
    """Before the next throw. A seat that was offered water starts counting afresh."""
    for person in range(MOST_SEATS):
        play.poured[person] = 0
        if needs_water(play, person):
            for index in range(person, len(play.recent), MOST_SEATS):
                play.recent[index] = 0
