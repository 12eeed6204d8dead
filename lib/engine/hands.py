"""Hidden dice: throwing them, passing the box round, and opening them."""

from engine import steps
from engine.chance import take
from engine.play import HAND, HANDS, NOTHING, WILD_HANDS
from engine.prompts import Prompt

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from engine.prompts import Outcome
    from engine.steps import Step


def reach(session: "Any", step: "Step") -> "Outcome":
    play = session.play
    if step.kind is steps.Peek:
        return Prompt("peek", step.word, seat=step.who, amount=step.amount)
    # Hidden dice are counted only once they are done with, or the histogram would tell.
    session.game.table.count_dice(play.shaken, play.pieces)
    if step.kind is steps.Shake:
        play.counter += 1
        play.shaken, play.view = play.counter, NOTHING
        for person, count in enumerate(play.marks):
            hand = take(session, range(1, 7), count, person) + [0] * (HAND - count)
            play.pieces[person * HAND : (person + 1) * HAND] = hand
        return []
    session.history.clear()
    if step.kind is steps.Reveal:
        play.view = WILD_HANDS if step.amount else HANDS
    return []


def leave(game: "Any", peek: "Step", way: int) -> "list[Step]":
    """`way` is 1 to pass the box on, or -1 to pass it back."""
    _, word, holder, first = peek
    if way < 0 and first in (holder, steps.NOBODY):
        return [peek]
    if first == steps.NOBODY:
        return []
    for person in game.table.round_from(holder, way):
        if game.play.hand(person):
            return [] if way > 0 and person == first else [steps.Peek(word, person, first)]
    return []
