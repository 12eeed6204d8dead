"""A guest at the emulated box, who can play any game and find any menu entry."""

import random
from typing import Any

from ronda.emulator.emulator import Emulator
from ronda.errors import RondaError

TAP_MS = 30
# Just past the firmware's threshold: emulated time is dear.
HOLD_MS = 650
# More prompts than stand between any menu and its game.
DEEPEST_MENU = 12


class Player:
    def __init__(self, box: Emulator, seed: int = 0) -> None:
        self.box = box
        self.chance = random.Random(seed)
        self.prompt: dict[str, Any] = {}
        self.look()

    def look(self) -> None:
        """Called at each rest. A crash that the box recovered from is a fault all the same."""
        self.prompt = self.box.describe()["prompt"]
        if "Traceback" in self.box.serial:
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
        """One GO that moves the game on, and the moves that come before it."""
        if self.prompt["kind"] == "peek":
            self.press("go", 4 * TAP_MS)
            while self.prompt["kind"] == "peek":
                self.press("right")
            return
        if len(self.prompt["choices"]) > 1 and self.prompt["kind"] != "menu":
            self.press(self.chance.choice(("left", "right")))
            # Another lap of peeks would show nothing new.
            if self.prompt["cursor"] == "peek":
                self.press("right")
        self.press("go")

    def choose(self, choice: object) -> None:
        choices = self.prompt["choices"]
        ahead = (choices.index(choice) - choices.index(self.prompt["cursor"])) % len(choices)
        behind = len(choices) - ahead
        for _ in range(min(ahead, behind)):
            self.press("right" if ahead <= behind else "left")
        self.press("go")

    def open_table_menu(self) -> None:
        self.press("right", HOLD_MS)

    def go_back(self) -> None:
        self.press("left", HOLD_MS)

    def accept_menus(self) -> None:
        """Take what each menu offers, until a game is on."""
        for _ in range(DEEPEST_MENU):
            if self.prompt["kind"] != "menu":
                return
            self.press("go")
        raise RondaError(f"GO does not lead out of the menu {self.prompt['ask']}")
