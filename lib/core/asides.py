"""What is entered out of turn: slips, held cards, and outcomes that were settled aloud."""

from core.people import all_but
from core.play import DISCARDED, NO_CARD
from core.steps.contests import Loser
from core.steps.drinks import Drink
from core.steps.talk import Back, Show

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.actions import Action, Offers
    from core.game import Game, Runner, Step

MOST_SETTLED = 6  # A double six hands out this many units.
_SLIPS = ("madman", "king", "question", "thumb")  # roles that others can slip against


def offers(engine: "Runner", asked: "Action") -> "Offers":
    game = engine.game
    if "tally" not in game.STATE or game.short_of_players:
        return
    present = game.table.present
    for word in _slips(game) + list(game.calls()):
        yield ("call", word), present
    for person in present:
        for units in range(1, MOST_SETTLED + 1):
            yield ("settle", person, units), ()
    for card, holder, power in game.play.held_cards():
        if holder in present:
            if power != "shield" or holder in engine.prompt.shields:
                yield ("use_card", card), (holder,)
            for person in present:
                if person != holder:
                    yield ("give_card", card, person), (holder,)


def _slips(game: "Game") -> "list[str]":
    present = game.table.present
    held = [role for role in _SLIPS if any(p in present for p in game.play.holders(role))]
    if game.play.rule and "king" not in held:
        held.append("king")  # The rule binds even while its maker is away.
    return held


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
        if word not in _SLIPS:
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
