"""Hidden hands, rising bids and a challenge: the round that Liar's Dice and Perudo share."""

from engine.game import Game
from engine.play import NOTHING
from engine.steps import (
    ACTOR_AND,
    ALL_BUT,
    NOBODY,
    Ask,
    Back,
    Drink,
    Peek,
    Pick,
    Reveal,
    Seal,
    Shake,
    Show,
    Throw,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.game import Choice
    from engine.steps import Step

OPENING, BETWEEN_ROUNDS, ONES_WILD, ONES_PLAIN = range(4)
FACES = (1, 2, 3, 4, 5, 6)
_OUT_OF_THE_DRAW = 7


class BiddingGame(Game):
    """`score` is the rounds lost, `marks` each player's dice this round, and `count` their sum.

    `bid` is the bidder, the quantity (0 before the first bid) and the face.
    """

    STATE: "tuple[str, ...]" = ("turn", "bid", "losses", "tally")

    @property
    def has_hands(self) -> bool:
        """False when the players use their own dice and cups."""
        return True

    def hand_size(self, person: int) -> int:
        raise NotImplementedError

    def ones_wild(self) -> bool:
        """In the round that is about to begin."""
        raise NotImplementedError

    def allows(self, quantity: int, face: int) -> bool:
        """Whether this may follow the standing bid."""
        raise NotImplementedError

    def ending(self) -> "list[Step]":
        """The steps that end the game, or none while it goes on."""
        raise NotImplementedError

    def start(self) -> "list[Step]":
        return [Show("to_open")]

    def go(self) -> "list[Step]":
        return [Throw()] if self.play.phase == OPENING else self.ending() or self.new_round()

    def thrown(self, dice: "list[int]") -> "list[Step]":
        self.play.marks[self.play.actor] = dice[0]
        return self._find_opener() or [Show("opening")]

    def _find_opener(self) -> "list[Step]":
        """Here `marks` is each player's throw. Nothing is returned while some have yet to throw."""
        play, people = self.play, self.table.round_from(self.play.turn)
        waiting = [person for person in people if not play.marks[person]]
        if waiting:
            play.turn = play.turn if play.turn in waiting else waiting[0]
            return []
        throws = [play.marks[person] % _OUT_OF_THE_DRAW for person in people]
        tied = [person for person in people if play.marks[person] % _OUT_OF_THE_DRAW == max(throws)]
        play.turn = tied[0]
        if len(tied) == 1:
            play.phase = BETWEEN_ROUNDS
            return [Show("opener", play.turn)]
        for person in self.table.seated:
            play.marks[person] = 0 if person in tied else _OUT_OF_THE_DRAW
        return [Show("tied")]

    def new_round(self) -> "list[Step]":
        play, present = self.play, self.table.present
        play.marks = [self.hand_size(p) if p in present else 0 for p in range(len(play.marks))]
        play.count, play.bid = sum(play.marks), [0, 0, 0]
        play.phase = ONES_WILD if self.ones_wild() else ONES_PLAIN
        if not play.marks[play.turn]:
            self.pass_turn()
        play.actor = play.turn
        peeks = [Shake(), Peek("peek", play.turn, play.turn)] if self.has_hands else []
        return peeks + [Ask("action")]

    def pass_turn(self) -> None:
        play = self.play
        people = self.table.round_from(play.turn)
        play.turn = ([p for p in people if play.marks[p] or play.phase == OPENING] or people)[0]

    def candidates(self, step: "Step") -> "tuple[list[int], list[int]]":
        return [person for person in self.people(step.who) if self.play.marks[person]], []

    def _faces_for(self, quantity: int) -> "list[int]":
        return [face for face in FACES if self.allows(quantity, face)]

    def offer(self, step: "Step") -> "tuple[list[Choice], Choice]":
        _, last_quantity, last_face = self.play.bid
        if step.word == "face":
            faces = self._faces_for(step.amount)
            likeliest = [face for face in (last_face, 2, 3, 4, 5, 6, 1) if face in faces]
            return list(faces), likeliest[0]
        entered = self.option("bids") == "entered"
        quantities = [n for n in range(1, self.play.count + 1) if entered and self._faces_for(n)]
        if step.word == "quantity":
            higher = [quantity for quantity in quantities if quantity > last_quantity]
            return list(quantities), (higher or quantities[-1:])[0]
        actions: list[Choice] = ["bid"] if quantities else []
        if last_quantity or not entered:
            actions.append("challenge")
        return actions + (["peek"] if self.has_hands else []), actions[0]

    def answered(self, step: "Step", choice: "Choice") -> "list[Step]":
        play = self.play
        if step.word == "action":
            if choice == "bid":
                return [Ask("quantity")]
            return [Pick("peeker")] if choice == "peek" else self.challenge()
        number = int(choice)
        if step.word == "peeker":
            return [Peek("peek", number, NOBODY), Ask("action")]
        if step.word == "quantity":
            return [Ask("face", amount=number)]
        if step.word == "face":
            self.place_bid(step.amount, number)
            return [Ask("action")]
        if step.word == "loser":
            play.view = NOTHING
            return self.lose("round_lost", number)
        bidder, quantity, face = play.bid
        if not self.has_hands:
            play.actor = number
            return [Seal(), Pick("loser", ACTOR_AND + bidder)]  # the real cups are lifted now
        wilds = play.pieces.count(1) if play.phase == ONES_WILD and face != 1 else 0
        if play.pieces.count(face) + wilds >= quantity:
            return self.reveal() + self.lose("true_bid", number)
        return self.reveal() + self.lose("false_bid", bidder)

    def place_bid(self, quantity: int, face: int) -> None:
        play = self.play
        play.bid = [play.turn, quantity, face]
        self.pass_turn()
        play.actor = play.turn

    def challenge(self) -> "list[Step]":
        if self.option("bids") == "entered":
            return [Pick("challenger", ALL_BUT + self.play.bid[0])]
        return self.reveal() + [Pick("loser")]

    def reveal(self) -> "list[Step]":
        return [Reveal(amount=int(self.play.phase == ONES_WILD))] if self.has_hands else []

    def lose(self, word: str, loser: int) -> "list[Step]":
        play, stake = self.play, int(self.option("stake"))
        play.score[loser] += 1
        play.turn, play.phase = loser, BETWEEN_ROUNDS
        return [Drink(word, loser, stake) if stake else Show(word, loser)]

    def reseated(self, newcomer: "int | None") -> None:
        play = self.play
        if play.phase == OPENING:
            if newcomer is not None and _OUT_OF_THE_DRAW in play.marks:
                play.marks[newcomer] = _OUT_OF_THE_DRAW
            if not self.short_of_players:
                play.steps += self._find_opener()
        elif play.phase != BETWEEN_ROUNDS:
            # The bids were made on dice that are no longer all there.
            if sum(play.marks[person] for person in self.table.present) != play.count:
                play.phase, play.bid = BETWEEN_ROUNDS, [0, 0, 0]
                while play.steps and play.steps[-1].kind is not Back:  # an aside is kept
                    play.steps.pop()
                play.steps.append(Show("round_void"))
