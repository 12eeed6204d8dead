"""Steps that share something out among the table: drinks, by gift or by vote, or an errand."""

from engine.chance import take
from engine.prompts import Prompt, pick
from engine.steps import EVERYONE, Drink, HandOut, Lot, Owed, Show, Vote
from engine.table import MOST_SEATS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from engine.prompts import Outcome
    from engine.steps import Step


def reach(session: "Any", step: "Step") -> "Outcome":
    play = session.play
    people, dimmed = session.game.candidates(step)
    if step.kind is Lot:
        # The streams below MOST_SEATS are the hidden hands'.
        play.lots = (play.lots + 1) % (256 - MOST_SEATS)
        return [Show(step.word, take(session, people, 1, MOST_SEATS + play.lots)[0])]
    if step.kind is Vote:
        most = (len(people) - 1) // 2
        return pick(step, "minority", (people if most else []) + ["all"], most=most)
    deal = Prompt(
        "deal", step.word, by_seat=True, choices=people, dimmed=dimmed, amount=step.amount
    )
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
