"""What is entered out of turn: slips, held cards, and outcomes that were settled aloud."""

from engine import steps
from engine.play import DECK, DISCARDED, IN_PILE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from engine.session import Session

# Roles that others can slip against.
_SLIPS = ("madman", "king", "question", "thumb")


def calls(session: "Session") -> "list[str]":
    """What can be called just now: the game's own, and a slip against each role that is held."""
    game = session.game
    present = game.table.present
    held = [role for role in _SLIPS if any(p in present for p in game.play.holders(role))]
    if game.play.rule and "king" not in held:
        held.append("king")  # the rule binds while its maker is away
    return held + list(game.CALLS)


def call(session: "Session", word: str) -> None:
    game: Any = session.game
    if word not in _SLIPS:
        _interrupt(session, game.call(word))
    elif word == "king":
        _interrupt(session, [steps.Race("slip_king")])
    else:
        holder = game.play.holders(word)[0]
        _interrupt(session, [steps.Race("slip_" + word, steps.ALL_BUT + holder)])


def settle(session: "Session", person: int, units: int) -> None:
    _interrupt(session, [steps.Drink("settled", person, units)])


def held_cards(session: "Session") -> "list[tuple[int, int, str]]":
    """Each held card, as (card, holder, power)."""
    play = session.play
    if "held" not in session.game.STATE:
        return []
    return [
        (card, play.pieces[card] - 1, steps.POWERS[play.powers[card % 13]])
        for card in range(DECK)
        if play.pieces[card] not in (IN_PILE, DISCARDED)
    ]


def use_card(session: "Session", card: int) -> None:
    play = session.play
    holder, power = play.pieces[card] - 1, steps.POWERS[play.powers[card % 13]]
    if power == "shield" and holder in session.prompt.shields:
        session.answer("shield")
        if session.prompt.ask == "shield":
            session.proceed(holder)
        return
    if power in ("camera", "nose"):
        step = steps.Race("use_" + power, steps.ALL_BUT + holder)
    else:
        step = steps.Show("card_used", holder)
    _interrupt(session, [step], card, DISCARDED)


def give_card(session: "Session", card: int, person: int) -> None:
    _interrupt(session, [steps.Show("card_given", person)], card, person + 1)


def _interrupt(
    session: "Session", aside: "list[steps.Step]", card: "int | None" = None, place: int = 0
) -> None:
    session.remember()
    play = session.play
    # One aside at a time, so that the waiting steps always fit in a save.
    while steps.Back() in play.steps:
        session.proceed()
    if card is not None:
        play.pieces[card] = place
    play.steps = aside + [steps.Back()] + play.steps
    session.advance()
