"""What stays in memory of a house-rule file: its steps, and where on the drive its texts are."""

import struct
from binascii import crc32

from core.edition import Edition
from house.text import parts, tidy

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from core.game import Game, Rules
    from core.play import Play
    from core.table import Table

PLACE = "<HHH"  # of a line in the file: its start, its size and half its CRC


def word_for(key: str) -> str:
    """The word of a rule's steps. It is short, because waiting steps take it into the save."""
    return "@" + key.replace("any ", "*").replace("doubles", "=")


def is_for_cards(key: str) -> bool:
    """2 to 10 may be either. games/_families/suits.py has the keys with a suit or a colour."""
    return key[0] in "AJQK*" or key[-1].isupper()


class Deck(Edition):
    """Stands in for a game's RULES, and makes the steps of a rule only when it comes up."""

    jokers = 0
    roles: "tuple[str, ...]" = ()  # the names of its own
    has_all_roles = False

    def __init__(self, name: str, path: str) -> None:
        self.name, self.path, self.base = name, path, ""
        self.packed: dict[str, bytes] = {}  # by key: its PLACE, and then its steps
        self.below: Rules = {}  # the rules of the game that it is based on
        self.ideas: dict[str, bytes] = {}  # by kind: the PLACE of each

    def make(self, table: "Table", play: "Play") -> "Game":
        game = super().make(table, play)
        game.RULES = self  # type: ignore[attr-defined]
        return game

    def get(self, key: str, default: "Any" = None) -> "Any":
        data = self.packed.get(key)
        if not data:
            return self.below.get(key, default)
        from core.unpacking import unpack_steps

        return unpack_steps(data[struct.calcsize(PLACE) :])

    def __iter__(self) -> "Any":
        """Keys with their steps, as `dict.update` takes them."""
        for key in list(self.below) + list(self.packed):
            yield key, self.get(key)

    def own_texts(self, word: str) -> "tuple[str, str]":
        """A rule's title and sentence. Blank, and not another rule's, if the file has changed."""
        steps, title, sentence = self.own_parts(word)
        return title or steps, sentence

    def own_parts(self, word: str) -> "list[str]":
        words = [word]
        if word[-1] in "SHDC" and word[1:2] != "*":  # A card goes by the closest rule for its rank.
            words += [word[:-1] + ("R" if word[-1] in "HD" else "B"), word[:-1]]
        elif word[1:3] == "Jo":
            words = [word[:6]]
        keys = [key for each in words for key in self.packed if word_for(key) == each]
        return parts(self._read(self.packed[keys[0]], 0).split(":", 1)[-1] if keys else "")

    def own_idea(self, kind: str, number: int) -> str:
        return self._read(self.ideas[kind], number) if kind in self.ideas else ""

    def _read(self, places: bytes, index: int) -> str:
        start, size, checksum = struct.unpack_from(PLACE, places, index * struct.calcsize(PLACE))
        try:
            with open(self.path, "rb") as file:
                file.seek(start)
                line = file.read(size)
        except OSError:
            return ""
        return tidy(line) if crc32(line) & 0xFFFF == checksum else ""
