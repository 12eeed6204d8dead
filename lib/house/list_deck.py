"""An owner's list of prompts as a game. A card is known by where its line starts in the file.

There is no index. The file is cut into slots of about half a line, and it is those that are
shuffled: a draw reads slots until a card begins in one. The code that reads lines is loaded only
for a draw, which leaves room for the parser and the steps.
"""

from micropython import const

from core.chance import take
from core.edition import Edition
from core.people import LEFT, NEXT, NOBODY, OTHERS, PREVIOUS, RIGHT
from core.steps.prompts import Read
from core.steps.talk import Over
from games._families.prompts import MOST_SLOTS, PromptGame
from heap import unload, unload_named
from house import PLAIN_FAMILIES, DeckError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import BinaryIO

    from core.game import Game, Step
    from core.play import Play
    from core.table import Table
    from house.list_head import Head
    from house.list_lines import Parts

_FOR_READING = const("house.list_lines emoji")
_FAULT = const("@!")  # the word of a card that comes up again, to say what is wrong with its steps


class ListGame(PromptGame):
    WORD = "prompt"

    deck: "ListDeck"
    _file: "BinaryIO"

    def dealt(self) -> "list[Step]":
        try:
            with open(self.deck.path, "rb") as self._file:
                return super().dealt()
        except OSError:  # The file has gone.
            return [Over("over")]
        finally:
            unload_named(_FOR_READING)

    def cards_in(self, slot: int) -> "list[int]":
        from house.list_lines import cards_in

        deck = self.deck
        start = deck.first + slot * deck.width
        return cards_in(self._file, start, deck.width, not slot, deck.counts)

    def show(self, card: int) -> "Step":
        text, steps, _ = self.deck.parts(card)
        names_one = "{someone}" in (text + steps).lower().replace(" ", "")
        someone = take(self, self.people(OTHERS))[0] if names_one else NOBODY
        return Read(self.WORD, card.to_bytes(3, "little"), someone)

    def people(self, who: int) -> "list[int]":
        """Play always goes to the left."""
        return super().people(LEFT if who == NEXT else RIGHT if who == PREVIOUS else who)

    def leads_on(self, word: str, card: int) -> bool:
        return word != _FAULT and bool(self.deck.parts(card)[1])

    def was_read(self, step: Read) -> "list[Step]":
        card = int.from_bytes(step.card, "little")
        try:
            return self.deck.steps(card, step.someone) if self.leads_on(step.word, card) else []
        except DeckError:
            return [Read(_FAULT, step.card)]


class ListDeck(Edition):
    passing_code = "core.unpacking " + PLAIN_FAMILIES
    _card = -1  # the one that was read last
    _parts: "Parts"

    def __init__(self, name: str, path: str, head: "Head") -> None:
        super().__init__(name, "prompts", ListGame)
        self.path, self.title, self.mark = path, head.name or name, head.mark & 0x3FFFFFFF
        self.first, self.counts = head.first, head.counts
        self._bytes = head.size - head.first
        self.width = max(2, min(64, head.card_bytes // 2), -(-self._bytes // MOST_SLOTS))

    def make(self, table: "Table", play: "Play") -> "Game":
        game = ListGame(table, play)
        game.deck, game.slots = self, -(-self._bytes // self.width)
        return game

    def parts(self, card: int) -> "Parts":
        if card != self._card:
            from house.list_lines import line_at, parts_of

            unload_named(_FOR_READING)
            try:
                with open(self.path, "rb") as file:
                    self._card, self._parts = card, parts_of(line_at(file, card), self.counts)
            except OSError:
                return "", "", ()
        return self._parts

    def steps(self, card: int, someone: int) -> "list[Step]":
        """Raises DeckError for any fault in the card. The parser is loaded only for this."""
        from house import list_steps

        unload(list_steps)
        return list_steps.steps_of(self.path, card, self.parts(card), someone)

    def card_text(
        self, word: str, card: int, name: "Callable[[int], str]", say: "Callable[..., str]"
    ) -> str:
        """`name` gives the player, left, right and someone, from 0. A faulty card says why."""
        text = self.parts(card)[0]
        if word == _FAULT or not text:
            try:
                self.steps(card, 0)
            except DeckError as fault:
                return fault.worded(say)
        pieces = text.split("{")
        places = ["player", "left", "right", "someone"]
        for at in range(1, len(pieces)):
            place, brace, rest = pieces[at].partition("}")
            place = place.strip().lower()
            is_known = brace and place in places
            pieces[at] = name(places.index(place)) + rest if is_known else "{" + pieces[at]
        return "".join(pieces)


def read_list(name: str, path: str) -> ListDeck:
    """Raises DeckError for a fault of the file as a whole, or in its first lines."""
    from house import list_head

    unload(list_head)
    try:
        with open(path, "rb") as file:
            return ListDeck(name, path, list_head.Head(path, file))
    except OSError:
        raise DeckError(path, 0, "unreadable")
