"""Players who take measurements as they play on the emulated box."""

from collections.abc import Callable
from itertools import pairwise

from ronda.emulator.board import Timeline
from ronda.emulator.emulator import Emulator
from ronda.emulator.mailbox import State
from ronda.emulator.player import TAP_MS, Player
from ronda.errors import RondaError
from ronda.offboard import built_in_games

# Readings by figure. Each comes with a word on where it was taken.
Samples = dict[str, list[tuple[float, str]]]

# Presses fall at any moment of the key scan and of the ring's frames.
LONGEST_PAUSE_MS = 50
WEIGHED_PASSES = 12
MOST_TRIES = 3
SETTING_UP = ("resume", "game", "seats", "options")
MEMORY_ERROR = "\nMemoryError"
CHAINED = "During handling of the above exception"  # Two tracebacks then tell of one failure.


class _InterruptedError(Exception):
    pass


class Watcher(Player):
    """Times every press. With `collecting` set, reads the free heap at every rest instead.

    The two are kept apart because a forced collection would hide those that fall in a tumble.
    """

    def __init__(self, box: Emulator, label: str, samples: Samples) -> None:
        self.samples = samples
        self.label = label
        self.collecting = self.ran_out = False
        self._errors_before: int | None = None
        super().__init__(box)

    def note(self, figure: str, value: float) -> None:
        where = " ".join(str(self.prompt[key] or "") for key in ("kind", "ask", "cursor"))
        self.samples[figure].append((value, f"{self.label}: {where}".strip()))

    def has_failed(self) -> bool:
        """Running out of memory is counted instead, so that the other figures are still read."""
        memory_errors = self.box.serial.count(MEMORY_ERROR)
        self.ran_out = self.ran_out or memory_errors > 0
        failures = self.box.serial.count("Traceback") - self.box.serial.count(CHAINED)
        return failures > memory_errors

    def insist(self, errand: Callable[[], None]) -> None:
        """Begin it again, as a guest would, if the box runs out of memory on the way."""
        for _ in range(MOST_TRIES):
            self._errors_before = self.box.serial.count(MEMORY_ERROR)
            try:
                return errand()
            except _InterruptedError:
                pass
            finally:
                self._errors_before = None
        raise RondaError(f"the box kept running out of memory:\n{self.box.serial}")

    def look(self) -> None:
        super().look()
        if self._errors_before not in (None, self.box.serial.count(MEMORY_ERROR)):
            raise _InterruptedError
        if self.collecting:
            self.note("free_heap", self.box.free_heap())

    def press(self, button: str, ms: float = TAP_MS) -> None:
        self.box.wait(self.chance.uniform(0, LONGEST_PAUSE_MS))
        before, pressed = self.prompt, self.box.now
        self.box.edge(button, True)
        if self.collecting and before["kind"] == "peek" and button == "go":
            self.box.wait(ms)
            self.box.settle()
            self.look()
        self.box.press(button, ms)
        timeline = self.box.timeline
        if not self.collecting:
            # Before the probe is asked anything, which takes time of its own.
            gap = longest_gap(timeline, pressed, self.box.now)
            # A game's code is loaded in the menus that set it up.
            is_start = button == "go" and before["ask"] in SETTING_UP
            self.note("start_ring_gap_ms" if is_start else "ring_gap_ms", gap)
        self.look()
        if self.collecting:
            return
        if button == "go":
            self.note("press_to_ring_ms", first_light(timeline, pressed) - pressed)
        elif before["choices"] == self.prompt["choices"] and before != self.prompt:
            # Left and right act on release.
            self.note("press_to_screen_ms", timeline.display_writes[-1] - (pressed + ms))

    def note_start(self) -> None:
        timeline = self.box.timeline
        assert timeline.code_started and timeline.first_prompt
        glow = next(when for when, frame in timeline.ring_frames if any(frame))
        is_deck = self.label not in ("evening", *built_in_games())
        self.note(
            "deck_boot_ms" if is_deck else "boot_ms", timeline.first_prompt - timeline.code_started
        )
        self.note("glow_ms", glow - timeline.code_started)

    def weigh_rest(self) -> None:
        """What a pass allocates once the save is done, unless the display has pages to turn."""
        if self.box.describe()["pages"] > 1:
            return
        while State.UNSAVED in self.box.state:
            self.box.next_pass()
        readings = [self.box.allocated() for _ in range(WEIGHED_PASSES + 1)]
        garbage = max(after - before for before, after in pairwise(readings))
        self.note("firmware_frame_garbage", garbage)


def first_light(timeline: Timeline, pressed: float) -> float:
    """The first changed frame after the firmware had the edge. An earlier one is only animation."""
    heard = next(when for when in timeline.heard if when >= pressed)
    changes = pairwise(timeline.ring_frames)
    return next(when for (_, old), (when, new) in changes if when >= heard and new != old)


def longest_gap(timeline: Timeline, pressed: float, until: float) -> float:
    """The longest that the ring stood still between a press and the rest after it."""
    frames = [when for when, _ in timeline.ring_frames if pressed < when < until]
    return max(after - before for before, after in pairwise([pressed, *frames, until]))
