"""The games on the drive. Only the one being played is ever in memory."""

import os
import sys

from engine.loading import borrow, load, unload

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# The games that a newcomer most likely came for. Any others follow by name.
_FIRST = ("senor_del_tres", "liars_dice", "party_cards")
# The kinds of step that not every game needs. Each is loaded again when its first step comes up.
_FAMILIES = ("cards", "gifts", "hands", "lots", "mates", "races", "relief")


class Rules:
    """A game that is ready to be played."""

    def __init__(self, name: str, base: str, game_class: "Any", deck: "Any" = None) -> None:
        self.name = name
        self.base = base  # the built-in game whose options and help apply
        self.game_class = game_class
        self.deck = deck

    def make(self, table: "Any", play: "Any") -> "Any":
        game = self.game_class(table, play)
        if self.deck:
            game.RULES = self.deck
        return game


class Catalog:
    def __init__(self) -> None:
        # Listed once: the board starts again whenever the drive changes.
        names = []
        for file in sorted(os.listdir("games")):
            name, ending = (file + ".").split(".")[:2]
            if name[:1] not in "_" and ending in ("py", "mpy") and name not in names:
                names.append(name)
        self.built_in = [name for name in _FIRST if name in names]
        self.built_in += [name for name in names if name not in _FIRST]

    def decks(self) -> "dict[str, str]":
        """The path of each house-rule file, by its name as a game."""
        with borrow("house.folder") as folder:
            return folder.deck_paths(self.built_in)  # type: ignore[no-any-return]

    def names(self) -> "list[str]":
        return self.built_in + sorted(self.decks())

    def open(self, name: str) -> Rules:
        """Load a game in place of the last. A faulty house-rule file raises `house.DeckError`."""
        self.close()
        if name in self.built_in:
            return Rules(name, name, load("games." + name).GAME)
        with borrow("house.folder") as folder:
            path = folder.path_of(name, self.built_in)
        with borrow("house.reader") as reader:
            deck = reader.read_deck(path, self._game_class)
        return Rules(name, deck.base, self._game_class(deck.base), deck)

    def close(self) -> None:
        unload("house.deck")
        for module in [name for name in sys.modules if name.startswith("games.")]:
            if module != "games._shared":
                unload(module)
        self.unload_steps()

    def unload_steps(self) -> None:
        for family in _FAMILIES:
            unload("engine." + family)

    def _game_class(self, base: str) -> "Any":
        """A built-in game by name, or the bare "cards" or "throws". None for anything else."""
        if base in self.built_in:
            return load("games." + base).GAME
        return load("games._shared." + base).GAME if base in ("cards", "throws") else None
