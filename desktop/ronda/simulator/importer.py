"""An import system separate from Python's own, so that nothing leaks between boots or boards."""

import builtins
from abc import ABC, abstractmethod
from collections.abc import Sequence
from importlib.util import resolve_name
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any


class Importer(ABC):
    def __init__(self) -> None:
        self.modules: dict[str, ModuleType] = {}
        self.builtins: dict[str, Any] = vars(builtins) | {"__import__": self._import_statement}

    @abstractmethod
    def _create(self, name: str) -> ModuleType:
        """Make a module that is not loaded yet, or raise ImportError."""

    @abstractmethod
    def _code(self, file: Path) -> CodeType: ...

    def load(self, name: str) -> ModuleType:
        if name not in self.modules:
            parent, _, child = name.rpartition(".")
            package = self.load(parent) if parent else None
            if name not in self.modules:
                self.modules[name] = self._create(name)
                if package:
                    setattr(package, child, self.modules[name])
        return self.modules[name]

    def new_module(self, name: str, folder: str | None = None) -> ModuleType:
        module = ModuleType(name)
        vars(module)["__builtins__"] = self.builtins
        module.__package__ = name.rpartition(".")[0]
        if folder is not None:
            module.__path__, module.__package__ = [folder], name
        return module

    def execute(self, module: ModuleType, file: Path) -> ModuleType:
        vars(module).setdefault("__file__", str(file))
        self.modules[module.__name__] = module
        try:
            exec(self._code(file), vars(module))
        except BaseException:
            self.modules.pop(module.__name__, None)
            raise
        return module

    def _import_statement(
        self,
        name: str,
        scope: dict[str, Any] | None = None,
        _locals: object = None,
        fromlist: Sequence[str] | None = (),
        level: int = 0,
    ) -> ModuleType:
        if level:
            name = resolve_name("." * level + name, (scope or {})["__package__"])
        module = self.load(name)
        if not fromlist:
            return self.load(name.partition(".")[0])
        for child in fromlist if isinstance(fromlist, tuple | list) else ():
            if child != "*" and not hasattr(module, child):
                # Left to itself, the statement would go on to look in the computer's sys.modules.
                if not hasattr(module, "__path__"):
                    raise ImportError(f"can't import name {child}")
                setattr(module, child, self.load(f"{name}.{child}"))
        return module
