"""Everything that reads a house-rule file only once. docs/house-rules.md describes the format.

The whole package is dropped when the menus close. A family of steps is imported only when a rule
asks for one of its steps, because it then stays for the game.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

    from core.game import Step

MOST_STEPS = 6  # One card or throw has no more, so that the waiting steps always fit in a save.
MOST_UNITS = 12


class PhraseError(Exception):
    """A fault whose line is not known yet. Its arguments are a DeckError's cause and detail."""


def of_kind(steps: "Iterable[Step]", kinds: str) -> "list[Any]":
    """The steps whose classes have one of these names. Asking by name imports no family."""
    names = kinds.split()
    return [step for step in steps if type(step).__name__ in names]
