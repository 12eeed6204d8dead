"""Reads a house-rule file into a deck. docs/house-rules.md describes the format.

The parser, the game and the checks would not fit the RP2040's heap together. So the parser is
unloaded before the game is loaded, and the checks before the layers that a game may need.
"""

import sys

from micropython import const

from core.play import RANKS
from heap import unload, unload_named, unload_package
from house import PLAIN_FAMILIES, DeckError, refuse
from house.deck import Deck, is_for_cards, word_for

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from house import Report
    from house.parse import Faults, Found, Own

_CARD_STEPS = const(5)  # the number of their family


def read_deck(
    name: str, path: str, game_class_for: "Callable[[str], Any]", report: "Report" = refuse
) -> Deck:
    """Raises DeckError for the first fault. `game_class_for` gives None for an unknown game.

    Another `report` is handed each fault that can be read past, and the deck is then not for play.
    """
    deck = Deck(name, path)
    found: Found = {}
    try:
        _parse(deck, found, report)
    except OSError:
        raise DeckError(path, 0, "unreadable")
    finally:
        unload_package("house", keep="checks deck text")
    typed = deck.base or _guess_base(deck, found)
    deck.base = _game_name(typed)
    game_class = game_class_for(deck.base)
    if not hasattr(game_class, "RULES"):
        raise DeckError(path, found["base"][0], "base", typed)
    if not deck.packed and not game_class.RULES:
        raise DeckError(path, 0, "no_rules")
    deck.title, deck.game_class, deck.below = deck.title or name, game_class, game_class.RULES
    # A family that the game itself holds on to would only be loaded a second time.
    families = [name for name in PLAIN_FAMILIES.split() if name not in sys.modules]
    deck.passing_code = " ".join(["core.unpacking"] + families)
    _finish(deck, found, report)
    unload_named(deck.passing_code)
    return deck


def _parse(deck: Deck, found: "Found", report: "Report") -> None:
    from house.parse import read_lines

    for fault in read_lines(deck, found, report):
        report(fault)


def _finish(deck: Deck, found: "Found", report: "Report") -> None:
    from core.packing import pack_steps
    from core.steps.talk import Show
    from core.unpacking import kind_of

    own = {key: [kind_of(plan[0])(*plan[1:]) for plan in found[key][2]] for key in deck.packed}
    if not _check(deck, own, found, report):
        from house.layers import lay_over

        _report_each(deck, lay_over(deck, own, found), found, report)
    for key, rule in own.items():
        # A card that asks for nothing still shows its title. Such a throw just ends the turn.
        is_shown = not rule and hasattr(deck.game_class, "drawn")
        data = deck.packed[key] + pack_steps([Show(word_for(key))] if is_shown else rule)
        # The keys of one line share their bytes.
        deck.packed[key] = ([each for each in deck.packed.values() if each == data] + [data])[0]


def _check(deck: Deck, own: "Own", found: "Found", report: "Report") -> bool:
    """Returns whether the base game can play it as it is. The checks are then out of the way."""
    from house import checks

    unload(checks)
    _report_each(deck, checks.faults(deck, own, found), found, report)
    return checks.is_plain(deck, own, found)


def _report_each(deck: Deck, faults: "Faults", found: "Found", report: "Report") -> None:
    for key, cause, detail in faults:
        report(DeckError(deck.path, found[key][0], cause, detail))


def _guess_base(deck: Deck, found: "Found") -> str:
    """Cards or dice, by the first line that can only be one of them."""
    for key in sorted(deck.packed, key=lambda key: found[key][0]):
        if is_for_cards(key):
            return "cards"
        if key not in RANKS:
            return "throws"
        if any(plan[0] >> 4 == _CARD_STEPS for plan in found[key][2]):
            return "cards"
    if deck.jokers:
        return "cards"
    raise DeckError(deck.path, 0, "which" if deck.packed else "no_rules")


def _game_name(typed: str) -> str:
    name = typed.lower().replace(" ", "_").replace("-", "_")
    for letter in ("Ñ", "ñ", "n\u0303"):  # the board's lower() knows only ASCII
        name = name.replace(letter, "n")
    return "throws" if name == "dice" else "kings" if name == "ring_of_fire" else name
