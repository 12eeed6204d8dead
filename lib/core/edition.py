"""A game that is ready to be played: a built-in one as it is, or one with house rules."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

    from core.game import Game
    from core.play import Play
    from core.table import Table


class Edition:
    title = ""  # An owner's name for it. A built-in game's is in the language files.
    mark = 0  # This number changes whenever its rules do.
    role_names: "Sequence[str]" = ()  # A deck has those of ROLES here, and then its own.

    def __init__(self, name: str, base: str, game_class: "type[Game]") -> None:
        self.name = name
        self.base = base  # The options and the help of this built-in game apply.
        self.game_class = game_class

    def make(self, table: "Table", play: "Play") -> "Game":
        return self.game_class(table, play)

    def own_texts(self, word: str) -> "tuple[str, str]":
        """The owner's title and sentence for a rule whose word begins with @."""
        return "", ""

    def own_idea(self, kind: str, number: int) -> str:
        """The owner's suggestion, in place of the language's `topic.` or `king.` line."""
        return ""

    if TYPE_CHECKING:  # Only a deck has the first, and only a game of prompts has the second.

        def own_parts(self, word: str) -> "list[str]": ...

        def card_text(
            self, word: str, card: int, name: "Callable[[int], str]", words: "Any"
        ) -> str: ...
