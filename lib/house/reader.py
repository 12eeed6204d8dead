"""Reads a house-rule file into a deck. docs/house-rules.md describes the format."""

from binascii import crc32

from engine.loading import borrow
from engine.play import RANKS
from house import DeckError
from house.deck import Deck, parts

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    Origins = dict[str, tuple[int, str]]  # by key: the number of its line, and the key as typed

_BASE = "based on"
_FACES = ("1", "2", "3", "4", "5", "6")
_SPELT_OUT = {"ace": "A", "jack": "J", "queen": "Q", "king": "K", "double": "doubles"}
_OTHER_NAMES = {"dice": "throws", "ring_of_fire": "kings"}


def read_deck(path: str, game_class_for: "Callable[[str], Any]") -> Deck:
    """Raises DeckError for the first fault. `game_class_for` gives None for an unknown game."""
    deck = Deck(path)
    origins: Origins = {}
    try:
        _read_lines(deck, origins)
    except OSError:
        raise DeckError(path, 0, "unreadable")
    base_line = origins.pop(_BASE, (0, ""))[0]
    origins.pop("name", None)
    with borrow("house.checks") as checks:
        typed = deck.base or checks.guess_base(deck, origins)
        deck.base = _game_name(typed)
        game_class = game_class_for(deck.base)
        if not hasattr(game_class, "RULES"):
            raise DeckError(path, base_line, "base", typed)
        if not deck.rules and not game_class.RULES:
            raise DeckError(path, 0, "no_rules")
        checks.check(deck, origins, game_class)
    return deck


def _read_lines(deck: Deck, origins: "Origins") -> None:
    path = deck.path
    with borrow("house.lines") as lines, lines.open_deck(path) as file:
        with borrow("house.phrases") as phrases:
            for number, start, line, text in lines.entries(path, file):
                typed, colon, value = [part.strip(" ") for part in text.partition(":")]
                key = colon and _key(typed.lower().replace(" ", ""))
                if not key:
                    raise DeckError(path, number, "start", typed or text)
                if key in origins:
                    raise DeckError(path, number, "twice", typed)
                origins[key] = (number, typed)
                if key == "name":
                    deck.title = value
                elif not any(parts(value)):
                    raise DeckError(path, number, "empty", typed)
                elif key == _BASE:
                    deck.base = value.split("#")[0].strip(" ")
                else:
                    word = _word(key)
                    deck.places[word] = (start, len(line), crc32(line) & 0xFFFF)
                    try:
                        deck.rules[key] = phrases.read_steps(parts(value)[0], word)
                    except phrases.PhraseError as error:
                        raise DeckError(path, number, *error.args)
        file.seek(0)
        deck.edition = _checksum(file)


def _key(typed: str) -> str:
    """As the built-in games spell it in their RULES, or "" if it is no key."""
    if typed in ("name", "11", "12"):
        return typed
    if typed in ("basedon", "based_on", "based-on"):
        return _BASE
    if typed.upper() in RANKS:
        return typed.upper()
    if typed.startswith("any") and typed[3:] in _FACES:
        return "any " + typed[3:]
    dice = typed.split("+")
    if len(dice) == 2 and dice[0] in _FACES and dice[1] in _FACES:
        return "+".join(sorted(dice))
    return _SPELT_OUT.get(typed.rstrip("s"), "")


def _word(key: str) -> str:
    """Short, because waiting steps take it into the save."""
    return "@" + key.replace("any ", "*").replace("doubles", "=")


def _game_name(typed: str) -> str:
    name = typed.lower().replace(" ", "_").replace("-", "_")
    for letter in ("Ñ", "ñ", "n\u0303"):  # the board's lower() knows only ASCII
        name = name.replace(letter, "n")
    return _OTHER_NAMES.get(name, name)


def _checksum(file: "Any") -> int:
    """Of the whole file, and small enough that the board need not allocate it."""
    checksum = 0
    while block := file.read(256):
        checksum = crc32(block, checksum)
    return checksum & 0x3FFFFFFF
