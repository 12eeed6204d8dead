"""A game whose cards are the lines of a file in prompts/. Only such a game loads this."""

from micropython import const

from core.engine import Edition
from lines import is_text, line_at, plain
from ui import FALLBACK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from core.game import Game
    from core.play import Play
    from core.table import Table
    from ui.words import Words

if __debug__:  # An RP2040's install leaves this out, and has no gzipped prompts.
    from box.gzipped import open_either as open

_BLOCK = const(512)


class PromptPile(Edition):
    card = -1  # The game asked for this card last, and its parts are kept.
    saved = ("", "")

    def make(self, table: "Table", play: "Play") -> "Game":
        game: Any = self.game_class(table, play)
        game.deck = self
        return game  # type: ignore[no-any-return]

    def sections(self) -> "Sequence[tuple[int, int, int]]":
        return self.game_class.sections  # type: ignore[attr-defined, no-any-return]

    def own_title(self, start: int, words: "Words") -> str:
        return self.texts("", start, words)[0][2:]

    def parts(self, card: int) -> "tuple[str, str]":
        """A card's text and its steps. The English file says how a card plays in every language."""
        if card != self.card:
            self.card, self.saved = card, self._look_up(FALLBACK, card)
        return self.saved

    def texts(self, word: str, card: int, words: "Words") -> "tuple[str, str]":
        """The card's parts in the language of `words`, or else in English."""
        parts = ("", "") if words.code == FALLBACK else self._look_up(words.code, card)
        return parts if parts[0] else self.parts(card)

    def _look_up(self, code: str, card: int) -> "tuple[str, str]":
        """Line ends are counted a block at a time, as reading each line would be slow."""
        try:
            with open(f"prompts/{code}/{self.name}.txt", "rb") as file:
                start, block = 0, file.read(_BLOCK)
                ending = b"\n" if b"\n" in block else b"\r"
                while block and block.count(ending) < card:
                    card -= block.count(ending)
                    start, block = start + len(block), file.read(_BLOCK)
                line = line_at(file, start + len(block) - len(block.split(ending, card)[-1]))
        except OSError:
            line = b""
        text, _, steps = plain(line if is_text(line) else b"").partition(b"|")
        return text.strip().decode(), steps.strip().decode()
