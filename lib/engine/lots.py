"""Drawing lots for an errand, out of turn. The next throw stays what it was going to be."""

from engine.chance import take
from engine.steps import Show
from engine.table import MOST_SEATS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from engine.steps import Step


def reach(session: "Any", step: "Step") -> "list[Step]":
    play = session.play
    people = session.game.candidates(step)[0]
    # The streams below MOST_SEATS are the hidden hands'.
    play.lots = (play.lots + 1) % (256 - MOST_SEATS)
    return [Show(step.word, take(session, people, 1, MOST_SEATS + play.lots)[0])]
