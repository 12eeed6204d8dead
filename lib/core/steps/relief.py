"""The two ways to ease a drink that is on show: a shield, or calling the buddy."""

from core.game import Step
from core.play import DISCARDED, charge
from core.steps.drinks import Owed, Poured, each, note
from core.steps.talk import Show, pick

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from core.actions import Action
    from core.game import Game, Outcome
    from core.prompt import Prompt


class WhoseRelief(Step):
    """Asks which drinker plays a shield, or calls the buddy. Their drink waits behind it."""

    CODE = 0xF0

    def reach(self, game: "Game") -> "Outcome":
        return pick(self.word, self.word, candidates(game, game.waiting[1], self.word))

    def leave(self, game: "Game", action: "Action") -> "list[Step]":
        if action[0] != "choose":
            return []
        return take(game, game.waiting.pop(0), (self.word, action[1]))


def offer(game: "Game", prompt: "Prompt") -> None:
    """Say in the prompt of a drink who can play a shield, and who can call the buddy."""
    drink = game.waiting[0]
    prompt.shields = candidates(game, drink, "shield")
    prompt.callers = candidates(game, drink, "buddy")


def candidates(game: "Game", drink: "Any", relief: str) -> "list[int]":
    """The drinkers who can play a shield, or who can call the buddy."""
    buddy = game.play.holders("buddy")
    # Nobody can be called for the buddy's own drink.
    can_come = buddy and buddy[0] in game.table.present and drink.word != "thanks"
    able = []
    for person, _, _ in drink.owed(game):
        if shields(game, person) if relief == "shield" else can_come and person not in buddy:
            able.append(person)
    return able


def take(game: "Game", drink: "Any", action: "Action") -> "list[Step]":
    """One drinker is dealt with, and the others still owe."""
    relief = action[0]
    people = action[1:] or candidates(game, drink, relief)
    if len(people) > 1:
        return [WhoseRelief(relief), drink]
    person = people[0]
    drinks, points = drink.drinks[person], drink.points[person]
    rest = [drink.without(game, person)] if len(drink.owed(game)) > 1 else []
    if relief == "shield":
        game.play.pieces[shields(game, person)[0]] = DISCARDED
        charge(game.play, person, drink.unit, -drinks, -points)
        first: Step = Show("shielded", person)
    else:
        note(game, Poured(drink.word, drink.unit, each([person], drinks), each([person], points)))
        # A mate of the buddy's who is in this penalty has drunk for it already.
        spared = bytearray()
        for other in game.table.present:
            for part in [drink] + game.poured:
                if part.word == drink.word and (part.drinks[other] or part.points[other]):
                    spared.append(other)
                    break
        first = Owed("thanks", each(game.play.holders("buddy")[:1], drinks + points), bytes(spared))
    return [first] + rest


def shields(game: "Game", person: int) -> "list[int]":
    cards = []
    if any(game.play.powers):  # A game of dice can have a buddy, and never loads the cards.
        from core.steps.cards import held_cards

        for card, holder, power in held_cards(game.play):
            if holder == person and power == "shield":
                cards.append(card)
    return cards
