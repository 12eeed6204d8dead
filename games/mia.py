"""Mia, or Meier. One hidden throw of two dice goes round, with a claim that must always rise.

21 is highest, then the doubles, then the rest, read with the higher die first. The next player
throws anew, passes the dice on unseen, or lifts the cup. Whoever was wrong drinks and loses a life.
"""

from engine.game import Game
from engine.play import HAND
from engine.steps import (
    ACTOR,
    NOBODY,
    Ask,
    Drink,
    Over,
    Peek,
    Reveal,
    Seal,
    Shake,
    Show,
    Spin,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.game import Choice
    from engine.steps import Step

MIA = 21
RANKING = (31, 32, 41, 42, 43, 51, 52, 53, 54, 61, 62, 63, 64, 65, 11, 22, 33, 44, 55, 66, MIA)
BETWEEN_ROUNDS, IN_ROUND = range(2)


class Mia(Game):
    """`score` is the lives lost, and `bid` is who claimed and then the two dice of the claim."""

    OPTIONS = (("losses", (3, 1, 2, 4, 5)),)
    STATE = ("turn", "claim", "losses", "tally")

    @property
    def claim(self) -> int:
        return 10 * self.play.bid[1] + self.play.bid[2]

    def start(self) -> "list[Step]":
        return [Spin(), Show("starts", ACTOR)]

    def go(self) -> "list[Step]":
        play = self.play
        for person in self.table.seated:
            if play.score[person] == self.option("losses"):
                return [Over("lost", person)]
        play.phase, play.bid = IN_ROUND, [0, 0, 0]
        return self._throw()

    def _throw(self) -> "list[Step]":
        play = self.play
        play.marks = [2 * (person == play.turn) for person in range(len(play.marks))]
        return [Shake(), Peek("peek", play.turn, NOBODY), Ask("claim")]

    def offer(self, step: "Step") -> "tuple[list[Choice], Choice]":
        choices: list[Choice] = ["throw", "pass_on", "challenge"]
        if step.word == "claim":
            choices = list(RANKING[RANKING.index(self.claim) + 1 :] if self.claim else RANKING)
        elif self.claim == MIA:
            choices = ["challenge", "give_up"]
        return choices, choices[0]

    def answered(self, step: "Step", choice: "Choice") -> "list[Step]":
        play = self.play
        if step.word == "claim":
            play.bid = [play.turn, int(choice) // 10, int(choice) % 10]
            self.pass_turn()
            play.actor = play.turn
            return [Ask("action")]
        if choice == "throw":
            # With the new dice seen, it is too late to go back and doubt the old ones.
            return [Seal()] + self._throw()
        if choice == "give_up":
            return self._lose("gave_up", play.turn, 1)
        claimer = play.bid[0]
        low, high = sorted(play.hand(claimer))
        if choice == "pass_on":
            dice = play.hand(claimer)
            play.pieces = [0] * len(play.pieces)
            play.pieces[play.turn * HAND : play.turn * HAND + 2] = dice
            return [Ask("claim")]
        stake = 2 if self.claim == MIA else 1
        if RANKING.index(10 * high + low) >= RANKING.index(self.claim):
            return [Reveal(amount=0)] + self._lose("true_bid", play.turn, stake)
        return [Reveal(amount=0)] + self._lose("false_bid", claimer, stake)

    def _lose(self, word: str, loser: int, stake: int) -> "list[Step]":
        play = self.play
        play.score[loser] += 1
        play.turn, play.phase = loser, BETWEEN_ROUNDS
        return [Drink(word, loser, stake)]

    def reseated(self, newcomer: "int | None") -> "list[Step] | None":
        play = self.play
        if play.phase == BETWEEN_ROUNDS:
            return None
        answering = play.steps[-1].word == "action"
        holder = play.bid[0] if answering else play.turn
        cup_is_here = holder in self.table.present and play.hand(holder)
        if not cup_is_here or answering and holder == play.turn:
            play.phase, play.bid = BETWEEN_ROUNDS, [0, 0, 0]
            return [Show("round_void")]
        return None


GAME = Mia
