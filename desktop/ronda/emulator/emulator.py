"""The emulated box, as a script, a test or the benchmark drives it."""

import json
import random
import re
from collections.abc import Callable, Mapping
from pathlib import Path
from types import SimpleNamespace
from typing import Any

from PIL import Image

from ronda.emulator.board import Timeline, WiredBoard
from ronda.emulator.image import DRIVE_START, NVM_START, drive_image, read_uf2
from ronda.emulator.mailbox import RECORD_MARK, Request, State, Word
from ronda.errors import RondaError
from ronda.flashing.compiler import is_checked
from ronda.flashing.outdated import files_to_lay_over
from ronda.flashing.strip import strip_source
from ronda.flashing.tree import Tree, flashed_tree
from ronda.screen_text import words_of
from ronda.settings_file import make_getenv
from ronda.simulator.accelerometer import Trace
from ronda.simulator.boards import BOARDS, RP2040, Board
from ronda.simulator.panels import Oled
from ronda.simulator.scripted import Scripted
from ronda.simulator.wiring import wire

# Longer than the debounce, so that an edge has reached the firmware before rest is looked for.
DEBOUNCE_MS = 35
# Emulated time is dear, so this is less patient than the simulator.
PATIENCE_MS = 30_000
LONGEST_WAIT_MS = 600_000
ERASED_NVM = b"\xff" * (DRIVE_START - NVM_START)
PROBE_LINE = re.compile(RECORD_MARK + rb"(.*)\r\n")
PROBE_CONSTANT = re.compile(r"^((\w+) = const\((\d+)\))$", re.MULTILINE)
TERMINAL_CODES = re.compile(r"\x1b\].*?\x1b\\|\x1b\[[\d;]*[A-Za-z]|\r")


