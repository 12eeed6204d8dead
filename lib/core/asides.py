"""What is entered out of turn: slips, held cards, and outcomes that were settled aloud."""

from core.offers import SLIPS
from core.people import NOBODY, all_but
from core.play import CARD, DISCARDED, NO_CARD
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
    holder, power = NOBODY, ""
    for held in engine.view.held:
        if held[0] == card:
            _, holder, power = held
    if verb == "use_card" and power == "shield":
        engine.proceed(("shield", holder))
        return
    # A new aside replaces an open one, so that the waiting steps always fit in a save.
    if engine.aside:
        del game.waiting[: engine.aside]
        game.poured = []
    # The cue that says who keeps this card would no longer be true when play goes on.
    is_drawn = game.play.on_table == CARD and game.play.faces[0] == card
    cue = game.waiting[0] if game.waiting else None
    if is_drawn and isinstance(cue, Show) and game.people(cue.who) == [holder]:
        game.waiting.pop(0)
    steps = _steps_for(game, action, holder, power) + [Back(card)]
    for drink in game.poured:
        if not drink.earlier:  # It is still due.
            steps.append(drink)
    game.poured, game.waiting = [], steps + game.waiting
    engine.advance()


def _steps_for(game: "Game", action: "Action", holder: int, power: str) -> "list[Step]":
    """`holder` and `power` are those of the card, if the action names one."""
    play, verb = game.play, action[0]
    if verb == "settle":
        return [Drink("settled", action[1], action[2])]
    if verb == "call" and action[1] not in SLIPS:
        return game.call(action[1])
    if verb == "give_card":
        play.pieces[action[1]] = action[2] + 1
        return [Show("card_given", action[2])]
    if verb == "use_card":
        play.pieces[action[1]] = DISCARDED
        if power not in ("camera", "nose"):
            return [Show("card_used", holder)]
    from core.steps.contests import Loser  # It stays for the game, which may have no other use.

    if verb == "use_card":
        return [Loser("use_" + power, all_but(holder))]
    if action[1] == "king":
        return [Loser("slip_king")]
    return [Loser("slip_" + action[1], all_but(play.holders(action[1])[0]))]
