"""The games on the drive: those in games/, and an owner's files in decks/."""

import os

from micropython import const

from core.engine import Edition

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.game import Game

# A newcomer most likely came for these games. Any others follow by name.
_FIRST = const(("senor_del_tres", "liars_dice", "party_cards"))
# These came after the first release, so an owner's deck may have had the name first. It keeps it.
_LATER = const("most_likely never_have_i_ever party_mix ride_the_bus ship_captain_crew")


class Catalog:
    typed_names: "tuple[str, ...]" = ()  # RONDA_NAMES, which house rules may use

    def __init__(self) -> None:
        files, names = sorted(os.listdir("games")), []
        self.word_files = " ".join([file for file in files if ".txt" in file.lower()]).lower()
        for file in files:
            name, _, ending = file.partition(".")
            if name[:1] not in ("", "_", "~") and ending in ("py", "mpy") and name not in names:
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
            if name in names and name in _LATER.split() and not file.endswith("~"):
                names.remove(name)
        self.built_in = [name for name in _FIRST if name in names]
        self.built_in += [name for name in names if name not in _FIRST]

    def has_words(self, name: str) -> bool:
        """Whether a game may have a file of words of its own."""
        return name.lower() + ".txt" in self.word_files

    def decks(self) -> "dict[str, str]":
        """The path of each house-rule file, by its name as a game."""
        from house import folder

        return {name: path for name, path, _ in folder.scan(self.built_in)}

    def names(self) -> "list[str]":
        return self.built_in + sorted(self.decks())

    def title(self, name: str) -> str:
        """What the list of games calls a deck: its `name:` line, or else the name of its file."""
        from house import folder

        return folder.title(self.decks().get(name, name)) or name

    def open(self, name: str) -> Edition:
        """Raises DeckError for a faulty deck, and for a game in the first release's form."""
        if name not in self.built_in:
            from box import decks

            return decks.load(self, name)
        game_class = self.game_class(name)
        if hasattr(game_class, "dealt"):
            from box.prompt_pile import PromptPile

            return PromptPile(name, name, game_class)
        return Edition(name, name, game_class)

    def game_class(self, name: str) -> "type[Game]":
        from core.game import Game

        try:
            game_class = __import__("games." + name, None, None, ("GAME",)).GAME
            # A bundle deletes nothing, so the first release's packages may still be on the drive.
            if issubclass(game_class, Game):
                return game_class  # type: ignore[no-any-return]
        except ImportError as error:
            if not any(package in str(error) for package in ("'engine", "games._shared")):
                raise
        from whole_files import DeckError

        raise DeckError(f"games/{name}.py", 0, "old_game")
