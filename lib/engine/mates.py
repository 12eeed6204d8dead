"""Mates: when one of them drinks, they all do."""

from engine.prompts import pick
from engine.steps import ACTOR_AND, Show

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from engine.play import Play
    from engine.prompts import Outcome
    from engine.steps import Step


def reach(session: "Any", step: "Step") -> "Outcome":
    return pick(step, "mate", session.game.people(step.who))


def leave(game: "Any", step: "Step", mate: int) -> "list[Step]":
    """The two bring their earlier mates along."""
    mates = game.play.mates
    pair = (game.play.actor, mate)
    merged = (mates[pair[0]], mates[mate])
    unused = 1
    while unused in mates:
        unused += 1
    for person, group in enumerate(mates):
        if person in pair or group and group in merged:
            mates[person] = unused
    return [Show("mated", ACTOR_AND + mate)]


def share(play: "Play", units: bytearray) -> None:
    """Raise each mate to the most that any of them owes. A toast is not drunk twice."""
    for person, group in enumerate(play.mates):
        for other, others_group in enumerate(play.mates):
            if group and group == others_group:
                units[person] = max(units[person], units[other])
