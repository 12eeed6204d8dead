"""An owner's list of prompts in play. A card is known by where its line starts in the file.

There is no index. The file is cut into slots of about half a line, and the slots are shuffled.
A draw reads slots until a card begins in one.
"""

from micropython import const

import heap
from core.engine import Edition
from core.people import LEFT, OWN_ROLE, ROLES
from core.state import ByPerson
from core.steps.drinks import Drink
from core.steps.prompts import Read
from core.steps.talk import Over
from games._families.mixed import MixedGame
from house import LONGEST_CARD
from lines import is_text, line_at, plain

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from core.game import Game, Step
    from core.play import Play
    from core.table import Table
    from house.list_roles import Titles

_FAULT = const("@!")  # A card comes up again with this word, to say what is wrong with its steps.
_LAST_LATIN = const(0xE1)  # In UTF-8, emoji and bullets have a higher byte.
_MOST_UNITS = const(12)
_OPTION_BITS = const(3)  # games._families.prompts explains it.


class ListGame(MixedGame):
    deck: "PromptList"
    _file: "Any"

    own_roles = ByPerson()  # Each of the list's own roles is one bit.

    def dealt(self) -> "list[Step]":
        try:
            with open(self.deck.path, "rb") as self._file:
                return super().dealt()
        except OSError:  # The file has gone.
            return [Over("over")]
        finally:
            self._file = None  # Even a closed file takes 600 bytes.

    def cards_in(self, start: int, end: int) -> "list[int]":
        deck, file, cards = self.deck, self._file, []
        is_first = start == deck.first
        # The byte before the slot says whether a line starts with the slot.
        file.seek(start if is_first else start - 1)
        pieces = ((b"\n" if is_first else file.read(1)) + file.read(end - start)).splitlines(True)
        start -= 1
        for at in range(1, len(pieces)):
            start += len(pieces[at - 1])
            is_empty = pieces[at][:1] in b"\r\n" or pieces[at].startswith(b"# ")
            line = b"" if is_empty else line_at(file, start)
            if line and deck.read_card(line)[0]:
                cards.append(start)
        return cards + deck.above if is_first else cards

    def was_read(self, step: Read) -> "list[Step]":
        steps, drawn = super().was_read(step), self.on_table(step)
        # The commonest steps of all are spared the parser. Their groups follow LEFT in this order.
        who, _, units = self.typed(drawn).partition(b" drinks ")
        names = b"left right everyone".split()
        if who in names and units.isdigit() and 0 < int(units) <= _MOST_UNITS:
            return [Drink("prompt", LEFT + names.index(who), int(units))]
        if not steps:
            from house.parser.card_steps import following

            steps = following(self.deck, step, drawn)
            heap.drop(b"set_up")  # The parser has run, and few cards need it.
        return steps

    @property
    def house_titles(self) -> "Titles":
        from house.list_roles import Titles

        return Titles(self)

    def people(self, who: int) -> "list[int]":
        if OWN_ROLE <= who < OWN_ROLE + 4:
            return self.house_titles.holders(who - OWN_ROLE, self.table.present)
        return super().people(who)

    def facts(self) -> "dict[str, Any]":
        facts = super().facts()
        if any(self.own_roles):
            facts["titles"] = self.house_titles.facts()
        return facts


class PromptList(Edition):
    """house.list_games makes it, from the top of the file."""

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

    role_names: "tuple[str, ...]" = ROLES
    has_roles = False  # The file has been searched for its own roles.
    found: "Sequence[tuple[int, int, int]] | None" = None  # Its sections, once they are known.

    def make(self, table: "Table", play: "Play") -> "Game":
        game: Any = self.game_class(table, play)
        game.deck, game.first, game.width, game.slots = self, self.first, self.width, self.slots
        game.is_rising = self.is_rising
        if self.is_rising or play.options >> _OPTION_BITS:
            game.sections = self.sections()
        return game  # type: ignore[no-any-return]

    def sections(self) -> "Sequence[tuple[int, int, int]]":
        from house.sections import find

        return find(self)

    def own_title(self, start: int, words: "Any") -> str:
        from house.sections import title

        return title(self, start)

    def read_card(self, line: bytes) -> "tuple[bytes, bytes]":
        """The card's text and its steps. A line as plain as most are needs no more code."""
        small = line.lower()
        is_plain = (line[:1].isalpha() or line[:1] == b"{") and max(line) <= _LAST_LATIN
        if is_plain and not (self.is_bulleted or b"based" in small or b"rising" in small):
            text, _, steps = plain(line[: LONGEST_CARD + 1]).partition(b"|")
            return text.strip(), steps.strip(b" |")
        from house.pasted import card_in

        return card_in(line, self.is_numbered, self.is_bulleted)

    def parts(self, card: int) -> "tuple[str, str]":
        """A card's text and its steps as typed. Both are empty if its line cannot be read."""
        if card != self.card:
            try:
                with open(self.path, "rb") as file:
                    line = line_at(file, card)[: LONGEST_CARD + 1]
            except OSError:
                line = b""
            is_sound = len(line) <= LONGEST_CARD and is_text(line)
            text, steps = self.read_card(line) if is_sound else (b"", b"")
            self.card, self.line, self._parts = card, line, (text.decode(), steps.decode())
        return self._parts

    def texts(self, word: str, card: int, words: "Any") -> "tuple[str, str]":
        """The card's parts, or else what is wrong with it."""
        if word == _FAULT or not self.parts(card)[0]:
            from house.parser.card_steps import fault_in

            if fault := fault_in(self, card):
                return fault.worded(words.say), _FAULT
        return self.parts(card)
