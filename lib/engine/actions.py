"""The steps that happen by themselves: chance, roles and held cards."""

from engine import drinks, steps
from engine.chance import numbers_below
from engine.play import CARD, DICE, DISCARDED, HAND, HANDS, IN_PILE, NOTHING, WILD_HANDS
from engine.table import MOST_SEATS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from engine.chance import Hash
    from engine.play import Play
    from engine.steps import Step


def act(game: "Any", step: "Step", sha256: "Hash") -> "list[Step]":
    """Carry out a step that has been taken off the queue, and return those that follow from it."""
    kind, word, _, amount = step
    play, table = game.play, game.table
    if kind in (steps.Drink, steps.Owed):
        return [drinks.serve(game, step)]
    if kind in (steps.Role, steps.Hold):
        return _keep(game, step)
    if kind is steps.Lot:
        among = game.candidates(step)[0]
        play.lots = (play.lots + 1) % (256 - MOST_SEATS)
        source = (sha256, bytes(play.seed), play.counter, MOST_SEATS + play.lots)
        return [steps.Show(word, among[numbers_below(len(among), 1, *source)[0]])]
    if kind is steps.Cup:
        rank = play.faces[0] % 13
        last = all(card % 13 != rank for card in play.cards_at(IN_PILE))
        return [steps.Drink("full_cup", amount=amount) if last else steps.Show(word)]
    if kind in (steps.Reveal, steps.Shake):
        # Hidden dice are counted only once they are done with, or the histogram would tell.
        table.count_dice(play.shaken, [die for die in play.pieces if die])
    if kind is steps.Reveal:
        play.view = WILD_HANDS if amount else HANDS
    elif kind in (steps.Throw, steps.Draw, steps.Spin, steps.Shake):
        play.counter += 1
        return _take_chance(game, step, sha256)
    return []


def _take_chance(game: "Any", step: "Step", sha256: "Hash") -> "Any":
    play = game.play
    source = (sha256, bytes(play.seed), play.counter)
    play.view = NOTHING
    if step.kind is steps.Throw:
        dice = [1 + number for number in numbers_below(6, step.amount, *source)]
        game.table.count_dice(play.counter, dice)
        play.view, play.faces = DICE, (dice + [0] * 6)[:6]
        return game.thrown(dice)
    if step.kind is steps.Shake:
        play.shaken = play.counter
        play.pieces = []
        for person, count in enumerate(play.marks):
            hand = [1 + number for number in numbers_below(6, count, *(source + (person,)))]
            play.pieces += (hand + [0] * HAND)[:HAND]
        return []
    among = play.cards_at(IN_PILE) if step.kind is steps.Draw else game.table.present
    chosen = among[numbers_below(len(among), 1, *source)[0]]
    if step.kind is steps.Spin:
        play.turn = play.actor = chosen
        return []
    play.pieces[chosen] = DISCARDED
    play.view, play.faces[0] = CARD, chosen
    return game.drawn(chosen)


def _keep(game: "Any", step: "Step") -> "list[Step]":
    play = game.play
    for person in game.people(step.who):
        if step.kind is steps.Role:
            _give_role(play, person, step.amount)
        else:
            card = play.faces[0]
            play.pieces[card], play.powers[card % 13] = person + 1, step.amount
    announced_next = play.steps and play.steps[0].word == step.word
    return [] if announced_next else [steps.Show(step.word, step.who)]


def _give_role(play: "Play", person: int, role: int) -> None:
    bit = 1 << role
    if steps.ROLES[role] != "lord":  # only lords come in numbers
        play.roles = [roles & ~bit for roles in play.roles]
    play.roles[person] |= bit
