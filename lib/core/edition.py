"""A game that is ready to be played: a built-in one as it is, or with house rules laid over it."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.game import Game
    from core.play import Play
    from core.table import Table


class Edition:
    title = ""  # its owner's. A built-in game's is in the language files
    mark = 0  # changes whenever its rules do
    passing_code = ""  # modules that it needs only for the steps of one card or throw

    def __init__(self, name: str, base: str, game_class: "type[Game]") -> None:
        self.name = name
        self.base = base  # the built-in game whose options and help apply
        self.game_class = game_class

    def make(self, table: "Table", play: "Play") -> "Game":
        return self.game_class(table, play)

    def own_texts(self, word: str) -> "tuple[str, str]":
        """The owner's title and sentence for a rule whose word begins with @."""
        return "", ""

    def own_idea(self, kind: str, number: int) -> str:
        """The owner's suggestion, in place of the language's `topic.` or `king.` line."""
        return ""
