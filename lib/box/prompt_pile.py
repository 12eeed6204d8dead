"""A game whose cards are the lines of a file in prompts/. Only such a game loads this."""

from core.engine import Edition
from lines import is_text, plain
from ui import FALLBACK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ui.words import Words


class PromptPile(Edition):
    def card_text(self, word: str, card: int, name: "Callable[[int], str]", words: "Words") -> str:
        """The card's sentence in the language of `words`, or else in English."""
        from whole_files import each_line

        for code in (words.code, FALLBACK):
            try:
                with open(f"prompts/{code}/{self.name}.txt", "rb") as file:
                    for number, _, line in each_line(file):
                        if number > card:
                            if is_text(line) and plain(line):
                                return plain(line).decode()
                            break
            except OSError:
                pass
        return ""
