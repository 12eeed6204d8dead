"""One run of CircuitPython: fresh modules, and only those that the board has."""

import __future__

import importlib
import io
import sys
from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path
from types import CodeType, ModuleType, SimpleNamespace
from typing import Any

from ronda.simulator import modules
from ronda.simulator.blinka import graphics
from ronda.simulator.importer import Importer
from ronda.simulator.machine import Machine

SAME_AS_PYTHON = {"__future__", "array", "binascii", "collections", "io", "json"}
SAME_AS_PYTHON |= {"math", "re", "struct", "zlib"}
# Built into the board's firmware. The libraries of the same names stand in for them.
NATIVE_LIBRARIES = ("adafruit_pixelbuf", "adafruit_bus_device")
LIBRARY_PREFIXES = ("adafruit_", "neopixel")
SEARCH_PATH = ("", "/", ".frozen", "/lib")


@cache
def installed(name: str) -> Path | None:
    """The source of an installed module, found without importing it."""
    package, *children = name.split(".")
    spec = find_spec(package)
    if spec is None:
        return None
    folders = list(spec.submodule_search_locations or ())
    stem = Path(folders[0] if folders else spec.origin or "").joinpath(*children).with_suffix("")
    return next((path for path in (stem, stem.with_suffix(".py")) if path.exists()), None)


@lru_cache(maxsize=1024)
def _compile(source: bytes, filename: str) -> CodeType:
    # The board parses annotations and never evaluates them.
    code: CodeType = compile(source, filename, "exec", __future__.annotations.compiler_flag)
    return code


class Interpreter(Importer):
    def __init__(self, machine: Machine) -> None:
        super().__init__()
        self._machine = machine
        self._path = list(SEARCH_PATH)
        self.builtins |= {"open": machine.drive.open, "print": self._print}
        self.main = self.new_module("__main__")
        # A flashed drive must bring its own libraries. A checkout has none, and borrows them.
        self._borrows_libraries = machine.drive.find("lib/neopixel.py") is None

    def run(self, filename: str) -> None:
        if file := self._machine.drive.find(filename):
            self.execute(self.main, file)

    def _code(self, file: Path) -> CodeType:
        return _compile(file.read_bytes(), str(file))

    def _create(self, name: str) -> ModuleType:
        if name in SAME_AS_PYTHON:
            return importlib.import_module(name)
        names = self._built_in(name)
        if names is not None:
            module = ModuleType(name)
            vars(module).update(names)
            return module
        module_or_none = self._from_drive(name) or self._from_library(name)
        if module_or_none is None:
            raise ImportError(f"no module named '{name}'")
        return module_or_none

    def _built_in(self, name: str) -> dict[str, Any] | None:
        parent, _, child = name.rpartition(".")
        if name in self._machine.board.chip.missing_modules:
            return None
        if parent == "alarm" and child in ("pin", "time"):
            return dict(vars(getattr(self.modules[parent], child)))
        if name == "builtins":
            return self.builtins
        if name == "sys":
            return self._sys()
        return modules.contents(name, self._machine) or graphics.contents(name)

    def _from_drive(self, name: str) -> ModuleType | None:
        drive = self._machine.drive
        parent, _, child = name.rpartition(".")
        for folder in getattr(self.modules[parent], "__path__", ()) if parent else self._path:
            stem = f"{folder}/{child}"
            if (found := drive.find(stem)) and found.is_dir():
                package = self.new_module(name, stem)
                start = drive.find(f"{stem}/__init__.py")
                return self.execute(package, start) if start else package
            if file := drive.find(f"{stem}.py"):
                module = self.new_module(name)
                module.__file__ = f"{stem}.py"  # As on the board, this is a path on the drive.
                return self.execute(module, file)
        return None

    def _from_library(self, name: str) -> ModuleType | None:
        allowed = LIBRARY_PREFIXES if self._borrows_libraries else NATIVE_LIBRARIES
        source = installed(name) if name.startswith(allowed) else None
        if source is None:
            return None
        if source.is_file():
            return self.execute(self.new_module(name), source)
        package = self.new_module(name, f"/lib/{name}")
        start = source / "__init__.py"
        return self.execute(package, start) if start.exists() else package

    def _sys(self) -> dict[str, Any]:
        serial = SimpleNamespace(write=self._write)
        return {
            "byteorder": "little",
            "exit": sys.exit,
            "implementation": SimpleNamespace(name="circuitpython", version=(10, 2, 1, "")),
            "maxsize": 2**31 - 1,
            "modules": self.modules,
            "path": self._path,
            "platform": self._machine.board.chip.name,
            "stderr": serial,
            "stdout": serial,
        }

    def _print(self, *values: object, file: Any = None, **options: Any) -> None:
        text = io.StringIO()
        print(*values, file=text, **options)
        (file.write if file else self._write)(text.getvalue())

    def _write(self, text: str) -> None:
        self._machine.clock.check_running()
        self._machine.serial.append(text)
