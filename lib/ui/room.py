"""Makes room on a small heap: which code gives way to which, and when the screen goes too.

Whatever is unloaded here is loaded again by its next `import`, so none of it shows.
"""

import gc

from micropython import const

from heap import unload_named, unload_package

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.edition import Edition
    from core.prompt import Prompt
    from hw.system import System
    from ui.stage import Stage

# Free bytes, many of them in small gaps. Below the first, code that is not in use is unloaded, and
# below the second the old screen goes too. To compile a module takes seven times what it keeps.
_CRAMPED, _FULL = (24_000, 16_000) if __file__.endswith(".mpy") else (30_000, 30_000)
_FOR_A_LIST = const(40_000)  # A list of prompts loads its parser at any card that has steps.


class Room:
    def __init__(self, system: "System", stage: "Stage") -> None:
        self._system, self._stage = system, stage
        self._is_cramped = self._is_full = False  # as the heap was when code was last loaded

    def for_module(self, name: str, has_failed: bool) -> None:
        """It is about to be loaded. Among garbage, it would end up scattered."""
        if self._is_cramped and name.startswith("ui.modes."):
            _unload_modes()
            unload_package("ui.captions", keep="bill rule")
        if has_failed:
            unload_package("ui.captions")
            self._stage.let_go()
        if has_failed or self._system.free_bytes < 2 * _CRAMPED:
            gc.collect()
            free = self._system.free_bytes
            self._is_cramped, self._is_full = free < _CRAMPED, free < _FULL
            self.for_answer()

    def for_answer(self) -> None:
        """On a full heap, whatever is made beside the old screen would split the last gaps."""
        if self._is_full:
            self._stage.let_go()

    def for_prompt(self, prompt: "Prompt", edition: "Edition") -> None:
        """No step waits behind a throw, or behind a card from a list."""
        if prompt.throws and self._is_cramped or self._is_tight_card(prompt):
            unload_named(edition.passing_code)

    def for_steps_of(self, card: "Prompt") -> None:
        if card.leads_on and self._is_tight_card(card):
            unload_package("ui.captions")
            unload_named("emoji")

    def for_menu(self) -> None:
        _unload_modes()
        unload_package("ui.captions")

    def for_games_list(self, edition: "Edition") -> None:
        """The list reads the house-rule files, beside the game that is being played."""
        _unload_desks()
        unload_named(edition.passing_code)

    def for_game(self) -> None:
        """A menu has closed. Outside ui.menus, this is what only menus load."""
        _unload_desks()
        unload_named("core.starting ui.modes.menu ui.modes.notice ui.modes.reader ui.namesakes")

    def _is_tight_card(self, prompt: "Prompt") -> bool:
        is_from_list = prompt.card is not None and prompt.word == "prompt"
        return is_from_list and self._system.free_bytes < _FOR_A_LIST


def _unload_modes() -> None:
    unload_package("ui.modes", keep="game menu select")


def _unload_desks() -> None:
    unload_named("core.asides core.care core.seating")
