"""Drawing a card, and the steps that need one."""

from core.game import Step, take
from core.people import ACTOR, POWERS
from core.play import CARD, DECK, DISCARDED, IN_PILE
from core.prompt import Prompt
from core.steps.drinks import Drink
from core.steps.talk import AboutPeople, announce

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.game import Game, Outcome
    from core.play import Play


def cards_at(play: "Play", place: int) -> "list[int]":
    cards = []
    for card in range(play.cards):
        if play.pieces[card] == place:
            cards.append(card)
    return cards


def held_cards(play: "Play") -> "list[tuple[int, int, str]]":
    """Each card that is held for its power, as (card, holder, power)."""
    held = []
    for card in range(play.cards) if any(play.powers) else ():
        place = play.pieces[card]
        if IN_PILE < place < DISCARDED:
            power = play.powers[card % 13 if card < DECK else 13]
            held.append((card, place - 1, POWERS[power - 1]))
    return held


class Draw(Step):
    """A card comes off the pile."""

    CODE = 0x50
    ARGUMENTS = ""

    def reach(self, game: "Game") -> "Outcome":
        play = game.play
        play.counter += 1
        card = take(game, cards_at(play, IN_PILE))[0]
        play.on_table, play.faces[0], play.pieces[card] = CARD, card, DISCARDED
        return game.drawn(card)


class Hold(AboutPeople):
    """`who` keeps the drawn card, which has one of the POWERS."""

    CODE = 0x51
    ARGUMENTS = "power who word"
    ACTORS_OWN = True

    def __init__(self, power: str, who: int = ACTOR, word: str = "") -> None:
        self.power, self.who, self.word = power, who, word or power

    def reach(self, game: "Game") -> "Outcome":
        play, card = game.play, game.play.faces[0]
        for person in game.people(self.who):
            play.pieces[card] = person + 1
            play.powers[card % 13 if card < DECK else 13] = POWERS.index(self.power) + 1
        return announce(game, self)


class Cup(AboutPeople):
    """`who` drinks if the drawn card is the last of its rank."""

    CODE = 0x52

    who = ACTOR
    units = 1

    def reach(self, game: "Game") -> "Outcome":
        play = game.play
        left = list(play.pieces)[play.faces[0] % 13 : DECK : 13].count(IN_PILE)
        if not left:
            return [Drink("full_cup", self.who, self.units)]
        return Prompt("show", self.word, lit=game.people(self.who), stays=True, place=(4 - left, 4))
