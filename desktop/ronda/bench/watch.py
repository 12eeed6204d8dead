"""A player who takes measurements while playing on the emulated box."""

from collections import defaultdict
from itertools import pairwise

from ronda.bench.meter.heap import RP2040_HEAP_BYTES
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
SOUND_OVER_MS = 1000  # Each note makes its samples, so a box is not at rest until the last.
SETTING_UP = ("resume", "game", "seats", "options")


class Watcher(Player):
    """Times every press, and reads the free heap at the rest that follows.

    The firmware collects its garbage before it rests, so the reading hides no pause from the times.
    """

    def __init__(self, box: Emulator, label: str) -> None:
        self.samples: Samples = defaultdict(list)
        self.label = label
        self._timeline, self._started = box.timeline, box.timeline.code_started
        super().__init__(box)

    def note(self, figure: str, value: float, move: str = "") -> None:
        page = " ".join(str(self.prompt[key] or "") for key in ("kind", "ask", "cursor"))
        self.samples[figure].append((value, " ".join(f"{self.label}: {move} {page}".split())))

    def look(self) -> None:
        super().look()
        timeline = self.box.timeline  # A cut begins a new one.
        if timeline is self._timeline and timeline.code_started != self._started:
            raise RondaError(f"the box restarted in {self.label}:\n{self.box.serial}")
        self._timeline, self._started = timeline, timeline.code_started
        self.note("free_heap", RP2040_HEAP_BYTES - self.box.in_use())

    def press(self, button: str, ms: float = TAP_MS) -> None:
        box = self.box
        box.wait(self.chance.uniform(0, LONGEST_PAUSE_MS))
        before, pressed = self.prompt, box.now
        shows_dice = before["kind"] == "peek" and button == "go"
        box.edge(button, True)
        box.wait(ms)
        box.edge(button, shows_dice)  # A hand is weighed while it is on the display.
        box.settle()
        # The probe takes time of its own, so the gap is read before it is asked anything.
        gap = longest_gap(box.timeline, pressed, box.now)
        self.look()
        move = f"{button} at {before['kind']} {before['ask'] or ''} to"
        # A game's code is loaded in the menus that set it up.
        is_start = button == "go" and before["ask"] in SETTING_UP
        self.note("start_ring_gap_ms" if is_start else "ring_gap_ms", gap, move)
        if button == "go":
            self.note("press_to_ring_ms", first_light(box.timeline, pressed) - pressed, move)
        elif before["choices"] == self.prompt["choices"] and before != self.prompt:
            released = pressed + ms  # Left and right act as they come up.
            self.note("press_to_screen_ms", box.timeline.display_writes[-1] - released, move)
        if shows_dice:
            box.edge(button, False)
            box.settle()
            self.look()

    def note_start(self) -> None:
        timeline = self.box.timeline
        assert timeline.code_started and timeline.first_prompt
        glow = next(when for when, frame in timeline.ring_frames if any(frame))
        is_deck = self.label not in built_in_games()
        self.note(
            "deck_boot_ms" if is_deck else "boot_ms", timeline.first_prompt - timeline.code_started
        )
        self.note("glow_ms", glow - timeline.code_started)

    def weigh_rest(self) -> None:
        """Note what a pass allocates after the save, unless the display has pages to turn."""
        if self.box.describe()["pages"] > 1:
            return
        self.box.wait(SOUND_OVER_MS)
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
