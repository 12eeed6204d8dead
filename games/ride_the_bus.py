"""Ride the Bus. Four guesses each, and whoever was wrong most often calls higher or lower."""

from micropython import const

from core.game import Game, Step, take
from core.people import ACTOR
from core.play import CARD, DECK, DISCARDED, IN_PILE, rank_of
from core.state import ByPerson, Number
from core.steps.cards import Draw, cards_at
from core.steps.drinks import Drink
from core.steps.gifts import HandOut
from core.steps.talk import Ask, Over, Seal, Show, Spin
from core.table import MOST_SEATS

_ROUNDS = const(("bus_colour", "bus_higher", "bus_inside", "bus_suit"))
_CHOICES = {
    "bus_colour": ("red", "black"),
    "bus_higher": ("higher", "lower"),
    "bus_inside": ("inside", "outside"),
    "bus_suit": ("spades", "hearts", "diamonds", "clubs"),
    "bus_ride": ("higher", "lower"),
}
_RIDE = const(5)  # right calls in a row end the ride, and so do this many wrong ones


def _height(card: int) -> int:
    """Aces are high."""
    return (card - 1) % 13


def _answer(question: str, cards: "list[int]", card: int) -> str:
    """The right guess. There is none for a rank that equals one of those shown."""
    if question == "bus_suit":
        return _CHOICES[question][card // 13]
    if question == "bus_colour":
        return "red" if card // 13 in (1, 2) else "black"
    height, heights = _height(card), [_height(each) for each in cards]
    if height in heights:
        return ""
    if question == "bus_inside":
        return "inside" if min(heights) < height < max(heights) else "outside"
    return "higher" if height > heights[0] else "lower"


class RideTheBus(Game):
    """A player's open cards are held by them, so their number says which round they are in."""

    STATE = ("turn", "held", "cards_left", "tally")

    guess = Number()  # its place among the choices
    rider = Number()  # plus one, so that 0 is nobody yet
    streak = Number()
    wrong_calls = Number()
    losses = ByPerson()  # wrong guesses

    def facts(self) -> "dict[str, object]":
        hands: list[list[str]] = [[] for _ in range(MOST_SEATS)]
        for rank in range(1, 14):  # from low to high
            for card in range(rank % 13, DECK, 13):
                if IN_PILE < self.play.pieces[card] <= MOST_SEATS:
                    hands[self.play.pieces[card] - 1].append(rank_of(card) + "SHDC"[card // 13])
        return {
            "open_cards": hands,
            "losses": list(self.losses),
            "riding": bool(self.rider),
            "streak": self.streak,
            "wrong_calls": self.wrong_calls,
        }

    def start(self) -> "list[Step]":
        return [Spin(), Show("starts", ACTOR)]

    def throws_next(self) -> bool:
        """GO draws the rider, and the ride's first card. Any other card waits for a guess."""
        if self.rider:
            return not cards_at(self.play, self.rider)
        return not self._due()

    def go(self) -> "list[Step]":
        if self.wrong_calls == _RIDE:  # The card that ended the ride has been up until now.
            return [Over("bus_over", self.rider - 1)]
        if not self.throws_next():
            return [Ask(self._question(), self.streak)]
        return self._draw() if self.rider else self.board()

    def offer(self, step: Ask) -> "tuple[tuple[str, ...], None]":
        return _CHOICES[step.word], None  # A guess is final, so a stray GO must not make it.

    def answered(self, step: Ask, choice: str) -> "list[Step]":
        self.guess = _CHOICES[step.word].index(choice)
        sealed: list[Step] = [Seal()]  # Undo would give the same card again.
        return sealed + self._draw()

    def drawn(self, card: int) -> "list[Step]":
        play, question = self.play, self._question()
        cards = cards_at(play, play.actor + 1)
        play.pieces[card] = play.actor + 1
        if self.rider and not cards:
            return [Ask(question, 0)]
        answer = _answer(question, cards, card)
        right = answer == _CHOICES[question][self.guess]
        drink = Drink("bus_wrong" if answer else "bus_equal")
        if self.rider:
            play.pieces[cards[0]] = DISCARDED
            return self._judge(right, drink)
        self.pass_turn()
        self._advance()
        if right:
            return [HandOut("bus_right")]
        self.losses[play.actor] += 1
        return [drink]

    def turn_has_passed(self) -> bool:
        return self.play.on_table == CARD and not self.rider

    def reseated(self, newcomer: "int | None") -> "list[Step]":
        """A newcomer catches up, a card a turn. The ride is over if its rider goes."""
        asked = [step for step in self.waiting if isinstance(step, Ask)]
        self.waiting = [step for step in self.waiting if step not in asked]
        if self.rider and self.rider - 1 not in self.table.present:
            return [Over("over")]
        if not self.rider:
            self._advance()
        if not asked or self.throws_next():
            return []
        self.play.actor = self.play.turn  # The question may be another's now, in another round.
        return self.go()

    def _question(self) -> str:
        held = cards_at(self.play, self.play.actor + 1)
        return "bus_ride" if self.rider else _ROUNDS[len(held)]

    def _due(self) -> "list[int]":
        """Those who have yet to guess, clockwise from whoever has the turn."""
        people = self.table.round_from(self.play.turn)
        return [p for p in people[-1:] + people[:-1] if list(self.play.pieces).count(p + 1) < 4]

    def _advance(self) -> None:
        """Skip those who have made all their guesses."""
        self.play.turn = (self._due() + [self.play.turn])[0]

    def _draw(self) -> "list[Step]":
        if not cards_at(self.play, IN_PILE):
            for card in cards_at(self.play, DISCARDED):
                self.play.pieces[card] = IN_PILE
        return [Draw()]

    def board(self) -> "list[Step]":
        """Everyone's cards are put away, and the ride goes on with the rest of the pile."""
        play, present = self.play, self.table.present
        most = max([self.losses[person] for person in present])
        play.counter += 1
        rider = take(self, [p for p in present if self.losses[p] == most])[0]
        self.rider, play.turn, play.actor = rider + 1, rider, rider
        play.pieces = bytearray([place and DISCARDED for place in play.pieces])
        return [Show("bus_rider", rider)]

    def _judge(self, right: bool, drink: Step) -> "list[Step]":
        rider = self.rider - 1
        if right:
            self.streak += 1
            if self.streak < _RIDE:
                return [Ask("bus_ride", self.streak)]
            return [Show("bus_five", rider, stays=True), Over("bus_over", rider)]
        self.streak = 0
        self.wrong_calls += 1
        return [drink]


GAME = RideTheBus
