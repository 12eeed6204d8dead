"""A box that runs code.py on the meter, and what has been read from it so far."""

import json
import subprocess
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple, Self

from ronda.bench.meter import node
from ronda.bench.meter.heap import CALIBRATION_BYTES, RP2040_HEAP_BYTES, Heap, Module
from ronda.errors import RondaError

# Between presses the clock takes long steps, so that an evening takes seconds.
LONG_STEP_MS = 150
MOST_PASSES = 3_000


class RestartError(RondaError):
    """The firmware has asked for a restart."""


class Drive(NamedTuple):
    folder: Path
    board_id: str = node.RP2040
    # More than a board has, so that a path that is too deep is measured and not cut short.
    stack_bytes: int = 2 * node.BOARD_STACK_BYTES
    eeprom: bool = False


class Page(NamedTuple):
    choices: list[Any]
    cursor: Any
    is_menu: bool


@dataclass
class Readings:
    """Each extreme comes with a word on where it was read."""

    peak: tuple[Heap, str] = (Heap({}, 0, 0, 0, 0), "")
    stack: tuple[int, str] = (0, "")
    frame_garbage: list[int] = field(default_factory=list)
    tracebacks: list[str] = field(default_factory=list)
    largest_write: int = 0
    deck_bytes: int = 0
    lost_presses: int = 0
    restarts: int = 0


class Box:
    def __init__(
        self, drive: Drive, settings: Mapping[str, object], readings: Readings, roomy: bool = False
    ) -> None:
        """If it is `roomy`, the firmware is told that it has PSRAM, and no peak is looked for."""
        self.readings = readings
        self.label = str(settings.get("RONDA_GAME", ""))
        self.page = Page([], None, False)
        options = {
            "drive": str(drive.folder),
            "board_id": drive.board_id,
            "eeprom": drive.eeprom,
            "stack_bytes": drive.stack_bytes,
            "heap_bytes": None if roomy else RP2040_HEAP_BYTES - CALIBRATION_BYTES,
            "settings": {key: str(value) for key, value in settings.items()},
        }
        line = [*node.command("run_box.mjs"), json.dumps(options)]
        pipe = subprocess.PIPE
        self._process = subprocess.Popen(line, stdin=pipe, stdout=pipe, encoding="utf-8")
        try:
            self._take_answer()
        except RondaError:
            self.close()
            raise

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._process.communicate()  # It ends when its input does.

    def run(self, passes: int, step_ms: int = LONG_STEP_MS, **order: object) -> dict[str, Any]:
        """Let the loop make some passes. run_box.mjs has what else an order can hold."""
        assert self._process.stdin
        order |= {"passes": passes, "step_ms": step_ms}
        print(json.dumps(order), file=self._process.stdin, flush=True)
        return self._take_answer()

    def rest(self) -> None:
        self.run(MOST_PASSES, until="rest")

    def heap(self) -> Heap:
        return _heap(self.run(0, describe=True)["heap"])

    def _take_answer(self) -> dict[str, Any]:
        assert self._process.stdout
        line = self._process.stdout.readline()
        if not line:
            raise RondaError(f"Node.js ended in {self.label}")
        answer: dict[str, Any] = json.loads(line)
        if answer.get("page"):
            self.page = Page(*answer["page"])
        self._note(answer)
        if answer.get("stopped") == "restart":
            raise RestartError(f"the box restarted in {self.label}")
        if "stopped" in answer:
            said = "\n".join([*answer["printed"], answer["stopped"]])
            raise RondaError(f"the box stopped in {self.label}:\n{said}")
        return answer

    def _note(self, answer: dict[str, Any]) -> None:
        readings = self.readings
        where = f"{self.label}, menu at {self.page.cursor}" if self.page.is_menu else self.label
        if answer["peak"] and (heap := _heap(answer["peak"])).live > readings.peak[0].live:
            readings.peak = heap, where
        if answer["stack"] > readings.stack[0]:
            readings.stack = answer["stack"], where
        readings.largest_write = max(readings.largest_write, answer["largest_write"])
        readings.deck_bytes += answer["deck_bytes"]
        printed = "\n".join(answer["printed"])
        if "Traceback" in printed or "Error" in printed:
            readings.tracebacks.append(f"In {where}:\n{printed}")


def _heap(given: dict[str, Any]) -> Heap:
    modules = {name: Module(**module) for name, module in given["modules"].items()}
    return Heap(modules, given["data"], given["names"], given["name_bytes"], given["engine_names"])
