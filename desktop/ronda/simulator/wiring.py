"""How the box is built: the board's standard wiring, changed as its settings describe."""

import runpy
from dataclasses import dataclass
from functools import cache
from typing import Any

from ronda.firmware import firmware_root
from ronda.settings_file import Getenv
from ronda.simulator.boards import TFT_PINS, Board

BUTTONS = ("left", "go", "right", "big_go", "small_left", "small_right")
EXTRAS = ("big_go", "buzzer", "small_left", "small_right")  # Not fitted if the pin is needed.
# The parts that a setting can move, with the least needed first.
PARTS = ("big_go", "buzzer", "ring_power", "ring", "sda", "scl", "left", "go", "right")


@dataclass(frozen=True)
class Wiring:
    pins: dict[str, int]  # GPIO numbers, by part.
    display: str | None
    ring_pixels: int
    ring_order: str
    ring_clockwise: bool


@cache
def _settings_module() -> dict[str, Any]:
    """The firmware's own reader, so that both take a value to mean the same thing."""
    return runpy.run_path(str(firmware_root() / "lib" / "box" / "settings.py"))


def setting_keys() -> list[str]:
    return ["RONDA_" + row[0].upper() for row in _settings_module()["keys"]()]


def wire(board: Board, getenv: Getenv) -> Wiring:
    # These have no wires, and their readers need a running board's drive and modules.
    settings = _settings_module()["read"](
        lambda key: None if key in ("RONDA_LANGUAGE", "RONDA_NAMES") else getenv(key)
    )
    standard = {part: board.pins[name] for part, name in board.wiring.items()}
    taken = [board.pins[name] for name in TFT_PINS] if board.display == "st7789" else []
    moved = {
        part: board.pins[name]
        for part in PARTS
        if (name := settings.pins.get(part)) in board.pins and board.pins[name] not in taken
    }
    # Nobody wires two parts to one pin: such a setting is a mistake, and the part stays put.
    while clashes := [part for part in moved if _is_shared(part, _merge(standard, moved))]:
        del moved[clashes[0]]
    display = settings.display or board.display
    return Wiring(
        pins=_merge(standard, moved),
        display=None if display == "none" else display,
        ring_pixels=settings.ring_pixels,
        ring_order=settings.ring_order,
        ring_clockwise=settings.ring_direction == "clockwise",
    )


def _merge(standard: dict[str, int], moved: dict[str, int]) -> dict[str, int]:
    displaced = [part for part in EXTRAS if standard.get(part) in moved.values()]
    return {part: pin for part, pin in standard.items() if part not in displaced} | moved


def _is_shared(part: str, pins: dict[str, int]) -> bool:
    return list(pins.values()).count(pins[part]) > 1