class Emulator(Scripted):
    """A CircuitPython image with the firmware on its drive, booted and at rest."""

    def __init__(
        self,
        uf2: Path,
        seed: int | None = None,
        drive: Path | None = None,
        settings: Mapping[str, object] | None = None,
        first_boot: Mapping[str, object] | None = None,
        firmware: Tree | None = None,
        nvm: bytes = ERASED_NVM,
    ) -> None:
        """`firmware` is from `flashed`; by default, what a plain `ronda flash` writes."""
        self._image = read_uf2(uf2)
        self._board = _board_for(self._image.board_id)
        self._files = dict(firmware or flashed(uf2))
        self._files["code.txt"] = _probe()
        if drive is not None:
            self._files |= files_to_lay_over(drive)
        self._settings = dict(settings or {})
        self._serial_reported = 0
        self._chance = random.Random(seed)
        self._buttons_down: set[str] = set()
        self._power_on(nvm, self._settings | dict(first_boot or {}))

    def wait(self, ms: float) -> None:
        if ms > LONGEST_WAIT_MS:
            raise RondaError(f"the emulator waits {LONGEST_WAIT_MS} ms at most: use ronda script")
        end = self.now + ms
        while self.now < end:
            self._wired.step(end - self.now)

    def cut(self, nvm: bytes | None = None) -> None:
        """With `nvm`, such as the simulator's, the box comes back holding that save."""
        self._power_on(nvm or self._wired.chip.flash[NVM_START:DRIVE_START], self._settings)

    def line(self) -> dict[str, Any]:
        """What `ronda emulate` prints. Reading it starts `serial` afresh."""
        line = self.describe() | {"ring": self.ring, "free_heap": self.free_heap()}
        serial = self.serial
        line |= {"serial": serial[self._serial_reported :], "ms": round(self.now)}
        self._serial_reported = len(serial)
        return line

    def edge(self, button: str, is_down: bool) -> None:
        """Move a button with no time passing."""
        (self._buttons_down.add if is_down else self._buttons_down.discard)(button)
        self._wired.set_button(button, is_down)

    def feel(self, trace: Trace) -> None:
        self._wired.accelerometer.feel(trace)

    def settle(self) -> None:
        """Run until a whole pass leaves the box at rest, with its scene on the display."""
        if self.timeline.edges:
            self.wait(self.timeline.edges[-1][0] + DEBOUNCE_MS - self.now)
        self.next_pass()
        self._run_until(self._is_still, "come to rest")

    def next_pass(self) -> None:
        """The count starts again if the firmware restarts meanwhile."""
        mailbox = self._wired.mailbox
        passes = mailbox[Word.PASSES]
        self._run_until(lambda: mailbox[Word.PASSES] not in (0, passes), "finish a pass")

    # What there is to see.

    @property
    def now(self) -> float:
        """Milliseconds since the power last came on, as are the times in `timeline`."""
        return self._wired.chip.now

    @property
    def timeline(self) -> Timeline:
        return self._wired.timeline

    @property
    def state(self) -> State:
        """As the last pass left it."""
        return self._wired.state

    @property
    def ring(self) -> list[str]:
        return self._wired.ring.frame().hex(" ", 3).split()

    @property
    def serial(self) -> str:
        console = PROBE_LINE.sub(b"", self._wired.console)
        return TERMINAL_CODES.sub("", console.decode(errors="replace"))

    def picture(self) -> Image.Image:
        panel = self._wired.panel
        return panel.picture() if panel else Image.new("RGB", Oled.SIZE)

    # Questions for the probe. Each takes until the end of a pass.

    def free_heap(self) -> int:
        """Bytes, after a collection."""
        return self._ask(Request.FREE_HEAP)

    def in_use(self) -> int:
        """Bytes, after a collection. Unlike the free heap, this is the same on every image."""
        return self._ask(Request.IN_USE)

    def allocated(self) -> int:
        """Bytes in use, garbage included."""
        return self._ask(Request.ALLOCATED)

    def describe(self) -> dict[str, Any]:
        start = len(self._wired.console)
        self._ask(Request.DESCRIBE)
        self._run_until(lambda: PROBE_LINE.search(self._wired.console, start), "answer")
        facts, lines, pages = json.loads(PROBE_LINE.findall(self._wired.console, start)[0])
        prompt = facts and dict(zip(("kind", "ask", "cursor", "choices"), facts, strict=True))
        shown = [
            SimpleNamespace(x=x, y=y, content=content, colours=colours, font=True)
            for x, y, content, colours in lines or ()
        ]
        return {"prompt": prompt, "text": words_of(shown), "pages": pages or 0}

    def _ask(self, request: Request) -> int:
        mailbox = self._wired.mailbox
        while True:
            # Between passes, or the probe could clear the request without having read it.
            self._run_until(lambda: self.state and mailbox[Word.NAPPING], "finish a pass")
            started = self.timeline.code_started
            mailbox[Word.REQUEST] = request
            self.next_pass()
            if self.timeline.code_started == started:  # A restart loses the request.
                return mailbox[Word.ANSWER]

    def _power_on(self, nvm: bytes, settings: Mapping[str, object]) -> None:
        files = _with_settings(self._files, settings)
        wiring = wire(self._board, make_getenv(files["settings.toml"]))
        flash = self._image.code + nvm + drive_image(files)
        self._wired = WiredBoard(flash, self._board, wiring, self._chance)
        self._serial_reported = 0
        for button in self._buttons_down:
            self._wired.set_button(button, True)
        self._run_until(lambda: self.timeline.first_prompt, "show a prompt")
        self.settle()

    def _is_still(self) -> bool:
        # The box is never at rest under a button that is held, so do not wait for that.
        resting = State.AT_REST in self.state or (self.state and self._buttons_down)
        return bool(resting) and State.DRAWING not in self.state

    def _run_until(self, is_done: Callable[[], object], aim: str) -> None:
        wired, deadline = self._wired, self.now + PATIENCE_MS
        while not is_done():
            wired.step()
            if self.now > deadline or b"Press any key" in wired.console[-200:]:
                raise RondaError(f"the box did not {aim}. Its console said:\n{self.serial}")


def flashed(uf2: Path, mpy_cross: Path | None = None, *, source: bool = False) -> Tree:
    """The drive as `ronda flash` leaves it, on the board that this image is for."""
    image = read_uf2(uf2)
    source = source or not (mpy_cross or is_checked(image.version))
    return flashed_tree(_board_for(image.board_id).board_id, source=source, mpy_cross=mpy_cross)


def _probe() -> bytes:
    """Its constants are written out, since the board would keep their names as the firmware's."""
    source = Path(__file__).with_name("probe.py").read_text(encoding="utf-8")
    for line, name, value in PROBE_CONSTANT.findall(source):
        source = re.sub(rf"\b{name}\b", value, source.replace(line, ""))
    return strip_source(source, "code.txt").encode()


def _board_for(board_id: str) -> Board:
    boards = {board.board_id: board for board in BOARDS.values() if board.chip is RP2040}
    if board_id not in boards:
        raise RondaError(f"this image is for {board_id}; use one for {', '.join(boards)}")
    return boards[board_id]


def _with_settings(files: Tree, settings: Mapping[str, object]) -> Tree:
    """CircuitPython takes the first line that has a key, so these go on top."""
    lines = (f"{key} = {json.dumps(str(v), ensure_ascii=False)}\n" for key, v in settings.items())
    return files | {"settings.toml": "".join(lines).encode() + files.get("settings.toml", b"")}
