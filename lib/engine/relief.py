"""Ways out of a drink: playing a shield, and calling the buddy to share it."""

from engine.drinks import charge
from engine.play import DISCARDED
from engine.prompts import pick
from engine.steps import POWERS, Drink, Relief, Served, Show

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from engine.game import Game
    from engine.prompts import Outcome, Prompt
    from engine.steps import Step


def offer(game: "Game", served: "Step", prompt: "Prompt") -> None:
    prompt.shields, prompt.callers = _able(game, served, "shield"), _able(game, served, "buddy")


def ask_for(game: "Game", served: "Step", relief: str) -> "list[Step]":
    """Someone wants a "shield" or the "buddy". The box asks who only if it cannot tell."""
    able = _able(game, served, relief)
    return [Relief(relief), served] if len(able) > 1 else _relieve(game, served, relief, able[0])


def reach(session: "Any", step: "Step") -> "Outcome":
    return pick(step, step.word, _able(session.game, session.play.steps[1], step.word))


def leave(game: "Game", step: "Step", person: int) -> "list[Step]":
    return _relieve(game, game.play.steps.pop(0), step.word, person)


def _shield_of(game: "Game", person: int) -> "int | None":
    for card in game.play.cards_at(person + 1):
        if POWERS[game.play.powers[card % 13]] == "shield":
            return card
    return None


def _able(game: "Game", served: "Step", relief: str) -> "list[int]":
    present, buddy = game.table.present, game.play.holders("buddy")
    # Once a penalty: what the buddy drinks calls nobody.
    callable_buddy = buddy and buddy[0] in present and served.word != "thanks"
    able = []
    for person in present:
        if served.who[person] and (
            _shield_of(game, person) is not None
            if relief == "shield"
            else callable_buddy and person not in buddy
        ):
            able.append(person)
    return able


def _relieve(game: "Game", served: "Step", relief: str, person: int) -> "list[Step]":
    """One drinker is dealt with, and the others still owe."""
    units = bytearray(served.who)
    shield = _shield_of(game, person) if relief == "shield" else None
    if shield is None:
        charge(game, person, units[person])
        first = Drink("thanks", game.play.holders("buddy")[0], units[person])
    else:
        game.play.pieces[shield] = DISCARDED
        first = Show("shielded", person)
    units[person] = 0
    return [first, Served(served.word, bytes(units))] if any(units) else [first]
