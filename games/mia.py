"""Mia, or Meier. One hidden throw of two dice goes round, with a claim that must always rise.

21 is highest, then the doubles, then the rest, read with the higher die first. The next player
throws anew, passes the dice on unseen, or lifts the cup. Whoever was wrong drinks and loses a life.
"""

from micropython import const

from core.game import Game, Step
from core.people import ACTOR, NOBODY
from core.play import NOTHING
from core.state import ByPerson, Number
from core.steps.drinks import Drink
from core.steps.hands import Peek, Reveal, Shake
from core.steps.talk import Ask, Over, Pick, Seal, Show, Spin
from core.table import MOST_SEATS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from core.game import Choice

_MIA = const(21)
_RANKING = const(
    (31, 32, 41, 42, 43, 51, 52, 53, 54, 61, 62, 63, 64, 65, 11, 22, 33, 44, 55, 66, _MIA)
)
# These are the stages. Saves hold their numbers.
_BETWEEN_ROUNDS = const(0)
_CLAIMING = const(1)
_ANSWERING = const(2)
_CUP_LIFTED = const(3)


class Mia(Game):
    OPTIONS = (
        ("losses", (3, 1, 2, 4, 5)),
        ("claims", ("entered", "spoken")),
        ("cups", ("box", "real")),
    )
    RESULTS = ("true_bid", "false_bid", "gave_up", "round_lost")

    stage = Number()
    claimer = Number()
    claim = Number()  # 0 before the first, and for any that is spoken
    passed_on = Number()  # true if the dice were passed on unseen
    stake = Number()  # of a spoken challenge
    challenger = Number()  # likewise
    losses = ByPerson()

    def facts(self) -> "dict[str, Any]":
        claim = (self.claimer, self.claim) if self.claim else None
        return {"claim": claim, "losses": list(self.losses)}

    def start(self) -> "list[Step]":
        return [Spin(), Show("starts", ACTOR)]

    def loser(self) -> "int | None":
        out = [p for p in self.table.seated if self.losses[p] == self.option("losses")]
        return out[0] if out else None

    def throws_next(self) -> bool:
        return self.loser() is None and self.option("cups") == "box"

    def hand_seen_by(self, person: int) -> "list[int]":
        return [] if self.passed_on else super().hand_seen_by(person)

    def go(self) -> "list[Step]":
        self.claim, loser = 0, self.loser()
        if loser is not None:
            return [Over("lost", loser)]
        if self.option("cups") == "box":
            return self.throw()
        self.stage = _CUP_LIFTED
        return [Ask("real_cup")]  # The round is the table's own, until someone has lost it.

    def throw(self) -> "list[Step]":
        self.stage, self.passed_on = _CLAIMING, False
        dice = [2 * (person == self.play.turn) for person in range(MOST_SEATS)]
        return [Shake(dice), Peek(), self._question()]

    def _question(self) -> Step:
        word = "claim" if self.option("claims") == "entered" else "say_claim"
        return Ask(word, allows_peek=not self.passed_on)

    def offer(self, step: Ask) -> "tuple[Sequence[Choice], Choice | None]":
        if step.word == "claim":
            claims = list(_RANKING[_RANKING.index(self.claim) + 1 :] if self.claim else _RANKING)
            return claims, claims[0]
        if step.word == "say_claim":
            return ["said"], "said"
        if step.word == "real_cup":
            return ["round_over", "doubt_mia"], "round_over"
        # Undo cannot take back a new throw or a challenge, so nothing is preselected.
        if self.claim == _MIA:
            return ["give_up", "challenge"], None
        if self.claim:
            return ["throw", "pass_on", "challenge"], None
        return ["throw", "pass_on", "give_up", "doubt_mia", "challenge"], None

    def final_choices(self, step: Step) -> "Sequence[Choice] | None":
        return ("throw", "challenge", "doubt_mia") if step.word == "action" else None

    def answered(self, step: "Ask | Pick", choice: "Any") -> "list[Step]":
        play = self.play
        if isinstance(step, Pick):
            play.on_table, self.stage = NOTHING, _BETWEEN_ROUNDS
            if choice == NOBODY:
                return [Show("round_void")]
            return self.lose("round_lost", choice, self.stake)
        if step.word in ("claim", "say_claim"):
            self.stage, self.claimer = _ANSWERING, play.turn
            self.claim = 0 if choice == "said" else choice
            self.pass_turn()
            play.actor = play.turn
            return [Ask("action")]
        if choice == "throw":
            # With the new dice seen, it is too late to go back and doubt the old ones.
            return [Seal()] + self.throw()
        if choice == "give_up":
            return self.lose("gave_up", play.turn, 1)
        if choice == "pass_on":
            play.set_hand(play.turn, play.hand(self.claimer))
            play.set_hand(self.claimer, ())
            self.stage, self.passed_on = _CLAIMING, True
            return [self._question()]
        if self.claim:
            return [Reveal()] + self._judge()
        self.stage, self.stake = _CUP_LIFTED, 2 if choice == "doubt_mia" else 1
        self.challenger = play.turn
        return [Pick("mia_loser")] if step.word == "real_cup" else [Reveal(), Pick("mia_loser")]

    def candidates(self, step: Step) -> "tuple[list[int], list[int]]":
        """Who can have lost. With a real cup, the box does not know how far it got."""
        people, pair = self.table.present, (self.claimer, self.challenger)
        return people if self.option("cups") == "real" else [p for p in people if p in pair], []

    def answer_has_gone(self, step: Step) -> bool:
        return len(self.candidates(step)[0]) < 2

    def _judge(self) -> "list[Step]":
        low, high = sorted(self.play.hand(self.claimer))
        stake = 2 if self.claim == _MIA else 1
        if _RANKING.index(10 * high + low) >= _RANKING.index(self.claim):
            return self.lose("true_bid", self.play.turn, stake)
        return self.lose("false_bid", self.claimer, stake)

    def lose(self, word: str, loser: int, stake: int) -> "list[Step]":
        self.losses[loser] += 1
        self.play.turn, self.stage = loser, _BETWEEN_ROUNDS
        return [Drink(word, loser, stake)]

    def spoils_round(self) -> bool:
        """A round is called off if the cup has gone, or is back with whoever made the claim."""
        turn, answering = self.play.turn, self.stage == _ANSWERING
        holder = self.claimer if answering else turn
        cup_is_here = holder in self.table.present and self.play.hand(holder)
        if self.stage not in (_CLAIMING, _ANSWERING):
            return False
        if cup_is_here and not (answering and holder == turn):
            return False
        self.stage, self.claim = _BETWEEN_ROUNDS, 0
        return True

    def reseated(self, newcomer: "int | None") -> "list[Step]":
        if self.claimer not in self.table.seated:
            self.claimer = NOBODY
        if self.challenger not in self.table.seated:
            self.challenger = NOBODY
        return []


GAME = Mia
