"""The box as a test, a script or a page drives it."""

import sys
from collections.abc import Collection, Mapping
from dataclasses import replace
from inspect import CO_GENERATOR
from pathlib import Path
from types import FrameType, ModuleType
from typing import Any, Self

from PIL import Image

from ronda.errors import RondaError
from ronda.simulator.accelerometer import Trace
from ronda.simulator.boards import BOARDS, Board
from ronda.simulator.clock import MS, NEVER, Clock
from ronda.simulator.drive import mount
from ronda.simulator.eeprom import Eeprom
from ronda.simulator.machine import Machine
from ronda.simulator.observer import Observer
from ronda.simulator.panels import Oled
from ronda.simulator.phones import Phones
from ronda.simulator.record import Record
from ronda.simulator.scripted import Scripted
from ronda.simulator.signals import PowerCut, Reset
from ronda.simulator.speaker import Sound
from ronda.simulator.supervisor import Supervisor
from ronda.simulator.wiring import BUTTONS

# How long to wait for rest: for a first prompt, and then for the prompts to run their course.
START_LIMIT_MS, REST_LIMIT_MS = 5_000, 120_000


class Simulator(Scripted):
    """A board with the firmware on its drive, booted and at rest. See docs/script.md."""

    def __init__(
        self,
        board: str | Board = "rp2040_oled",
        seed: int | None = None,
        drive: Path | str | None = None,
        settings: Mapping[str, object] | None = None,
        first_boot: Mapping[str, object] | None = None,
        firmware: Path | str | None = None,
        *,
        missing: Collection[str] = (),
        held: Collection[str] = (),
        battery: float = 80,
        usb: bool = False,
        nvm: bytes | None = None,
        record: bool = False,
        strict: bool = False,
        eeprom: bytes | None = None,
    ) -> None:
        if isinstance(board, str) and board not in BOARDS:
            raise RondaError(f"there is no board {board!r}: use one of {', '.join(BOARDS)}")
        self.board = BOARDS[board] if isinstance(board, str) else board
        if eeprom is not None:
            if len(eeprom) > Eeprom.BYTES:
                raise RondaError(f"an EEPROM holds {Eeprom.BYTES} bytes, not {len(eeprom)}")
            self.board = replace(self.board, eeprom=True)
        files = mount(_folder(firmware), _folder(drive))
        self._settings = dict(settings or {})
        if self.board.build and not firmware:  # A checkout has no install's note of its build.
            self._settings.setdefault("RONDA_BOARD", self.board.build)
        self._clock = Clock(lambda: self._supervisor.live(), strides=not (strict or record))
        self._clock.on_sleep = self._between_passes
        self._clock.on_pause = self._auto_refresh
        machine = Machine(
            self.board, self._clock, files, self._settings | {**(first_boot or {})}, seed
        )
        self._machine = machine
        self._observer = Observer()
        self.phones = Phones(self)
        self._supervisor: Supervisor = Supervisor(machine, self._after_code)
        self.battery, self.nvm, self.missing = machine.battery, machine.nvm, machine.missing
        self.network, self.accelerometer = machine.network, machine.accelerometer
        self.battery.percent = battery
        self.missing.update(missing)
        if nvm is not None:
            self.nvm.data[: len(nvm)] = nvm
        self.eeprom = machine.eeprom
        if eeprom:
            self.eeprom.data[: len(eeprom)] = eeprom
        machine.strict = strict
        machine.set_usb(usb)
        for button in held:
            self.edge(button, True)
        if record:
            self.start_record()
        self.settle()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._clock.close()
        self._machine.drive.remount()

    def wait(self, ms: float) -> None:
        self._clock.run(round(ms * MS))

    def cut(self) -> None:
        self._reset(PowerCut())

    def phone(self, name: str, verb: str, *details: str | int) -> None:
        self.phones.obey(name, verb, *details)

    def line(self) -> dict[str, Any]:
        """What `ronda script` prints. Reading it starts `shown` and `error` afresh."""
        line = self._observer.line() | {"ring": self.ring, "awake": self.awake}
        if not self.awake:
            line["text"] = []
        if self.phones:
            line["phones"] = self.phones.line()
        if self._machine.errors:
            line["error"] = "\n".join(dict.fromkeys(self._machine.errors))
            self._machine.errors.clear()
        return line

    # Finer control, and faults.

    def edge(self, button: str, is_down: bool) -> None:
        """Move a button with no time passing. "big_go" is the external one."""
        if button not in BUTTONS:
            raise RondaError(f"there is no button {button!r}")
        self._machine.set_button(button, is_down)

    def settle(self) -> None:
        """Run until the box is at rest, or until a generous time limit has passed."""
        observer = self._observer
        if not observer.started:
            self._clock.run(START_LIMIT_MS * MS, lambda: observer.started or self._is_still())
        if observer.started:
            self.phones.expect_news()
            self._clock.run(REST_LIMIT_MS * MS, self._is_settled)

    def feel(self, trace: Trace) -> None:
        """Move the box from now on, with no time passing."""
        self.accelerometer.feel(trace)

    def fault(self, reason: str) -> None:
        """Have CircuitPython itself fail, and reset into safe mode for this `SafeModeReason`."""
        self._machine.next_safe_mode = reason
        self._reset(Reset("SOFTWARE"))

    def brownout(self) -> None:
        self._reset(Reset("BROWNOUT"))

    def inject(self, error: BaseException, calls: int = 0) -> None:
        """Raise this in the firmware when the clock next runs: in its sleep, or `calls` later."""

        def fail() -> None:
            raise error

        def count(frame: FrameType, event: str, _: object) -> None:
            nonlocal calls
            running = self._supervisor.interpreter
            if running is None:
                sys.setprofile(None)
            elif frame.f_code.co_flags & CO_GENERATOR:
                return  # It may be being collected, and Python would then ignore the error.
            elif event == "call" and frame.f_builtins is running.builtins:
                calls -= 1
                if not calls:
                    fail()  # Python also removes a profiler that raises.

        self._clock.interrupt((lambda: sys.setprofile(count)) if calls else fail)

    def hang(self) -> None:
        """Stop the firmware where it is. Only its watchdog or a cut gets it going again."""
        self._clock.interrupt(self._supervisor.wait)
        self.wait(0)

    def start_record(self) -> Record:
        """Note every change of the outputs from now on. Long waits then run every pass."""
        self._clock.strides = False
        self._machine.record = Record()
        self._machine.outputs_changed()
        return self._machine.record

    @property
    def usb(self) -> bool:
        return self._machine.usb

    @usb.setter
    def usb(self, plugged: bool) -> None:
        self._machine.set_usb(plugged)

    # What there is to see.

    def picture(self) -> Image.Image:
        """The display, upright and in RGB. One that is off or missing is black."""
        self._machine.flush_display()
        panel = self._machine.panel
        return panel.picture() if panel else Image.new("RGB", Oled.SIZE)

    @property
    def brightness(self) -> float:
        """The display's, from 0 for off to 1."""
        return self._machine.panel.brightness if self._machine.panel else 0.0

    @property
    def ring(self) -> list[str]:
        return self._machine.ring.frame().hex(" ", 3).split()

    @property
    def ring_powered(self) -> bool:
        return self._machine.ring.powered

    @property
    def tone(self) -> int:
        return self._machine.tone

    @property
    def speaker(self) -> Sound:
        return self._machine.speaker

    @property
    def piezo(self) -> Sound:
        return self._machine.piezo

    def take_tones(self) -> list[tuple[int, int]]:
        """The time and the new `tone` of each change since the last call."""
        changes = list(self._machine.tone_changes)
        self._machine.tone_changes.clear()
        return changes

    @property
    def serial(self) -> str:
        return "".join(self._machine.serial)

    @property
    def now(self) -> int:
        """Milliseconds since the first power-on."""
        return self._clock.now // MS

    @property
    def awake(self) -> bool:
        return self._machine.awake

    @property
    def boots(self) -> int:
        return self._supervisor.boots

    @property
    def record(self) -> Record | None:
        return self._machine.record

    @property
    def box(self) -> Any:
        return self._observer.box

    @property
    def reporter(self) -> Any:
        return self._observer.reporter

    @property
    def modules(self) -> dict[str, ModuleType]:
        """The running firmware's `sys.modules`, with code.py as "__main__"."""
        running = self._supervisor.interpreter
        return running.modules if running else {}

    def _reset(self, reset: Reset) -> None:
        self._clock.interrupt(lambda: self._clock.stop(reset))
        self.wait(0)
        self.settle()

    def _is_still(self) -> bool:
        if self._supervisor.idle or not self.awake:
            return True
        scanners = self._machine.state.scanners
        return self._observer.at_rest and all(scanner.settled for scanner in scanners)

    def _is_settled(self) -> bool:
        if not self.phones or self._supervisor.idle or not self.awake:
            return self._is_still()
        return self.phones.have_caught_up(self._is_still())

    def _between_passes(self) -> None:
        if self.phones:
            due = self.phones.step()
            self._clock.busy_at = NEVER if due is None else due * MS
        self._find_box()

    def _find_box(self) -> None:
        if self._observer.box is None and self._supervisor.interpreter:
            self._observer.attach(self._supervisor.interpreter.modules)

    def _auto_refresh(self) -> None:
        for display in self._machine.state.displays:
            if display.auto_refresh:
                display.refresh()

    def _after_code(self) -> None:
        self._observer.detach()
        self._machine.settings = self._settings


def _folder(path: Path | str | None) -> Path | None:
    if path is not None and not Path(path).is_dir():
        raise RondaError(f"{path} is not a folder")
    return None if path is None else Path(path).resolve()
