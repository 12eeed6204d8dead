"""Loads Blinka's graphics once, apart from Python's own modules and with no thread of its own."""

import importlib
from importlib.machinery import SourceFileLoader
from importlib.util import find_spec
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any

from ronda.simulator.importer import Importer
from ronda.simulator.machine import current
from ronda.simulator.modules import busio, digitalio, microcontroller, pwmio, time

PACKAGES = {"bitmaptools", "busdisplay", "displayio", "fontio", "fourwire", "i2cdisplaybus"}
PACKAGES |= {"paralleldisplaybus", "terminalio", "vectorio", "adafruit_bitmap_font"}


def _sleep(seconds: float) -> None:
    # The shorter ones pace a bus, which may be sending a put-off refresh on the caller's thread.
    if seconds >= 0.001:
        time.sleep(seconds)


def _allocate_display(display: object) -> None:
    if current().state.displays:
        raise RuntimeError("Too many displays")


def _allocate_display_bus(bus: object) -> None:
    if current().state.display_buses:
        raise RuntimeError("Too many display busses; forgot displayio.release_displays() ?")


class Blinka(Importer):
    def __init__(self) -> None:
        super().__init__()
        spec = find_spec("displayio")
        if spec is None or spec.origin is None:
            raise ImportError("adafruit-blinka-displayio is not installed")
        self._folder = Path(spec.origin).parent.parent
        # displayio's __init__.py starts a thread and keeps one list of displays for the process.
        displayio = self.new_module("displayio", "displayio")
        vars(displayio).update(
            allocate_display=_allocate_display, allocate_display_bus=_allocate_display_bus
        )
        clock = self.new_module("time")
        vars(clock).update(sleep=_sleep, monotonic=time.monotonic)
        self.modules |= {
            "busio": busio,
            "digitalio": digitalio,
            "displayio": displayio,
            "microcontroller": microcontroller,
            "micropython": importlib.import_module("ronda.simulator.modules.micropython"),
            "pwmio": pwmio,
            "time": clock,
        }

    def get(self, module: str, name: str) -> Any:
        return getattr(self.load(module), name)

    def _code(self, file: Path) -> CodeType:
        # Python's own loader, for the compiled files that pip left beside the source.
        code = SourceFileLoader(file.stem, str(file)).get_code(file.stem)
        assert code is not None
        return code

    def _create(self, name: str) -> ModuleType:
        if name.partition(".")[0] not in PACKAGES:
            return importlib.import_module(name)
        stem = self._folder.joinpath(*name.split("."))
        if stem.is_dir():
            return self.execute(self.new_module(name, name), stem / "__init__.py")
        return self.execute(self.new_module(name), stem.with_suffix(".py"))


BLINKA = Blinka()
