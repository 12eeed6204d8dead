"""Everything that reads a house-rule file only once. docs/house-rules.md describes the format.

The parser and a game do not fit the heap together, so a deck is opened in two stages. `deck_file`
reads the rules into drafts, with no game loaded, and is dropped. Then `checks` loads the game,
makes the steps and checks the whole. This module has what both stages need.
"""

from micropython import const

from core.play import rank_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator
    from typing import Any

    from core.game import Step

    # A draft is the name of a step's class, and then its arguments: ("Drink", "@7", LEFT, 2).
    Draft = tuple[Any, ...]
    # For each key or setting, this has the number of its line and the key as it was typed.
    Found = dict[str, tuple[int, str]]
    # Each fault is the key of the line to blame, a cause and a detail.
    Faults = Iterator[tuple[str, str, str]]

RANKS = tuple(map(rank_of, range(13)))
MOST_STEPS = 6  # One card or throw has no more, so that the waiting steps always fit in a save.
MOST_UNITS = 12
# Each row is a module of core.steps, and then the steps that a rule can ask of it.
_FAMILIES = const(
    "drinks Drink,talk Show Quiet Over,contests Race Point Duel,gifts Vote HandOut,cards Hold Cup,"
    "roles Role Mate,ideas Clock Rule,luck Lot,guesses Guess,turns Reverse Again Skip Finale,"
    "titles Title"
)


class PhraseError(Exception):
    """A fault whose line is not known yet. Its arguments are a DeckError's cause and detail."""


def make_step(draft: "Draft") -> "Step":
    """Only the step's own family is imported, because it then stays for the game."""
    start = _FAMILIES.rfind(",", 0, _FAMILIES.index(draft[0])) + 1
    family = _FAMILIES[start : _FAMILIES.index(" ", start)]
    module = __import__("core.steps." + family, None, None, ["*"])
    return getattr(module, draft[0])(*draft[1:])  # type: ignore[no-any-return]


def needs_a_card(drafts: "Iterable[Draft]") -> bool:
    """Whether any of them acts on the card that was drawn."""
    return any(draft[0] in ("Hold", "Cup", "Finale") for draft in drafts)


def word_for(key: str) -> str:
    """The word of a rule's steps. It is short, because waiting steps take it into the save."""
    return "@" + key.replace("any ", "*").replace("doubles", "=")


def of_kind(steps: "Iterable[Step]", *kinds: str) -> "list[Any]":
    """The steps whose classes have one of these names. Asking by name imports no family."""
    return [step for step in steps if type(step).__name__ in kinds]
