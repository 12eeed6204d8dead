"""Steps that share drinks out among several people: as gifts, or by a vote."""

from engine.prompts import Prompt, pick
from engine.steps import EVERYONE, Drink, HandOut, Owed, Vote
from engine.table import MOST_SEATS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from engine.prompts import Outcome
    from engine.steps import Step


def reach(session: "Any", step: "Step") -> "Outcome":
    people, dimmed = session.game.candidates(step)
    if step.kind is Vote:
        most = (len(people) - 1) // 2
        return pick(step, "minority", (people if most else []) + ["all"], most=most)
    deal = Prompt("deal", step.word, choices=people, dimmed=dimmed, amount=step.amount)
    return deal if people else []


def leave(game: "Any", step: "Step", answer: "Any") -> "list[Step]":
    """A gift is (person, units). A vote is the people in the minority, or "all" for a tie."""
    kind, word, who, amount = step
    waiting = game.play.steps
    if answer == "all":
        return [Drink(word, EVERYONE, amount)]
    owed = bytearray(MOST_SEATS)
    if kind is Vote:
        for person in answer:
            owed[person] = amount
        return [Owed(word, bytes(owed))]
    person, units = answer
    if waiting and waiting[0].kind is Owed:
        owed = bytearray(waiting.pop(0).who)
    owed[person] += units
    rest = [HandOut(word, who, amount - units)] if amount > units else []
    return rest + [Owed(word, bytes(owed))]
