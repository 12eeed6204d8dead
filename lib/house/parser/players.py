"""Finds the players whom a rule names: anyone after an @, and those of RONDA_NAMES without one."""

from micropython import const

from house.parser import PhraseError
from house.parser.phrases import words_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from house.deck import Deck

_MOST_PLAYERS = const(12)


def scan(text: str, deck: "Deck") -> None:
    """Adds them to the deck's. A bare word may be anything, so it must be a name that is known."""
    for mark in (",", ";", ".", "!"):
        text = text.replace(mark + " ", " ").rstrip(mark)
    names = [word[1:] for word in text.split() if word.startswith("@") and word[1:]]
    for name in deck.typed_names:
        if words_of(name) and _spaced(name) in _spaced(text):
            names.append(name)
    for name in names:
        if name not in deck.players:
            if len(deck.players) == _MOST_PLAYERS:
                raise PhraseError("step", name)
            deck.players += (name,)


def _spaced(text: str) -> str:
    return " " + " ".join(words_of(text)) + " "
