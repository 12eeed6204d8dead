"""An owner's list of prompts in play. A card is known by where its line starts in the file.

There is no index. The file is cut into slots of about half a line, and the slots are shuffled.
A draw reads slots until a card begins in one.
"""

from micropython import const

from core.engine import Edition
from core.game import take
from core.people import LEFT, NEXT, NOBODY, OTHERS, PREVIOUS, RIGHT
from core.steps.prompts import Read
from core.steps.talk import Over
from games._families.prompts import PromptGame
from house.pasted import LONGEST_CARD, card_in
from lines import is_text, line_at

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from io import BufferedReader
    from typing import Any

    from core.game import Game, Step
    from core.play import Play
    from core.table import Table

_FAULT = const("@!")  # A card comes up again with this word, to say what is wrong with its steps.


class ListGame(PromptGame):
    WORD = "prompt"

    deck: "PromptList"
    _file: "BufferedReader"

    def dealt(self) -> "list[Step]":
        try:
            with open(self.deck.path, "rb") as self._file:
                return super().dealt()
        except OSError:  # The file has gone.
            return [Over("over")]

    def cards_in(self, slot: int) -> "list[int]":
        deck, file, cards = self.deck, self._file, []
        # The byte before the slot says whether a line starts with the slot.
        start = deck.first + slot * deck.width - 1
        file.seek(start if slot else start + 1)
        pieces = ((file.read(1) if slot else b"\n") + file.read(deck.width)).splitlines(True)
        for at in range(1, len(pieces)):
            start += len(pieces[at - 1])
            is_empty = pieces[at][:1] in b"\r\n" or pieces[at].startswith(b"# ")
            if (
                not is_empty
                and card_in(line_at(file, start), deck.is_numbered, deck.is_bulleted)[0]
            ):
                cards.append(start)
        return cards if slot else cards + deck.above

    def show(self, card: int) -> "Step":
        names_one = "{someone}" in "".join(self.deck.parts(card)).lower().replace(" ", "")
        someone = take(self, self.people(OTHERS))[0] if names_one else NOBODY
        return Read(self.WORD, card.to_bytes(3, "little"), someone)

    def people(self, who: int) -> "list[int]":
        """Play always goes to the left."""
        return super().people(LEFT if who == NEXT else RIGHT if who == PREVIOUS else who)

    def leads_on(self, word: str, card: int) -> bool:
        return word != _FAULT and bool(self.deck.parts(card)[1])

    def was_read(self, step: Read) -> "list[Step]":
        from whole_files import DeckError

        try:
            return self.deck.steps(int.from_bytes(step.card, "little"), step.someone)
        except DeckError:
            return [Read(_FAULT, step.card)]


class PromptList(Edition):
    """house.parser.list_head makes it, from the top of the file."""

    path: str
    first: int  # The slots begin at this place in the file.
    above: "list[int]"  # These cards stand before `first`, and count as the first slot's last.
    width: int  # A slot has so many bytes.
    slots: int
    is_numbered: bool
    is_bulleted: bool  # Its cards have bullets or numbers, so a bare "Round 2:" is a heading.
    is_rising: bool  # It has the line `order: rising`.

    card = -1  # This card was read last, and its line and its parts are kept.
    line = b""
    _parts = ("", "")

    def make(self, table: "Table", play: "Play") -> "Game":
        game = ListGame(table, play)
        game.deck, game.slots = self, self.slots
        return game

    def parts(self, card: int) -> "tuple[str, str]":
        """A card's text and its steps as typed. Both are empty if its line cannot be read."""
        if card != self.card:
            try:
                with open(self.path, "rb") as file:
                    line = line_at(file, card)[: LONGEST_CARD + 1]
            except OSError:
                line = b""
            is_sound = len(line) <= LONGEST_CARD and is_text(line)
            text, steps = card_in(line if is_sound else b"", self.is_numbered)
            self.card, self.line, self._parts = card, line, (text.decode(), steps.decode())
        return self._parts

    def steps(self, card: int, someone: int) -> "list[Step]":
        """Raises DeckError for any fault in the card. A plain card never loads the parser."""
        from house.parser.card_steps import read_card

        text = self.parts(card)[1]
        return read_card(self.path, card, self.line, text, someone)

    def card_text(self, word: str, card: int, name: "Callable[[int], str]", words: "Any") -> str:
        """The card with its names filled in, or what is wrong with it.

        `name` takes 0 for the player, 1 for left, 2 for right and 3 for someone.
        """
        text = self.parts(card)[0]
        if word == _FAULT or not text:
            from whole_files import DeckError

            try:
                self.steps(card, 0)
            except DeckError as fault:
                return fault.worded(words.say)
        pieces = text.split("{")
        places = "player left right someone".split()
        for at in range(1, len(pieces)):
            place, brace, rest = pieces[at].partition("}")
            place = place.strip().lower()
            is_known = brace and place in places
            pieces[at] = name(places.index(place)) + rest if is_known else "{" + pieces[at]
        return "".join(pieces)
