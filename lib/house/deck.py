"""A deck of house rules in play. Its steps are in memory, and its texts stay on the drive."""

import struct
from binascii import crc32

from core.engine import Edition
from core.people import ROLES
from house import PLACE, PLACE_BYTES
from lines import plain

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from core.game import Game, Rules
    from core.play import Play
    from core.table import Table


class Deck(Edition):
    role_names: "tuple[str, ...]" = ROLES
    players: "tuple[str, ...]" = ()  # Its rules name these.
    typed_names: "Sequence[str]" = ()  # A rule can name these without an @.
    jokers = 0
    # The parser notes what the rules need beyond their base game. No other code is loaded.
    has_suits = has_turns = has_titles = False
    timed: "Sequence[int]" = ()  # These are the titles of the roles that end.
    # The words of its own rules, and the places of their texts. A dict takes four times the heap.
    words = ""
    places = b""

    def __init__(self, name: str, path: str) -> None:
        self.name, self.path, self.base = name, path, ""
        self.rules: Rules = {}  # The base game's rules are here too.
        self.ideas: dict[str, bytes] = {}  # The places of its "topic" and its "king" suggestions.
        # A rule with a common name has here, in place of its steps, / and the box's key for it.
        self.named: dict[str, str] = {}

    def make(self, table: "Table", play: "Play") -> "Game":
        """Raises ValueError if the base game's state leaves no room for that of the rules."""
        from house.assembly import make

        game: Game = make(self, table, play)
        return game

    def own_parts(self, word: str) -> "list[str]":
        words = [word]
        if word[-1] in "SHDC" and word[1:2] != "*":  # A card goes by the closest rule for its rank.
            words += [word[:-1] + ("R" if word[-1] in "HD" else "B"), word[:-1]]
        elif word.startswith("@Joker"):
            words = ["@Joker"]
        own = self.words.split()
        for each in words:
            if each in own:
                return parts(self.named.get(each, "") + self._read(self.places, own.index(each)))
        return parts("")

    def own_idea(self, kind: str, number: int) -> str:
        return self._read(self.ideas[kind], number) if kind in self.ideas else ""

    def _read(self, places: bytes, index: int) -> str:
        """If the file has changed, the text is blank and never that of another rule."""
        start, size, checksum = struct.unpack_from(PLACE, places, index * PLACE_BYTES)
        try:
            with open(self.path, "rb") as file:
                file.seek(start)
                line = file.read(size)
        except OSError:
            return ""
        return tidy(line) if crc32(line) & 0xFFFF == checksum else ""


def tidy(line: bytes) -> str:
    """The line with single spaces and no comment. The # in "We are #1" begins no comment."""
    line = plain(line)
    if b" # " in line or line.endswith(b" #"):
        line = line[: (line + b" ").index(b" # ")]
    return "" if line.startswith(b"#") else line.decode()


def parts(rule: str) -> "list[str]":
    """The steps, the title and the sentence in what follows a rule's colon."""
    if rule and max(rule.encode()) > 0xE1:  # In UTF-8 no Latin letter has such a byte.
        from emoji import without_emoji

        rule = without_emoji(rule)
    found = rule.split("|", 2)
    if "#" in found[0]:  # Among the steps, a comment needs no space after its #.
        found = found[0].split("#")[:1]
    steps, title, sentence = (found + ["", ""])[:3]
    return [steps.strip(" |"), title.strip(" |"), sentence.strip(" |")]
