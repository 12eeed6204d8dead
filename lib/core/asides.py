"""What is entered out of turn: slips, held cards, and outcomes that were settled aloud."""

from core.offers import SLIPS
from core.people import all_but
from core.play import DISCARDED, NO_CARD
from core.steps.contests import Loser
from core.steps.drinks import Drink
from core.steps.talk import Back, Show

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.actions import Action
    from core.game import Game, Runner, Step


def carry_out(engine: "Runner", action: "Action") -> None:
    game, verb = engine.game, action[0]
    engine.remember()
    card = action[1] if verb in ("use_card", "give_card") else NO_CARD
    for held, holder, power in game.play.held_cards():
        if (verb, card, power) == ("use_card", held, "shield"):
            engine.proceed(("shield", holder))
            return
    # A new aside replaces an open one, so that the waiting steps always fit in a save.
    if engine.aside:
        del game.waiting[: engine.aside]
        game.poured = []
    still_due: list[Step] = [drink for drink in game.poured if not drink.earlier]
    game.waiting = _steps_for(game, action) + [Back(card)] + still_due + game.waiting
    game.poured = []
    engine.advance()


def _steps_for(game: "Game", action: "Action") -> "list[Step]":
    play, verb = game.play, action[0]
    if verb == "settle":
        return [Drink("settled", action[1], action[2])]
    if verb == "call":
        word = action[1]
        if word not in SLIPS:
            return game.call(word)
        if word == "king":
            return [Loser("slip_king")]
        return [Loser("slip_" + word, all_but(play.holders(word)[0]))]
    card, holder, power = [held for held in play.held_cards() if held[0] == action[1]][0]
    if verb == "give_card":
        play.pieces[card] = action[2] + 1
        return [Show("card_given", action[2])]
    play.pieces[card] = DISCARDED
    if power in ("camera", "nose"):
        return [Loser("use_" + power, all_but(holder))]
    return [Show("card_used", holder)]
