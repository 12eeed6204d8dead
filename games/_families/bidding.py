"""Hidden hands, rising bids and a challenge: the round that Liar's Dice and Perudo share."""

from micropython import const

from core.game import FACES, Game, Step
from core.people import ACTOR, NOBODY, all_but
from core.play import NOTHING
from core.state import ByPerson, Number
from core.steps.drinks import Drink
from core.steps.hands import Peek, Reveal, Shake, count_of
from core.steps.luck import Spin, Throw
from core.steps.talk import Ask, Pick, Seal, Show, Sweep
from core.table import MOST_SEATS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from core.game import Choice

# These are the stages. Saves hold their numbers.
_OPENING = const(0)
_BETWEEN_ROUNDS = const(1)
IN_ROUND = const(2)
_CUPS_LIFTED = const(3)
_NOT_TIED = const(7)  # As an opening throw, this marks someone who is not in the tie.


class BiddingGame(Game):
    RESULTS = ("true_bid", "false_bid", "round_lost", "loser")

    stage = Number()
    ones_are_wild = Number()
    dice_in_round = Number()
    bidder = Number()
    quantity = Number()  # 0 before the first bid
    face = Number()
    challenger = Number()  # once the cups are lifted, if the box knows
    losses = ByPerson()  # lost rounds
    dice_held = ByPerson()  # in this round
    opening_throws = ByPerson()

    if TYPE_CHECKING:  # what each game provides

        def hand_size(self, person: int) -> int: ...

        def ones_start_wild(self) -> bool:
            """Whether ones are wild in the round that is about to begin."""

        def allows(self, quantity: int, face: int) -> bool:
            """Whether this may follow the standing bid."""

        def ending(self) -> "list[Step]":
            """The steps that end the game, or none while it goes on."""

    @property
    def has_hands(self) -> bool:
        """False when the players use their own dice and cups."""
        return self.option("cups") == "box"

    def facts(self) -> "dict[str, Any]":
        bid = (self.bidder, self.quantity, self.face) if self.quantity else None
        return {"bid": bid, "losses": list(self.losses)}

    def start(self) -> "list[Step]":
        if self.has_hands:
            return [Show("to_open")]
        self.stage = _BETWEEN_ROUNDS
        return [Spin(), Show("opener", ACTOR)]

    def throws_next(self) -> bool:
        return self.stage == _OPENING or self.has_hands and not self.ending()

    def go(self) -> "list[Step]":
        self.quantity = self.face = 0
        return [Throw()] if self.stage == _OPENING else self.ending() or self.deal()

    def thrown(self, dice: "list[int]") -> "list[Step]":
        self.opening_throws[self.play.actor] = dice[0]
        return [Show("opening", number=dice[0])] + self._advance()

    def _advance(self) -> "list[Step]":
        """Pass the turn to whoever has yet to throw. When all have, say who opens or who tied."""
        play, thrown = self.play, self.opening_throws
        people = self.table.round_from(play.turn)
        for person in [play.turn] + people:
            if not thrown[person]:
                play.turn = person
                return []
        throws = []
        for person in people:
            throws.append(thrown[person] % _NOT_TIED)
        highest = max(throws)
        play.turn = people[throws.index(highest)]
        if throws.count(highest) == 1:
            self.stage = _BETWEEN_ROUNDS
            return [Sweep(), Show("opener", play.turn)]
        for person in self.table.seated:
            tied = thrown[person] == (highest or _NOT_TIED)
            thrown[person] = 0 if tied else _NOT_TIED
        return [Sweep(), Show("tied", number=highest)]

    def deal(self) -> "list[Step]":
        play, self.dice_held = self.play, [0] * MOST_SEATS
        for person in self.table.present:
            self.dice_held[person] = self.hand_size(person)
        self.dice_in_round = sum(self.dice_held)
        self.stage, self.ones_are_wild = IN_ROUND, self.ones_start_wild()
        if not self.dice_held[play.turn]:
            self.pass_turn()
        play.actor = play.turn
        steps = self.cues()
        if self.has_hands:
            steps = [Shake(self.dice_held)] + steps + [Peek()]
        return steps + [Ask("action", allows_peek=self.has_hands)]

    def cues(self) -> "list[Step]":
        """What the table must know before the first bid."""
        return []

    def pass_turn(self) -> None:
        """Skip those who have no dice in this round."""
        for _ in self.table.present:
            super().pass_turn()
            if self.dice_held[self.play.turn] or not self.dice_in_round:
                return

    def candidates(self, step: Step) -> "tuple[list[int], list[int]]":
        is_open = self.stage != _CUPS_LIFTED or self.challenger == NOBODY
        people = []
        for person in self.people(step.who):
            if self.dice_held[person] and (is_open or person in (self.bidder, self.challenger)):
                people.append(person)
        return people, []

    def answer_has_gone(self, step: Step) -> bool:
        if self.stage == _CUPS_LIFTED and self.challenger != NOBODY:
            return len(self.candidates(step)[0]) < 2
        return self._dice_have_gone()

    def _dice_have_gone(self) -> bool:
        missing = self.dice_in_round
        for person in self.table.present:
            missing -= self.dice_held[person]
        return missing != 0

    def turn_has_passed(self) -> bool:
        return False  # The opening throw finds whoever has yet to throw.

    def faces(self, quantity: int) -> "list[int]":
        faces = []
        for face in FACES:
            if self.allows(quantity, face):
                faces.append(face)
        return faces

    def offer(self, step: Ask) -> "tuple[Sequence[Choice], Choice | None]":
        if step.word == "face":
            faces = self.faces(step.number)
            # The same face is preselected, or else the lowest that is not a one.
            return faces, self.face if self.face in faces else faces[1 in faces[:-1]]
        entered = self.option("bids") == "entered"
        most = self.dice_in_round if entered else 0
        if step.word == "quantity":
            quantities = []
            for quantity in range(1, most + 1):
                # Sixes are tried first, which spares most quantities a look at every face.
                if self.allows(quantity, 6) or self.faces(quantity):
                    quantities.append(quantity)
            # One more is preselected. To open, it is a little under what any face should show.
            expected = most // (3 if self.ones_are_wild else 6)
            likely = self.quantity + 1 if self.quantity else expected - expected // 4
            return quantities, max(quantities[0], min(likely, quantities[-1]))
        can_bid = any(map(self.faces, range(most, 0, -1)))
        actions = ["bid"] if can_bid else []
        if self.quantity or not entered:
            actions.append("challenge")
        # A challenge opens the hands for good, so one GO alone must never make it.
        return actions, "bid" if can_bid else None

    def final_choices(self, step: Step) -> "Sequence[Choice] | None":
        if step.word == "challenger":
            return self.table.present
        return ("challenge",) if step.word == "action" else None

    def answered(self, step: "Ask | Pick", choice: "Any") -> "list[Step]":
        if step.word == "action":
            return [Ask("quantity")] if choice == "bid" else self.challenge()
        if step.word == "quantity":
            return [Ask("face", number=choice)]
        if isinstance(step, Ask):
            self.bid(step.number, choice)
            return [Ask("action", allows_peek=self.has_hands)]
        if step.word == "challenger":
            return self._judge(choice)
        self.play.on_table = NOTHING
        if choice == NOBODY:
            self.stage, self.quantity, self.face = _BETWEEN_ROUNDS, 0, 0
            return [Show("round_void")]
        return self.lose("round_lost", choice)

    def bid(self, quantity: int, face: int) -> None:
        self.bidder, self.quantity, self.face = self.play.turn, quantity, face
        self.pass_turn()
        self.play.actor = self.play.turn

    def challenge(self) -> "list[Step]":
        if self.option("bids") == "entered":
            return [Pick("challenger", all_but(self.bidder))]
        self.stage, self.challenger = _CUPS_LIFTED, NOBODY
        question = Pick("loser")
        return [Reveal(bool(self.ones_are_wild)), question] if self.has_hands else [question]

    def _judge(self, challenger: int) -> "list[Step]":
        if not self.has_hands:
            self.stage, self.challenger = _CUPS_LIFTED, challenger
            self.play.actor = challenger
            return [Seal(), Pick("loser")]
        wild_ones = bool(self.ones_are_wild)
        if count_of(self, self.face, wild_ones) >= self.quantity:
            return [Reveal(wild_ones)] + self.lose("true_bid", challenger)
        return [Reveal(wild_ones)] + self.lose("false_bid", self.bidder)

    def lose(self, word: str, loser: int) -> "list[Step]":
        stake = int(self.option("stake"))
        self.losses[loser] += 1
        self.play.turn, self.stage = loser, _BETWEEN_ROUNDS
        return [Drink(word, loser, stake) if stake else Show(word, loser)]

    def spoils_round(self) -> bool:
        """A round is called off if some of the dice that were bid on have gone."""
        if self.stage != IN_ROUND or not self._dice_have_gone():
            return False
        self.stage, self.quantity, self.face = _BETWEEN_ROUNDS, 0, 0
        return True

    def reseated(self, newcomer: "int | None") -> "list[Step]":
        if self.bidder not in self.table.seated:
            self.bidder = NOBODY
        if self.stage != _OPENING:
            return []
        if newcomer is not None and _NOT_TIED in self.opening_throws:
            self.opening_throws[newcomer] = _NOT_TIED
        return [] if self.short_of_players else self._advance()
