"""A simulated box that keeps pace with a real clock, and notes all that is done to it."""

import argparse
import base64
import io
import secrets
from typing import Any, NamedTuple

from ronda.start_flags import simulator_from
from ronda.web.phones import PhoneRack
from ronda.web.recording import LONGEST_WAIT_MS, Recording

# After a longer stall, as when the computer has slept, the box does not try to catch up.
MOST_CATCHING_UP_MS = 200
PUMP_MS = 10  # The server gives a crowding client only 20 ms to send its request.
# These are shown as pictures and not as text, so a screen reader must be told of them.
PICTURED = ("rolled", "drawn", "hand")


class Frame(NamedTuple):
    view: dict[str, Any]  # How things stand.
    events: dict[str, Any]  # What happened since the last frame.


class LiveBox:
    """Times are the caller's, in seconds. Only phones and `ronda script`'s commands move the box.

    It takes over `phones` from the box that it replaces. Closing them is left to the caller.
    """

    def __init__(self, start: argparse.Namespace, phones: PhoneRack | None = None) -> None:
        self.start = argparse.Namespace(**vars(start))
        if start.seed is None:
            self.start.seed = secrets.randbits(32)  # A replay needs a seed.
        self.recording = Recording(self.start)
        self._simulator = simulator_from(self.start)
        self.phones = phones or PhoneRack(self._simulator)
        self.phones.move_to(self._simulator)
        self._names = ""
        self._last_frame_ms = 0
        self._reached: float | None = None
        self._down: set[str] = set()
        self._pixels = b""
        self._png = ""

    def close(self) -> None:
        self._simulator.close()

    def run_until(self, moment: float) -> None:
        if self._reached is None:
            self._reached = moment
        ms = round((moment - self._reached) * 1000)
        if ms > 0:
            self._reached += ms / 1000
            # A hold must stay a hold, however slow this computer is.
            ms = min(ms, LONGEST_WAIT_MS if self._down else MOST_CATCHING_UP_MS)
            self.recording.wait(ms)
            self._wait(ms)

    def move(self, button: str, is_down: bool, moment: float) -> None:
        if is_down == (button in self._down):
            return
        self.run_until(moment)
        self._down ^= {button}
        before = self._simulator.now
        self._command(f"{'down' if is_down else 'up'} {button}")
        self._reached = moment + (self._simulator.now - before) / 1000

    def cut(self, moment: float) -> None:
        self.run_until(moment)
        self._command("cut")

    def shake(self, moment: float) -> None:
        self.run_until(moment)
        self._command("shake begin")

    def frame(self) -> Frame:
        simulator = self._simulator
        line = simulator.line()
        prompt = line["prompt"] or {}
        if simulator.reporter:  # There is none while the box sleeps.
            self._names = ", ".join(simulator.reporter.owners_names())
        view = {
            "board": self.start.board,
            "names": self._names,
            "shakes": bool(simulator.board.accelerometer),
            "seed": str(self.start.seed),
            "picture": self._picture(),
            "ring": line["ring"],
            "text": line["text"],
            "pictured": {key: prompt[key] for key in PICTURED if key in prompt},
            "awake": line["awake"],
            "seats": simulator.reporter.seats() if simulator.reporter else [],
            "phones": self.phones.view(),
        }
        tones = [(ms - self._last_frame_ms, hz) for ms, hz in simulator.take_tones()]
        self._last_frame_ms = simulator.now
        events = {"tones": tones, "error": line.get("error")}
        return Frame(view, {key: value for key, value in events.items() if value})

    def _wait(self, ms: int) -> None:
        if not self.phones:
            self._simulator.wait(ms)
            return
        self.recording.had_phones = True
        for waited in range(0, ms, PUMP_MS):
            self._simulator.wait(min(PUMP_MS, ms - waited))
            self.phones.pump()

    def _command(self, command: str) -> None:
        self.recording.add(command)
        self._simulator.command(command)

    def _picture(self) -> str:
        picture = self._simulator.picture()
        if (pixels := picture.tobytes()) != self._pixels:
            file = io.BytesIO()
            picture.save(file, "PNG", compress_level=1)
            self._pixels, self._png = pixels, base64.b64encode(file.getvalue()).decode("ascii")
        return self._png
