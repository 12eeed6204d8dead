"""Finds people for a MixedGame's cards when someone goes, or when an older save has none."""

from micropython import const

from core.steps.prompts import Ending
from core.table import MOST_SEATS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from core.placeholders import Drawn
    from core.steps.prompts import Read

# These repeat the constants of games._families.mixed, which explains them.
_STATE = const(1)
_PEOPLE = const(3)
_PLAIN = const(1)
_ENDED = const(2)
_LAST = const(3)
_PLAYERS = const(4)
_UNNAMED = const(15)


def replace(game: "Any", drawn: "Drawn", person: int) -> bool:
    """Someone else stands in for a person whom the card names, if anyone is left."""
    actor = game.play.actor
    if person not in drawn[_PEOPLE:]:
        return True
    if drawn[_STATE] != _PLAIN:  # A rule stays with those whom it named.
        return False
    others = [other for other in game.table.round_from(actor) if other not in (actor, person)]
    for place in range(1, len(drawn) - _PEOPLE):
        if drawn[_PEOPLE + place] == person:
            free = [other for other in others if other not in drawn[_PEOPLE:]]
            if place >= _PLAYERS:
                free = others[:1] if place == _PLAYERS else others[-1:]
            if not free:
                return False
            drawn[_PEOPLE + place] = free[0]
    game.pack(game.cards()[:-1] + [drawn])
    return True


def drop_rules(game: "Any") -> None:
    """End each rule that names someone who has left."""
    cards, seated = game.cards(), game.table.seated
    for drawn in cards:
        has_left = game.named(drawn, seated) != game.named(drawn, range(MOST_SEATS))
        if has_left and drawn[_STATE] >= _LAST:
            drawn[_STATE] = _ENDED
            game.waiting.insert(0, Ending())
    game.pack(cards)


def restore(game: "Any", step: "Read") -> None:
    """Draw the people for a card from an earlier release's save, which has only its `someone`."""
    drawn = game.draw(int.from_bytes(step.card, "little"))
    drawn[_PEOPLE + 1] = min(step.someone, _UNNAMED)
    game.pack([drawn])
