"""Every penalty of every game passes through here: mates, shields, the buddy and the tally."""

from engine.play import DISCARDED
from engine.steps import POWERS, Drink, Served, Show
from engine.table import DRY, MOST_SEATS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.game import Game
    from engine.play import Play
    from engine.steps import Step

WATER_UNITS = 15  # more than this in an hour, and the box suggests water
_PERIOD_MINUTES = 10


def serve(game: "Game", step: "Step") -> "Step":
    """Turn a Drink, or gifts that are Owed, into the units of each person."""
    units = step.who
    if step.kind is Drink:
        drinkers = game.people(step.who)
        units = [step.amount * (person in drinkers) for person in range(MOST_SEATS)]
    mates = game.play.mates
    together = [
        max(units[other] for other in range(MOST_SEATS) if mates[other] == group) if group else own
        for own, group in zip(units, mates)  # noqa: B905 - the board's zip has no `strict`
    ]
    return Served(step.word, bytes(together))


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
    play.recent = ([0] * passed + play.recent)[:size]
    play.period = period


def needs_water(play: "Play", person: int, coming: int = 0) -> bool:
    return sum(list(play.recent)[person::MOST_SEATS]) + coming > WATER_UNITS


def clear_glasses(play: "Play") -> None:
    """Before the next throw. A seat that was offered water starts counting afresh."""
    for person in range(MOST_SEATS):
        play.poured[person] = 0
        if needs_water(play, person):
            for index in range(person, len(play.recent), MOST_SEATS):
                play.recent[index] = 0


def _shields(play: "Play", person: int) -> "list[int]":
    return [
        card for card in play.cards_at(person + 1) if POWERS[play.powers[card % 13]] == "shield"
    ]


def relievable(game: "Game", served: "Step", relief: str) -> "list[int]":
    """The drinkers who could play a "shield", or call the "buddy"."""
    play, present = game.play, game.table.present
    drinkers = [person for person in present if served.who[person]]
    if relief == "shield":
        return [person for person in drinkers if any(play.powers) and _shields(play, person)]
    buddies = [person for person in play.holders("buddy") if person in present]
    if not buddies or served.word == "thanks":
        return []
    return [person for person in drinkers if person not in buddies]


def relieve(game: "Game", served: "Step", relief: str, person: int) -> "list[Step]":
    """What follows when one drinker plays a shield or calls the buddy. The others still owe."""
    play = game.play
    units = bytearray(served.who)
    if relief == "shield":
        play.pieces[_shields(play, person)[0]] = DISCARDED
        first = Show("shielded", person)
    else:
        charge(game, person, units[person])
        first = Drink("thanks", play.holders("buddy")[0], units[person])
    units[person] = 0
    return [first, Served(served.word, bytes(units))] if any(units) else [first]
