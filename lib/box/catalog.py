"""The games on the drive: those in games/, and an owner's files in decks/."""

import os

import heap
from core.engine import Edition
from whole_files import DeckError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from core.game import Game
    from house.deck import Deck

# A newcomer most likely came for these games. Any others follow by name.
_FIRST = ("senor_del_tres", "liars_dice", "party_cards")
# These came after the first release, so an owner's deck may have had the name first. It keeps it.
LATER_GAMES = "most_likely never_have_i_ever party_mix ride_the_bus ship_captain_crew"


class Catalog:
    def __init__(self) -> None:
        files, names = sorted(os.listdir("games")), []
        self._word_files = " ".join([file for file in files if ".txt" in file.lower()]).lower()
        for file in files:
            name, _, ending = file.partition(".")
            if name[:1] not in "_~" and ending in ("py", "mpy") and name not in names:
                names.append(name)
        for name in names[:]:
            # A computer's copy of a game, such as "kings copy", "kings(1)" or "Kings", is no game.
            for word in name.lower().replace("(", " ").split():
                if word != name and word in names and name in names:
                    names.remove(name)
        try:
            decks = os.listdir("decks")
        except OSError:
            decks = []
        for file in decks:
            name = file.lower().rsplit(".", 1)[0].replace(".txt", "")
            if name in names and name in LATER_GAMES.split() and not file.endswith("~"):
                names.remove(name)
        self.built_in = [name for name in _FIRST if name in names]
        self.built_in += [name for name in names if name not in _FIRST]

    def has_words(self, name: str) -> bool:
        """Whether a game may have a file of words of its own."""
        return name.lower() + ".txt" in self._word_files

    def decks(self) -> "dict[str, str]":
        """The path of each house-rule file, by its name as a game."""
        from house.folder import survey

        return {name: path for name, path, _ in survey(self.built_in)}

    def names(self) -> "list[str]":
        return self.built_in + sorted(self.decks())

    def title(self, name: str) -> str:
        """What the list of games calls a deck: its `name:` line, or else the name of its file."""
        from house.folder import title

        return title(self.decks().get(name, name)) or name

    def open(self, name: str) -> Edition:
        """Raises DeckError for a faulty deck, and for a game in the first release's form."""
        if name in self.built_in:
            game_class = _import_game(name)
            if not hasattr(game_class, "dealt"):
                return Edition(name, name, game_class)
            from box.prompt_pile import PromptPile

            return PromptPile(name, name, game_class)
        from house.folder import is_list, path_of

        path = path_of(name, self.built_in)
        if is_list(path):
            from house.parser.list_head import read_list

            return read_list(name, path)
        del is_list, path_of
        heap.drop(heap.PARSER)  # The file has been found, so house.folder makes way.
        from house.deck import Deck

        for fault in self.read_deck(deck := Deck(name, path)):
            raise fault
        return deck

    def read_deck(self, deck: "Deck") -> "Iterator[DeckError]":
        """Fills in a deck from its file. A deck with a fault is not for play.

        It yields the faults that can be read past, for `ronda check`, and raises any other.
        """
        from house.parser.deck_file import read_file

        drafts: dict[str, Any] = {}
        found: dict[str, Any] = {}
        yield from read_file(deck, drafts, found)
        del read_file
        heap.drop(heap.PARSER)  # The game takes its place.
        from house.parser.checks import complete

        yield from complete(deck, drafts, found, self.base)
        heap.drop(heap.PARSER)

    def base(self, name: str) -> "type[Game] | None":
        """The class that a deck's `based on:` names: a game, or the bare "cards" or "throws"."""
        if name == "cards":
            from games._families.cards import CardGame

            return CardGame
        if name == "throws":
            from games._families.throws import ThrowingGame

            return ThrowingGame
        return _import_game(name) if name in self.built_in else None


def _import_game(name: str) -> "type[Game]":
    from core.game import Game

    try:
        game_class = __import__("games." + name, None, None, ("GAME",)).GAME
        # A bundle deletes nothing, so the first release's packages may still be on the drive.
        if issubclass(game_class, Game):
            return game_class  # type: ignore[no-any-return]
    except ImportError as error:
        if "'engine" not in str(error) and "games._shared" not in str(error):
            raise
    raise DeckError(f"games/{name}.py", 0, "old_game")
