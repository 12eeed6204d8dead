"""The games on the drive. A game's code is in memory for as long as something refers to it."""

import os
import sys

from core.edition import Edition
from heap import unload_named, unload_package

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.game import Game

# The games that a newcomer most likely came for. Any others follow by name.
_FIRST = ("senor_del_tres", "liars_dice", "party_cards")
# The first release had none of these, so an owner's file may have had the name first.
LATER_GAMES = ("most_likely", "never_have_i_ever", "ride_the_bus")


class Catalog:
    def __init__(self) -> None:
        files, names = sorted(os.listdir("games")), []
        self._word_files = " ".join([file for file in files if ".txt" in file.lower()]).lower()
        for file in files:
            name, _, ending = file.partition(".")
            if name[:1] not in "_~" and ending in ("py", "mpy") and name not in names:
                names.append(name)
        for name in names[:]:
            # A computer's copy of a game, such as "kings copy", "kings(1)" or "Kings".
            for word in name.lower().replace("(", " ").split():
                if word != name and word in names and name in names:
                    names.remove(name)
        self.built_in = [name for name in _FIRST if name in names]
        self.built_in += [name for name in names if name not in _FIRST]
        if _may_have_deck_called(LATER_GAMES):
            self._give_way_to_decks()

    def has_words(self, name: str) -> bool:
        """Whether a game may have a file of words of its own."""
        return name.lower() + ".txt" in self._word_files

    def decks(self) -> "dict[str, str]":
        """The path of each house-rule file, by its name as a game."""
        from house.folder import deck_paths

        return deck_paths(self.built_in)

    def names(self) -> "list[str]":
        return self.built_in + sorted(self.decks())

    def open(self, name: str) -> Edition:
        """A faulty house-rule file raises `house.DeckError`."""
        try:
            if name in self.built_in:
                return Edition(name, name, _import_game(name))
            from house.folder import path_of
            from house.list_marker import is_list

            path = path_of(name, self.built_in)
            if is_list(path):
                from house.list_deck import read_list

                return read_list(name, path)
            unload_named("house.list_marker")
            from house.reader import read_deck

            return read_deck(name, path, self._base)
        finally:
            self.close()

    def close(self) -> None:
        """Let go of the games and the parser. An edition holds on to what it needs."""
        unload_package("games")
        unload_package("house")

    def _give_way_to_decks(self) -> None:
        games = self.built_in
        self.built_in = [name for name in games if name not in LATER_GAMES]
        taken = [name.lower() for name in self.decks()]
        self.built_in = [name for name in games if name not in taken]

    def _base(self, name: str) -> "type[Game] | None":
        """What house rules can be based on: a built-in game, or bare "cards" or "throws"."""
        if name == "cards":
            from games._families.cards import CardGame

            return CardGame
        if name == "throws":
            from games._families.throws import ThrowingGame

            return ThrowingGame
        return _import_game(name) if name in self.built_in else None


def _may_have_deck_called(names: "tuple[str, ...]") -> bool:
    """A quick look, which spares most starts the code that lists house rules."""
    try:
        return any(file.lower().split(".")[0] in names for file in os.listdir("decks"))
    except OSError:
        return False


def _import_game(name: str) -> "type[Game]":
    __import__("games." + name)
    found = sys.modules["games." + name].GAME
    # A game that was written for `engine` brings what core needs to play it.
    game_class: type[Game] = found.for_core() if hasattr(found, "for_core") else found
    return game_class
