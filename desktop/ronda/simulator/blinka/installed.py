"""Runs an installed package's files apart from Python's own modules, on the simulated clock."""

from functools import cache
from importlib.machinery import SourceFileLoader
from importlib.util import find_spec
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any

from ronda.simulator.importer import Importer
from ronda.simulator.modules import time


def site_folder(package: str) -> Path:
    """The folder that a package is installed in, found without importing it."""
    spec = find_spec(package)
    if spec is None or spec.origin is None:
        raise ImportError(f"{package} is not installed")
    return Path(spec.origin).parent.parent


@cache
def _compiled(file: Path) -> CodeType:
    # Python's own loader, for the compiled files that pip left beside the source.
    code = SourceFileLoader(file.stem, str(file)).get_code(file.stem)
    assert code is not None
    return code


def _sleep(seconds: float) -> None:
    # The shorter ones pace a bus, which may be sending a delayed refresh on the caller's thread.
    if seconds >= 0.001:
        time.sleep(seconds)


class Installed(Importer):
    def __init__(self) -> None:
        super().__init__()
        self.provide("time", sleep=_sleep, monotonic=time.monotonic)

    def provide(self, name: str, /, **contents: object) -> None:
        """Answer imports of `name` with a module that has these contents."""
        self.modules[name] = self.new_module(name, name)
        vars(self.modules[name]).update(contents)

    def get(self, module: str, name: str) -> Any:
        return getattr(self.load(module), name)

    def _code(self, file: Path) -> CodeType:
        return _compiled(file)

    def _from_folder(self, folder: Path, name: str) -> ModuleType:
        stem = folder.joinpath(*name.split("."))
        if stem.is_dir():
            return self.execute(self.new_module(name, name), stem / "__init__.py")
        return self.execute(self.new_module(name), stem.with_suffix(".py"))
