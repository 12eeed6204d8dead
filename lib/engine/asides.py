"""What is entered out of turn, a function for each."""

from core import asides
from core.actions import CALL, GIVE_CARD, SETTLE, SHIELD, USE_CARD

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.session import Session


def calls(session: "Session") -> "list[str]":
    return [action[1] for action, _ in asides.offers(session.core) if action[0] == CALL]


def call(session: "Session", word: str) -> None:
    session.through(asides.carry_out, CALL, word)


def settle(session: "Session", person: int, units: int) -> None:
    session.through(asides.carry_out, SETTLE, person, units)


def held_cards(session: "Session") -> "list[tuple[int, int, str]]":
    return session.play.record.held_cards()


def use_card(session: "Session", card: int) -> None:
    for held, holder, power in held_cards(session):
        if (held, power) == (card, SHIELD) and holder not in session.prompt.shields:
            return  # A shield needs a drink to cancel.
    session.through(asides.carry_out, USE_CARD, card)


def give_card(session: "Session", card: int, person: int) -> None:
    session.through(asides.carry_out, GIVE_CARD, card, person)
