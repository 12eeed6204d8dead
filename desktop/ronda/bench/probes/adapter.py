"""All that the meter and the probes know of the firmware's insides. It runs on MicroPython.

Nothing is imported until it is needed, so that the meter counts only what the box has loaded.
"""

import json

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any


def _app() -> "Any":
    return __import__("__main__").box.app


def at_rest() -> bool:
    """Whether the box has finished drawing, and would take a press."""
    return bool(_app().at_rest and _app().mode)


def describe_page() -> str:
    """The choices that left and right step through, the one that is up, and if it is a menu."""
    mode = _app().mode
    is_menu = mode.prompt.kind in ("menu", "notice")
    return json.dumps((list(mode.prompt.choices), mode.cursor, is_menu))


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
        from core.evening import Evening

        edition, options = Catalog().open(name), 0
        for index, (_, values) in enumerate(edition.game_class.OPTIONS):
            options |= pick(len(values)) << 3 * index
        self._evening = Evening(seats, sha256, entropy)
        starting.start(self._evening, edition, seats, options)
        self.has_an_end = bool(self._evening.view.state)

    @property
    def prompt(self) -> "Any":
        return self._evening.view.prompt

    def answers(self) -> "list[Any]":
        from core.prompt import offers

        return [action for action, _ in offers(self.prompt)]

    def out_of_turn(self, pick: "Callable[[int], int]") -> "list[Any]":
        """The actions of one kind that the table may enter beside the prompt."""
        from core.actions import ASIDES, TABLE

        return list(self._evening.referee.offers(TABLE, ASIDES[pick(len(ASIDES))]))

    def act(self, action: "Any") -> None:
        self._evening.act(action)

    def undo(self) -> bool:
        can_undo = self._evening.view.can_undo
        if can_undo:
            self._evening.act(("undo",))
        return can_undo

    def record(self) -> bytes:
        """The save, as it is written to the store."""
        from box.journal import _record

        return _record(self._evening.pack(), 0)
