"""Players who take measurements as they play on the emulated box."""

from collections import defaultdict
from itertools import pairwise

from ronda.emulator.board import Timeline
from ronda.emulator.emulator import Emulator
from ronda.emulator.mailbox import State
from ronda.emulator.player import TAP_MS, Player

# Readings by figure. Each comes with a word on where it was taken.
Samples = dict[str, list[tuple[float, str]]]

# Presses fall at any moment of the key scan and of the ring's frames.
LONGEST_PAUSE_MS = 50
WEIGHED_PASSES = 12


class Watcher(Player):
    """Times every press. With `collecting` set, reads the free heap at every rest instead.

    The two are kept apart because a forced collection would hide those that fall in a tumble.
    """

    def __init__(self, box: Emulator, label: str) -> None:
        self.samples: Samples = defaultdict(list)
        self.label = label
        self.collecting = False
        super().__init__(box)

    def note(self, figure: str, value: float) -> None:
        where = f"{self.label}: {self.prompt['kind']} {self.prompt['ask']}".strip()
        self.samples[figure].append((value, where))

    def look(self) -> None:
        super().look()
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
        super().press(button, ms)
        if self.collecting:
            return
        timeline = self.box.timeline
        if button == "go":
            lit = first_light(timeline, pressed)
            self.note("press_to_ring_ms", lit - pressed)
            for gap in tumble_gaps(timeline, lit):
                self.note("ring_gap_ms", gap)
        elif before["choices"] == self.prompt["choices"] and before != self.prompt:
            # Left and right act on release.
            self.note("press_to_screen_ms", timeline.display_writes[-1] - (pressed + ms))

    def weigh_rest(self) -> None:
        """What a pass allocates once the save is done, unless the display has pages to turn."""
        if self.box.describe()["pages"] > 1:
            return
        while State.UNSAVED in self.box.state:
            self.box.next_pass()
        readings = [self.box.allocated() for _ in range(WEIGHED_PASSES + 1)]
        self.note("frame_garbage", max(after - before for before, after in pairwise(readings)))


def first_light(timeline: Timeline, pressed: float) -> float:
    """The first changed frame after the firmware had the edge. An earlier one is only animation."""
    heard = next(when for when in timeline.heard if when >= pressed)
    changes = pairwise(timeline.ring_frames)
    return next(when for (_, old), (when, new) in changes if when >= heard and new != old)


def tumble_gaps(timeline: Timeline, lit: float) -> list[float]:
    """For each tumble since a press lit the ring, the longest wait between two frames."""
    frames = [when for when, _ in timeline.ring_frames if when >= lit]
    states = [(when, state) for when, state in timeline.states if when >= lit]
    gaps, began = [], None
    for when, state in states:
        if began is None and State.TUMBLING in state:
            # A state is seen only when its pass ends, and a throw's first frame is in that pass.
            began = frames[1] if when == states[0][0] else when
        elif began is not None and State.TUMBLING not in state:
            gaps.append(max(b - a for a, b in pairwise(frames) if b > began and a < when))
            began = None
    return gaps
