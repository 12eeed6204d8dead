"""Loads adafruit-blinka's hardware modules, with the simulated board as their back end.

Blinka picks a back end by what it detects on the computer. Here it detects nothing: it is told
that this is its "OS agnostic" board, whose drivers do nothing, and is given ours in their place.
It can import only what is listed here, so no driver for real hardware is within its reach.
"""

import importlib
from types import ModuleType, SimpleNamespace
from typing import Any

from ronda.simulator.blinka.backend import board, i2c, neopixel, pin, spi
from ronda.simulator.blinka.installed import Installed, site_folder

CHIP = "adafruit_blinka.microcontroller.generic_agnostic_board"
BACK_END = {
    "adafruit_blinka.board.generic_agnostic_board": board,
    f"{CHIP}.i2c": i2c,
    f"{CHIP}.neopixel": neopixel,
    f"{CHIP}.pin": pin,
    f"{CHIP}.spi": spi,
    "microcontroller.pin": pin,  # For busio. The firmware's is made for its own board.
}
FROM_BLINKA = {"analogio", "busio", "digitalio", "microcontroller", "micropython"}
FROM_BLINKA |= {"neopixel_write", "pwmio", CHIP, f"{CHIP}.analogio", f"{CHIP}.PWMOut"}
FROM_BLINKA |= {"adafruit_blinka", "adafruit_blinka.agnostic", "adafruit_blinka.importing"}
FROM_BLINKA |= {"adafruit_blinka.board", "adafruit_blinka.microcontroller"}
FROM_PYTHON = {"json", "os", "pathlib", "threading", "typing"}
NAMES_OF_BOARDS = "adafruit_platformdetect.constants"


class Detected:
    """A board or a chip. Blinka asks whether it is each kind in turn, by attribute."""

    def __init__(self, kind: str) -> None:
        self.id = kind
        setattr(self, kind, True)

    def __getattr__(self, other_kind: str) -> bool:
        setattr(self, other_kind, False)  # SPI asks about twenty at every transaction.
        return False


class Detector:
    board = Detected("OS_AGNOSTIC_BOARD")
    chip = Detected("OS_AGNOSTIC")


class Hardware(Installed):
    def __init__(self) -> None:
        super().__init__()
        self._folder = site_folder("adafruit_blinka")
        self.provide("adafruit_platformdetect", Detector=Detector)
        self.provide("importlib", import_module=lambda name, package=None: self.load(name))
        # On CPython, Blinka would look for packages that the computer lacks, to install them.
        self.provide("sys", implementation=SimpleNamespace(name="circuitpython"), modules={})

    def run(self, name: str) -> dict[str, Any]:
        """The names in a module that differs from board to board, and so is never kept."""
        file = self._folder.joinpath(*name.split(".")).with_suffix(".py")
        names = vars(self.new_module(name)) | {"__file__": str(file)}
        exec(self._code(file), names)
        return names

    def _create(self, name: str) -> ModuleType:
        if name in BACK_END:
            return BACK_END[name]
        if name in FROM_BLINKA:
            return self._from_folder(self._folder, name)
        if name.startswith(NAMES_OF_BOARDS):
            return self._from_folder(site_folder("adafruit_platformdetect"), name)
        if name in FROM_PYTHON:
            return importlib.import_module(name)
        raise ImportError(f"the simulator does not let Blinka import {name}")


HARDWARE = Hardware()
# Load them now. On first use, two boards' threads could meet a half-loaded module.
for _name in sorted(FROM_BLINKA | BACK_END.keys()):
    HARDWARE.load(_name)
