"""A guest at the emulated box, who can play any game and find any menu entry."""

import random
from collections.abc import Callable
from typing import Any

from ronda.emulator.emulator import Emulator
from ronda.errors import RondaError

TAP_MS = 30
# Past the firmware's threshold by more than a save takes, whose time it does not count.
HOLD_MS = 800
MOST_MOVES = 100
# Where a menu's cursor may start, and GO would not lead on.
REFUSALS = (None, "back", "no")


class Player:
    def __init__(self, box: Emulator, seed: int = 0) -> None:
        self.box = box
        self.chance = random.Random(seed)
        self.prompt: dict[str, Any] = {}
        self.look()

    def look(self) -> None:
        """Called at each rest."""
        self.prompt = self.box.describe()["prompt"]
        if "Traceback" in self.box.serial:  # A crash is a fault even if the box recovers.
            raise RondaError(f"the firmware failed on CircuitPython:\n{self.box.serial}")

    def press(self, button: str, ms: float = TAP_MS) -> None:
        self.box.press(button, ms)
        self.look()

    def resume(self, nvm: bytes | None = None) -> None:
        """Cut the power, and take up the saved game."""
        self.box.cut(nvm)
        self.look()
        self.choose("resume")

    def take_turn(self) -> None:
        """One GO, and the moves that come before it."""
        if self.prompt["kind"] == "peek":
            self.press("go", 4 * TAP_MS)
            self._repeat(lambda: self.press("right"), lambda: self.prompt["kind"] != "peek")
            return
        if self.prompt["kind"] == "menu":
            self.accept_menus()
            return
        if self.prompt["choices"]:
            self.press(self.chance.choice(("left", "right")))
            # Another lap of peeks would show nothing new.
            if self.prompt["cursor"] == "peek":
                self.press("right")
        self.press("go")

    def play_until(self, is_done: Callable[[], bool]) -> None:
        self._repeat(self.take_turn, is_done)

    def choose(self, choice: object) -> None:
        """Accepts whatever is asked before this choice is on offer."""
        self._repeat(self._accept, lambda: choice in self.prompt["choices"])
        if self.prompt["cursor"] is None:
            self.press("right")
        choices = self.prompt["choices"]
        ahead = (choices.index(choice) - choices.index(self.prompt["cursor"])) % len(choices)
        button = "right" if 2 * ahead <= len(choices) else "left"
        self._repeat(lambda: self.press(button), lambda: self.prompt["cursor"] == choice)
        self.press("go")

    def open_table_menu(self) -> None:
        self.press("right", HOLD_MS)

    def go_back(self) -> None:
        self.press("left", HOLD_MS)

    def back_to_table_menu(self) -> None:
        self._repeat(
            lambda: self.go_back() if self.prompt["kind"] == "menu" else self.open_table_menu(),
            lambda: self.prompt["ask"] == "table",
        )

    def accept_menus(self) -> None:
        """Take what each menu offers, until a game is on."""
        self._repeat(self._accept, lambda: self.prompt["kind"] != "menu")

    def _accept(self) -> None:
        if self.prompt["cursor"] in REFUSALS:
            self.press("right")
        self.press("go")

    def _repeat(self, move: Callable[[], None], is_done: Callable[[], bool]) -> None:
        for _ in range(MOST_MOVES):
            if is_done():
                return
            move()
        raise RondaError(f"{MOST_MOVES} moves led nowhere. The last prompt was {self.prompt}")
