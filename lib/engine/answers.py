"""What the table's answer to a prompt leads to."""

from engine import drinks, steps
from engine.table import MOST_SEATS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from engine.steps import Step


def consequences(game: "Any", step: "Step", answer: "Any") -> "Any":
    """The steps that replace one that was answered. None means "go on", or "settled aloud"."""
    kind, word, who, amount = step
    play = game.play
    if kind is steps.Served:
        return _leave_drink(game, step, answer)
    if answer is None:
        return []
    if kind in (steps.Ask, steps.Pick):
        return game.answered(step, answer)
    if kind is steps.Relief:
        return drinks.relieve(game, play.steps.pop(0), word, answer)
    if kind is steps.Peek:
        return _pass_on(game, step, answer)
    if kind is steps.Duel:
        return [steps.Race(word, steps.ACTOR_AND + answer, amount)]
    if kind is steps.Rule:
        play.rule = 1 if answer == "own" else 2 + answer
        return [steps.Show("rule_made", steps.ACTOR)]
    if kind is steps.Mate:
        pair = (play.actor, answer)
        groups = [play.mates[person] for person in pair if play.mates[person]]
        joined = [p for p in range(MOST_SEATS) if p in pair or play.mates[p] in groups]
        unused = min(group for group in range(1, 16) if group not in play.mates)
        for person in joined:
            play.mates[person] = unused
        return [steps.Show("mated", steps.ACTOR_AND + answer)]
    if kind is steps.HandOut:
        person, units = answer
        gifts = bytearray(MOST_SEATS)
        if play.steps and play.steps[0].kind is steps.Owed:
            gifts = bytearray(play.steps.pop(0).who)
        gifts[person] += units
        rest = [steps.HandOut(word, who, amount - units)] if amount > units else []
        return rest + [steps.Owed(word, bytes(gifts))]
    if kind is steps.Vote and answer != "all":
        return [steps.Owed(word, bytes(amount * (p in answer) for p in range(MOST_SEATS)))]
    return [steps.Drink(word, steps.EVERYONE if answer == "all" else answer, amount)]


def _leave_drink(game: "Any", served: "Step", relief: "str | None") -> "list[Step]":
    if relief:
        able = drinks.relievable(game, served, relief)
        if len(able) > 1:
            return [steps.Relief(relief), served]
        return drinks.relieve(game, served, relief, able[0])
    for person in game.table.present:
        drinks.charge(game, person, served.who[person])
    return []


def _pass_on(game: "Any", peek: "Step", way: int) -> "list[Step]":
    first = peek.amount
    if first == steps.NOBODY:
        return []
    lap = [first] + [p for p in game.table.round_from(first)[:-1] if game.play.hand(p)]
    place = max(0, lap.index(peek.who) + way)
    return [steps.Peek(peek.word, lap[place], first)] if place < len(lap) else []
