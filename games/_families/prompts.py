"""A game of prompts: each player in turn draws one and reads it out. None comes twice.

A pile is a row of slots in a shuffled order. A game goes once round them, from wherever the last
game with this pile stopped. A slot of a built-in pile is one card. One of an owner's list is a
stretch of its file, in which any number of cards may begin. The sections that are switched on make
one pile together or, if they rise, one pile each.
"""

from micropython import const

from core import shuffle
from core.game import Game, Step, take
from core.people import ACTOR
from core.state import Number
from core.steps.prompts import Deal, Read
from core.steps.talk import Ask, Over, Show, Spin

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from core.options import Options
    from core.prompt import Prompt

    Section = tuple[int, int, int]  # where it starts, where it ends, and how many cards it has

_MOST_SLOTS = const(4096)
_MOST_TRIES = const(100)  # A search stops after so many empty slots, long before the watchdog.
_SHUFFLES = const(16)  # A slot and the number of its shuffle must fit in two bytes together.
_OPENING_STREAM = const(254)  # No other use of chance has this one.
_OPTION_BITS = const(3)  # Above the options, each section has a bit that switches it off.
_MOST_DEALT = const(255)


class PromptGame(Game):
    OPTIONS: "Options" = (("cards", ("all", 20, 40, 80)),)
    WORD = ""  # The word of the step that shows a card.
    slots = 0
    first, width = 0, 1  # The first slot begins at this card, and each covers so many numbers.
    sections: "Sequence[Section]" = ()
    is_rising = False

    shuffles = Number()
    first_high = Number()  # These two bytes are the place at which this game began.
    first_low = Number()
    passed_high = Number()  # These two count the slots that it has passed since.
    passed_low = Number()
    taken = Number()  # This many cards have been dealt from the slot that is next.
    part = Number()  # Of rising sections, so many are behind it.
    count = Number()  # This many cards have been dealt in all.

    def _sources(self) -> "list[Section]":
        """The sections that are switched on. Those that are all shuffled together count as one."""
        off, chosen = self.play.options >> _OPTION_BITS, []
        for at, section in enumerate(self.sections if off or self.is_rising else ()):
            if not off >> at & 1:
                chosen.append((max(section[0], self.first), section[1], section[2]))
        return chosen or [(self.first, self.first + self.slots * self.width, 1)]

    def ranges(self) -> "list[Section]":
        """The parts of the file that make the pile now."""
        chosen = self._sources()
        return chosen[self.part :][:1] or chosen[-1:] if self.is_rising else chosen

    def measure(self, ranges: "list[Section]") -> int:
        """How many slots they have."""
        slots = 0
        for start, end, _ in ranges:
            slots -= (start - end) // self.width
        return slots

    @property
    def _list(self) -> int:
        part = self.ranges()[0][0] if self.is_rising else self.play.options >> _OPTION_BITS
        return shuffle.list_for((self.play.game ^ self.play.edition) + part)

    @property
    def _passed(self) -> int:
        return self.passed_high << 8 | self.passed_low

    def cards_in(self, start: int, end: int) -> "list[int]":
        """The cards of a slot."""
        return [start]

    def fits(self, card: int) -> bool:
        """Whether those who are present can play this card. If not, it is passed over."""
        return True

    def show(self, card: int) -> "Step":
        return Read(self.WORD, card.to_bytes(3, "little"))

    def describe(self, step: Read, prompt: "Prompt") -> None:
        """Add to the prompt of a card. As it comes, GO leads on to a question."""

    def without(self, step: Read, person: int) -> bool:
        """Whether a card that is up can go on when someone other than its reader goes."""
        return True

    def start(self) -> "list[Step]":
        self._open()
        self._advance()
        return [Spin(), Show("starts", ACTOR)]

    def _open(self) -> None:
        """Take up the pile where the last game left it."""
        which = self._list
        self.shuffles, first = divmod(shuffle.place_in(self.table, which), _MOST_SLOTS)
        # The table forgets the places of many sections. Each game must not begin with the same.
        if self.is_rising and which not in self.table.lists:
            high, low = take(self, range(256), 2, _OPENING_STREAM, 0)
            first = (high << 8 | low) % _MOST_SLOTS
        self.first_high, self.first_low = divmod(first, 256)
        self.passed_high = self.passed_low = self.taken = 0

    def _advance(self) -> None:
        """Go on to the next rising section that has cards to give."""
        while self.is_rising and not self.cards_left() and self._sources()[self.part + 1 :]:
            self.part += 1
            self._open()

    def cards_left(self) -> bool:
        """Whether the pile has more, and has yet to give its share of the game's cards."""
        wanted, total, so_far = self.option("cards"), 0, 0
        for at, section in enumerate(self._sources()):
            total += section[2]
            if at <= self.part or not self.is_rising:
                so_far = total
        has_share = (
            isinstance(wanted, int) and self.count >= (wanted * so_far + total // 2) // total
        )
        return not has_share and self._passed < self.measure(self.ranges())

    def throws_next(self) -> bool:
        return self.cards_left()

    def go(self) -> "list[Step]":
        if self.cards_left():
            return [Deal()]
        return [Over("over") if self.count == self.option("cards") else Ask("again")]

    def dealt(self) -> "list[Step]":
        shuffle.ensure_key(self)
        card = self._search()
        if card is None:
            self._advance()
            # A search stops short in a file that is nearly all comments.
            return [Show(self.WORD, ACTOR), Deal()] if self.cards_left() else self.go()
        self.taken += 1
        self.count = min(self.count + 1, _MOST_DEALT)
        self._search()  # Look ahead, so that the hint for GO knows when the pile has run out.
        self.remember()
        self._advance()
        step = self.show(card)
        self.pass_turn()
        return [step]

    def _search(self) -> "int | None":
        """Move on to the next card that can be played, and give it. A long search stops short."""
        key = shuffle.key_of(self.table, self._list) + self.shuffles * 7919
        ranges = self.ranges()
        slots, first = self.measure(ranges), self.first_high << 8 | self.first_low
        for _ in range(min(_MOST_TRIES, slots - self._passed)):
            slot = shuffle.item_at(key, slots, first + self._passed)
            for start, end, _ in ranges:
                start += slot * self.width
                if start < end:
                    break
                slot = (start - end) // self.width
            for card in self.cards_in(start, min(end, start + self.width))[self.taken :]:
                if self.fits(card):
                    return card
                self.taken += 1
            self.taken = 0
            self.passed_high, self.passed_low = divmod(self._passed + 1, 256)
        return None

    def remember(self) -> None:
        """Note where the next game starts. A card that was undone has still been seen."""
        table, slots = self.table, self.measure(self.ranges())
        if self.play.counter > table.counted:
            table.counted = self.play.counter
            place = (self.first_high << 8 | self.first_low) + self._passed + bool(self.taken)
            place = place % slots % _MOST_SLOTS + self.shuffles * _MOST_SLOTS
            fresh = (self.shuffles + 1) % _SHUFFLES * _MOST_SLOTS
            shuffle.move_to(table, self._list, place if self._passed < slots else fresh)

    def offer(self, step: Ask) -> "tuple[list[str], str]":
        return ["end", "reshuffle"], "end"

    def answered(self, step: Ask, choice: str) -> "list[Step]":
        if choice == "end":
            return [Over("over")]
        self.shuffles = (self.shuffles + 1) % _SHUFFLES
        self.first_high = self.first_low = self.passed_high = self.passed_low = 0
        self.part = self.count = self.taken = 0
        self._advance()
        return [Show("reshuffled")]

    def turn_has_passed(self) -> bool:
        return self.play.turn != self.play.actor
