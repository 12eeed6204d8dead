"""A game of prompts: each player in turn draws one and reads it out. None comes twice.

The pile is `slots` places in a shuffled order. A game goes once round them, from wherever the last
game with this pile stopped. A slot of a built-in pile is one card. One of an owner's list is a
stretch of its file, in which any number of cards may begin.
"""

from micropython import const

from core import shuffle
from core.game import Game, Step
from core.people import ACTOR
from core.state import Number
from core.steps.prompts import Deal, Read
from core.steps.talk import Ask, Over, Show, Spin

MOST_SLOTS = 4096
_MOST_TRIES = const(100)  # A search stops after so many empty slots, long before the watchdog.
_SHUFFLES = const(16)  # A slot and the number of its shuffle must fit in two bytes together.


class PromptGame(Game):
    WORD = ""  # The word of the step that shows a card.
    COUNTS_DOWN = False
    slots = 0

    shuffles = Number()
    first_high = Number()  # These two bytes are the place at which this game began.
    first_low = Number()
    passed_high = Number()  # These two count the slots that it has passed since.
    passed_low = Number()
    taken = Number()  # This many cards have been dealt from the slot that is next.

    @property
    def _list(self) -> int:
        return shuffle.list_for(self.play.game ^ self.play.edition)

    @property
    def _passed(self) -> int:
        return self.passed_high << 8 | self.passed_low

    @property
    def _place(self) -> int:
        return ((self.first_high << 8 | self.first_low) + self._passed) % self.slots

    def cards_in(self, slot: int) -> "list[int]":
        return [slot]

    def show(self, card: int) -> "Step":
        return Read(self.WORD, card.to_bytes(3, "little"))

    def leads_on(self, word: str, card: int) -> bool:
        """Whether anything follows the reading of this card. What follows here is a question."""
        return self.table.asks

    def start(self) -> "list[Step]":
        self.shuffles, first = divmod(shuffle.place_in(self.table, self._list), MOST_SLOTS)
        self.first_high, self.first_low = divmod(first, 256)
        return [Spin(), Show("starts", ACTOR)]

    def throws_next(self) -> bool:
        return self._passed < self.slots

    def go(self) -> "list[Step]":
        return [Deal() if self.throws_next() else Ask("again")]

    def dealt(self) -> "list[Step]":
        shuffle.ensure_key(self)
        cards = self._seek()
        if not cards and self.throws_next():  # The file is nearly all comments.
            return [Show(self.WORD, ACTOR), Deal()]
        if not cards:
            return [Ask("again")]
        self.taken += 1
        self._seek()  # Look ahead, so that the hint for GO knows when the pile has run out.
        self._note_progress()
        self.pass_turn()
        return [self.show(cards[0])]

    def _seek(self) -> "list[int]":
        """Move on to a slot that has cards left, and give those. A long search stops short."""
        key = shuffle.key_of(self.table, self._list) + self.shuffles * 7919
        for _ in range(min(_MOST_TRIES, self.slots - self._passed)):
            cards = self.cards_in(shuffle.item_at(key, self.slots, self._place))[self.taken :]
            if cards:
                return cards
            self.taken = 0
            self.passed_high, self.passed_low = divmod(self._passed + 1, 256)
        return []

    def _note_progress(self) -> None:
        """Note where the next game starts. A card that was undone has still been seen."""
        table = self.table
        if self.play.counter > table.counted:
            table.counted = self.play.counter
            place = self.shuffles * MOST_SLOTS + (self._place + bool(self.taken)) % self.slots
            fresh = (self.shuffles + 1) % _SHUFFLES * MOST_SLOTS
            shuffle.move_to(table, self._list, place if self.throws_next() else fresh)

    def offer(self, step: Ask) -> "tuple[list[str], str]":
        return ["end", "reshuffle"], "end"

    def answered(self, step: Ask, choice: str) -> "list[Step]":
        if choice == "end":
            return [Over("over")]
        self.shuffles = (self.shuffles + 1) % _SHUFFLES
        self.first_high = self.first_low = self.passed_high = self.passed_low = 0
        return [Show("reshuffled")]

    def turn_has_passed(self) -> bool:
        return self.play.turn != self.play.actor
