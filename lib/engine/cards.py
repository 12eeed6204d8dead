"""Drawing a card, and the steps that cards bring: roles, held cards, the clock and the rule."""

from engine import steps
from engine.chance import take
from engine.play import CARD, DECK, DISCARDED, IN_PILE
from engine.prompts import SUGGESTIONS, Prompt

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from engine.steps import Step


def reach(session: "Any", step: "Step") -> "Any":
    kind, word, who, amount = step
    game, play = session.game, session.play
    card = play.faces[0]
    # Suggestions use up no chance, or asking for one would change the next card.
    idea = (play.seed[0] + 7 * play.counter) % SUGGESTIONS
    if kind is steps.Draw:
        play.counter += 1
        card = take(session, play.cards_at(IN_PILE))[0]
        play.view, play.faces[0], play.pieces[card] = CARD, card, DISCARDED
        return game.drawn(card)
    if kind is steps.Clock:
        return Prompt("show", word, clock=True, topic=idea if amount else None)
    if kind is steps.Rule:
        rules = ["own"] + list(range(idea, SUGGESTIONS)) + list(range(idea))
        return Prompt("choose", word, ask="rule", choices=rules, cursor="own")
    if kind is steps.Cup:
        last = IN_PILE not in list(play.pieces[:DECK])[card % 13 :: 13]
        return [steps.Drink("full_cup", who, amount) if last else steps.Show(word)]
    for person in game.people(who):
        if kind is steps.Hold:
            play.pieces[card], play.powers[card % 13] = person + 1, amount
        else:
            role = steps.ROLES[amount]
            for holder in () if role == "lord" else play.holders(role):  # lords come in numbers
                play.roles[holder] &= ~(1 << amount)
            play.roles[person] |= 1 << amount
            if role == "king":
                play.rule = 0
    announced_next = len(play.steps) > 1 and play.steps[1].word == word
    return [] if announced_next else [steps.Show(word, who)]


def leave(game: "Any", step: "Step", rule: "Any") -> "list[Step]":
    game.play.rule = 1 if rule == "own" else 2 + rule
    return [steps.Show("rule_made", steps.ACTOR)]
