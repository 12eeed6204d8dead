"""A table of ten, all on phones that poll as the page does. Times are the simulator's."""

import sys
from collections.abc import Callable
from random import Random
from types import FrameType
from typing import Any

from ronda.errors import RondaError
from ronda.simulator import Simulator
from ronda.simulator.phone import JITTER_MS, POLL_MS, Phone

SEATS = 10
LANGUAGES = ("vi", "es", "nb", "en")
GAMES = {"liars_dice": "bids=entered", "perudo": "bids=entered", "mia": ""}
ROUNDS, PRESSES = 5, 200
MOST_PRESSES = 40  # before a shake
PATIENCE_MS = 10_000
PRESS_MS = (30, 120)
READING_MS = 400  # The page ignores a tap that comes sooner after its buttons have changed.


class PhoneTable(Simulator):
    def __init__(self, game: str, options: str = "") -> None:
        settings = {"RONDA_LANGUAGE": "vi", "RONDA_PHONES": "true"}
        first_boot = {"RONDA_GAME": game, "RONDA_SEATS": SEATS, "RONDA_OPTIONS": options}
        super().__init__("esp32s3_tft", 1, settings=settings, first_boot=first_boot)
        self.chance = Random(1)
        self.shakes: list[int] = []  # Each in ms, until the last hand was on its phone.
        self.taps: list[int] = []  # Each in ms, until the ring changed.
        self.seated = [self.phones.open(str(seat)) for seat in range(SEATS)]
        for seat, phone in enumerate(self.seated):
            phone.language(LANGUAGES[seat % len(LANGUAGES)])
            phone.name(f"Nguyễn Thị {seat}")
            phone.sit(seat + 1)
            self.settle()
            self.press("go")

    @property
    def view(self) -> Any:
        return self.box.app.engine.view

    @property
    def prompt(self) -> Any:
        return self.reporter.line()["prompt"]

    def pause(self) -> None:
        """Until all are up to date, and then to any moment between two polls."""
        self.settle()
        self.wait(READING_MS + self.chance.randrange(POLL_MS + JITTER_MS))

    def run_until(self, condition: Callable[[], object]) -> None:
        deadline = self.now + PATIENCE_MS
        while not condition():
            if self.now > deadline:
                raise RondaError(f"the table of phones is stuck at {self.prompt}")
            self.wait(1)

    def play_round(self) -> None:
        """From the shake, through a bid or a claim, to the challenge and who drinks."""
        if not any(self.shake_cups() for _ in range(MOST_PRESSES)):
            raise RondaError(f"GO deals no hands at {self.prompt}")
        for phone in self._offered("bid"):
            self.tap(phone, "bid")
        while not self._offered("challenge"):
            phone = next(phone for phone in self.seated if self._answers(phone))
            self.tap(phone, self._answers(phone)[0])
        self.tap(self.chance.choice(self._offered("challenge")), "challenge")

    def shake_cups(self) -> bool:
        """Press GO. False if that dealt no hands, as in choosing who begins."""
        self.pause()
        began, revision = self.now, self.view.revision
        self.edge("go", True)
        self.wait(PRESS_MS[0])
        self.edge("go", False)
        self.run_until(lambda: self.view.revision != revision)
        engine = self.box.app.engine
        hands = [list(engine.view_for(person).hand or ()) for person in range(SEATS)]
        if not any(hands):
            return False
        self.run_until(lambda: hands == [_sheet(phone).get("hand", []) for phone in self.seated])
        self.shakes.append(self.now - began)
        self.pause()
        return True

    def tap(self, phone: Phone, choice: int | str) -> None:
        """Only a tap that reaches the engine is timed: half a bid changes nothing on the box."""
        began, revision, stamp = self.now, self.view.revision, _sheet(phone)["at"]
        ring = self.ring
        phone.choose(choice)

        def has_counted() -> bool:
            nonlocal ring
            if self.view.revision == revision:  # Until then, the ring is only breathing.
                ring = self.ring
            return bool(self.view.revision != revision or _sheet(phone)["at"] != stamp)

        self.run_until(has_counted)
        if self.view.revision != revision:
            self.run_until(lambda: self.ring != ring)
            self.taps.append(self.now - began)
        self.pause()

    def _offered(self, choice: str) -> list[Phone]:
        return [phone for phone in self.seated if choice in _sheet(phone)["choices"]]

    def _answers(self, phone: Phone) -> list[int]:
        return [choice for choice in _sheet(phone)["choices"] if isinstance(choice, int)]


def _sheet(phone: Phone) -> dict[str, Any]:
    return phone.view or {}


def lost_presses(table: PhoneTable, presses: int = PRESSES) -> int:
    """In plain dice: a GO that throws other than once, or a step in the menu that is not one."""
    lost = 0

    def press(button: str) -> None:
        table.edge(button, True)
        table.wait(table.chance.randint(*PRESS_MS))
        table.edge(button, False)
        table.wait(table.chance.randint(*PRESS_MS))

    for _ in range(presses // 2):
        table.run_until(lambda: not table.box.app.locked)
        revision = table.view.revision
        press("go")
        lost += table.view.revision != revision + 1
    table.hold("right")
    choices = table.prompt["choices"]
    for _ in range(presses // 2):
        button, way = table.chance.choice((("left", -1), ("right", 1)))
        place = choices.index(table.prompt["cursor"])
        press(button)
        lost += table.prompt["cursor"] != choices[(place + way) % len(choices)]
    return lost


def count_lines(table: Simulator) -> list[int]:
    """A list that grows by the lines of firmware run in each pass of the loop, from now on."""
    passes: list[int] = []
    step = table.box.step
    firmware = step.__builtins__

    def on_line(frame: FrameType, event: str, _: object) -> Any:
        passes[-1] += event == "line"
        return on_line

    def on_call(frame: FrameType, *_: object) -> Any:
        return on_line if frame.f_builtins is firmware else None

    def counted_step() -> None:
        passes.append(0)
        earlier = sys.gettrace()
        sys.settrace(on_call)
        try:
            step()
        finally:
            sys.settrace(earlier)

    table.box.step = counted_step
    return passes


def figures(rounds: int = ROUNDS) -> dict[str, int]:
    shakes, taps, longest = [], [], 0
    for game, options in GAMES.items():
        with PhoneTable(game, options) as table:
            passes = count_lines(table)
            for _ in range(rounds):
                table.play_round()
            shakes += table.shakes
            taps += table.taps
            longest = max(longest, max(passes))
    with PhoneTable("dice") as table:
        lost = lost_presses(table)
    return {
        "shake_to_hands_ms": max(shakes),
        "tap_to_ring_ms": max(taps),
        "lost_presses_with_phones": lost,
        "longest_pass_lines": longest,
    }
