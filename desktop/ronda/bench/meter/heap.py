"""One reading of the live heap, and what it means for an RP2040."""

from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

RP2040_HEAP_BYTES = 171_152
# An emulated RP2040 has up to this much more in use than the meter reads at the same moment.
CALIBRATION_BYTES = 800

_BYTES_A_NAME = 19  # On average, with its share of their table.
_ALIASES = {"__main__": "box", "neopixel": "Adafruit", "adafruit": "Adafruit"}
PACKAGES = ("core", "games", "house", "ui", "box", "hw", "Adafruit", "other")


class Module(NamedTuple):
    bytes: int  # Its bytecode, functions, classes, constants and tables, without its names.
    functions: int
    classes: int


@dataclass(frozen=True)
class Heap:
    modules: dict[str, Module]
    data: int
    names: int
    name_bytes: int
    engine_names: int  # Those of the names that core and games use.

    @property
    def live(self) -> int:
        return sum(module.bytes for module in self.modules.values()) + self.data + self.name_bytes

    @property
    def free(self) -> int:
        return RP2040_HEAP_BYTES - CALIBRATION_BYTES - self.live

    @property
    def packages(self) -> Counter[str]:
        found: Counter[str] = Counter()
        for name, module in self.modules.items():
            found[package_of(name)] += module.bytes
        return found

    @property
    def engine_code(self) -> int:
        """The modules of core and games that are loaded, with their names."""
        packages = self.packages
        return packages["core"] + packages["games"] + _BYTES_A_NAME * self.engine_names


def package_of(module: str) -> str:
    top = "adafruit" if module.startswith("adafruit_") else module.partition(".")[0]
    return top if top in PACKAGES else _ALIASES.get(top, "other")
