"""A guest who plays any game and opens every menu, by the three buttons alone."""

from collections.abc import Callable
from random import Random

from ronda.bench.meter.box import LONG_STEP_MS, Box
from ronda.errors import RondaError

LEFT, GO, RIGHT = 1, 2, 3
LANGUAGE = "vi"
# Choices in the menus: the list of games, a game's rules, and those on which GO leads nowhere.
NEW_GAME, INTRO, SWITCH_OFF = "new_game", "intro", "switch_off"
EXAMPLES = "examples/"  # This entry of the list of games leads to the example decks.
REFUSALS = (None, "back", "no")
TAP_MS, HOLD_MS = 40, 900
SAVED_WITHIN_MS = 3_000
DIMMED_WITHIN_MS = 150_000
FRAME_MS, WATCHED_PASSES = 12, 40
MOST_MOVES = 60


class Guest:
    def __init__(self, box: Box) -> None:
        self.box = box
        self.chance = Random(1)

    def reseed(self, seed: int) -> None:
        """From here on, the presses and the dice depend only on this seed."""
        self.chance.seed(seed)
        self.box.run(0, seed=seed)

    def tap(self, button: int) -> None:
        """It does not wait for the box. A GO is lost if the ring does not answer in that pass."""
        # No time passes, or the ring would get its next frame in any case.
        frames = self.box.run(1, 0, edge=button)["ring_frames"]
        self.box.readings.lost_presses += button == GO and not frames
        self.box.run(2, TAP_MS, edge=-button)  # The second pass outlasts any bounce.

    def press(self, button: int) -> None:
        self.tap(button)
        self.box.rest()

    def hold(self, button: int) -> None:
        self.box.run(HOLD_MS // LONG_STEP_MS, edge=button)
        self.box.run(2, TAP_MS, edge=-button)
        self.box.rest()

    def wait(self, ms: int, step_ms: int = 2 * LONG_STEP_MS) -> None:
        self.box.run(ms // step_ms, step_ms)
        self.box.rest()

    def move(self) -> None:
        """One press in a game: mostly GO, and now and then an undo."""
        roll = self.chance.randrange(100)
        if roll < 2:
            self.hold(LEFT)
        else:
            self.press(GO if roll < 60 else RIGHT if roll < 94 else LEFT)
        self.accept_menus()

    def play(self, presses: int) -> None:
        for _ in range(presses):
            self.move()

    def watch_frames(self, dimmed: bool = False) -> None:
        """Note the most that a pass allocates, unless more than the ring changes meanwhile."""
        self.wait(DIMMED_WITHIN_MS, 5_000) if dimmed else self.wait(SAVED_WITHIN_MS)
        watched = self.box.run(WATCHED_PASSES, FRAME_MS)
        # A page is laid out a few passes before the display gets it.
        if not watched["changes"] + self.box.run(WATCHED_PASSES // 4, FRAME_MS)["changes"]:
            self.box.readings.frame_garbage.append(watched["garbage"])
        self.box.rest()

    def choose(self, choice: object) -> None:
        """Step to it without a pause. A tap is lost if the cursor then stands elsewhere."""
        choices, cursor, _ = self.box.page
        if choice not in choices:
            raise RondaError(f"{choice} is not on offer in {self.box.label}: {self.box.page}")
        if cursor in choices:
            ahead = (choices.index(choice) - choices.index(cursor)) % len(choices)
            for _ in range(min(ahead, len(choices) - ahead)):
                self.tap(RIGHT if 2 * ahead <= len(choices) else LEFT)
            self.box.rest()
            self.box.readings.lost_presses += self.box.page.cursor != choice
        self._repeat(lambda: self.press(RIGHT), lambda: self.box.page.cursor == choice)
        self.press(GO)

    def accept_menus(self) -> None:
        """Take what each menu offers, until a game is on."""
        self._repeat(self._accept, lambda: not self.box.page.is_menu)

    def start_game(self, name: str, seed: int = 1, reads_intro: bool = False) -> None:
        self.open_table_menu()
        self.choose(NEW_GAME)
        self.box.label = name
        self._repeat(self._accept, lambda: EXAMPLES in self.box.page.choices)
        if name not in self.box.page.choices:
            self.choose(EXAMPLES)
        self.reseed(seed)
        self.choose(name)
        if reads_intro:
            self._repeat(self._accept, lambda: INTRO in self.box.page.choices)
            first = self.box.page.cursor
            self.choose(INTRO)
            self._repeat(self._accept, lambda: first in self.box.page.choices)
            self.choose(first)
        self.accept_menus()

    def open_table_menu(self) -> None:
        """From a game, or from any menu below it."""
        self._repeat(
            lambda: self.hold(LEFT if self.box.page.is_menu else RIGHT),
            lambda: self.box.page.is_menu and NEW_GAME in self.box.page.choices,
        )

    def close_menus(self) -> None:
        self._repeat(lambda: self.hold(LEFT), lambda: not self.box.page.is_menu)

    def visit_menus(self, thoroughly: bool = False) -> None:
        """Each entry of the table menu and, if `thoroughly`, each entry of those."""
        self.open_table_menu()
        for entry in self.box.page.choices:
            if not self._open(entry) or not thoroughly:
                continue
            inner = self.box.page.choices
            for choice in inner:
                # Choosing a language or a game would change what is being measured.
                if entry == NEW_GAME or LANGUAGE in inner:
                    self.press(RIGHT)
                elif isinstance(choice, str) and choice not in REFUSALS:
                    if self.box.page.choices != inner and not self._open(entry):
                        break
                    if choice in self.box.page.choices:
                        self.choose(choice)
                        self.hold(LEFT)
        self.close_menus()

    def _open(self, entry: object) -> bool:
        """Whether it is still in the table menu, and has led to another menu."""
        self.open_table_menu()
        if entry in (*REFUSALS, SWITCH_OFF) or entry not in self.box.page.choices:
            return False
        self.choose(entry)
        return self.box.page.is_menu

    def _accept(self) -> None:
        if self.box.page.cursor in REFUSALS:
            self.press(RIGHT)
        self.press(GO)

    def _repeat(self, move: Callable[[], None], is_done: Callable[[], bool]) -> None:
        for _ in range(MOST_MOVES):
            if is_done():
                return
            move()
        said = "".join(self.box.readings.tracebacks[-1:])
        raise RondaError(f"the guest is stuck in {self.box.label}, at {self.box.page}\n{said}")
