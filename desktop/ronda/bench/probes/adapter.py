"""All that the meter and the probes know of the firmware's insides. It runs on MicroPython.

Nothing is imported until it is needed, so that the meter counts only what the box has loaded.
"""

import json

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

_ANSWERS = "go flow choose give give_rest stop looked shield buddy"
_ASIDES = ("call", "settle", "use_card", "give_card")


def _app() -> "Any":
    return __import__("__main__").box.app


def at_rest() -> bool:
    """Whether the box has finished drawing, and would take a press."""
    return bool(_app().at_rest and _app().cursor)


def describe_page() -> str:
    """The choices that left and right step through, the one that is up, and if it is a menu."""
    page = _app().page
    return json.dumps((list(page.choices), page.choice, page.prompt is None))


class HeadlessGame:
    """A game with no box around it. `pick(count)` chooses the value of each option."""

    def __init__(
        self,
        name: str,
        seats: int,
        pick: "Callable[[int], int]",
        sha256: "Callable[[bytes], bytes]",
        entropy: "Callable[[int], bytes]",
    ) -> None:
        from box.catalog import Catalog
        from core import starting
        from core.engine import Engine

        edition, options = Catalog().open(name), 0
        for index, (_, values) in enumerate(edition.game_class.OPTIONS):
            options |= pick(len(values)) << 3 * index
        self._engine = Engine(seats, sha256, entropy)
        starting.start(self._engine, edition, seats, options)
        self.has_an_end = bool(edition.game_class.STATE) and name != "ship_captain_crew"

    @property
    def prompt(self) -> "Any":
        return self._engine.prompt

    def answers(self) -> "list[Any]":
        return [action for verb in _ANSWERS.split() for action in self._engine.offers(verb)]

    def out_of_turn(self, pick: "Callable[[int], int]") -> "list[Any]":
        """The actions of one kind that the table may enter beside the prompt."""
        return self._engine.offers(_ASIDES[pick(len(_ASIDES))])

    def act(self, action: "Any") -> None:
        self._engine.act(action)

    def undo(self) -> bool:
        can_undo = bool(self._engine.offers("undo"))
        if can_undo:
            self._engine.act(("undo",))
        return can_undo

    def record(self) -> bytes:
        """The save, as it is written to the store."""
        from box.journal import record

        return record(self._engine.pack(), 0)
