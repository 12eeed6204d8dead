"""How the box is built: the board's standard wiring, changed as its settings describe."""

import runpy
from dataclasses import dataclass
from functools import cache
from typing import Any

from ronda.firmware import firmware_root
from ronda.flashing.displays import SPI_DISPLAYS
from ronda.settings_file import Getenv
from ronda.simulator.boards import TFT_PINS, Board
from ronda.simulator.panels import Quirks

BUTTONS = ("left", "go", "right", "big_go", "small_left", "small_right")
EXTRAS = ("big_go", "buzzer", "small_left", "small_right")  # Not fitted if the pin is needed.
# The parts that a setting can move, with the least needed first.
PARTS = (
    "big_go", "buzzer", "ring_power", "ring", "sda", "scl", "display_reset", "display_light",
    "display_dc", "display_cs", "display_mosi", "display_sck", "left", "go", "right",
)  # fmt: skip
# The wires that a colour display needs, and where the Reverse TFT has them for its own.
OWN_WIRES = {"display_sck": "SCK", "display_mosi": "MOSI", "display_cs": "TFT_CS"}
OWN_WIRES |= {"display_dc": "TFT_DC", "display_light": "TFT_BACKLIGHT"}
LEAST_BYTES_FOR_SPI = 300_000


@dataclass(frozen=True)
class Wiring:
    pins: dict[str, int]  # GPIO numbers, by part.
    display: str | None
    panel_pins: dict[str, int]  # Those of the colour display, which may be the board's own.
    quirks: Quirks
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
    display = settings.display or board.display
    if display in SPI_DISPLAYS and not (
        board.chip.free_bytes >= LEAST_BYTES_FOR_SPI
        and OWN_WIRES.keys() <= {*standard, *settings.pins}
    ):
        display = board.display  # Nobody can have built it.
    keeps_own = board.display == "built_in" and display not in SPI_DISPLAYS
    own = {part: board.pins[name] for part, name in OWN_WIRES.items()} if keeps_own else {}
    taken = [board.pins[name] for name in TFT_PINS] if keeps_own else []
    moved = {
        part: board.pins[name]
        for part in PARTS
        if (name := settings.pins.get(part)) in board.pins and board.pins[name] not in taken
    }
    # Nobody wires two parts to one pin: such a setting is a mistake, and the part stays put.
    while clashes := [part for part in moved if _is_shared(part, _merge(standard, moved))]:
        del moved[clashes[0]]
    pins = _merge(standard, moved)
    return Wiring(
        pins=pins,
        display=None if display == "none" else display,
        panel_pins=own or pins,
        quirks=Quirks(
            int(getattr(settings, "display_rotation", 0)),
            getattr(settings, "display_mirror", False),
            getattr(settings, "display_invert", False),
            getattr(settings, "display_swap_colours", False),
        ),
        ring_pixels=settings.ring_pixels,
        ring_order=settings.ring_order,
        ring_clockwise=settings.ring_direction == "clockwise",
    )


def _merge(standard: dict[str, int], moved: dict[str, int]) -> dict[str, int]:
    displaced = [part for part in EXTRAS if standard.get(part) in moved.values()]
    return {part: pin for part, pin in standard.items() if part not in displaced} | moved


def _is_shared(part: str, pins: dict[str, int]) -> bool:
    return list(pins.values()).count(pins[part]) > 1
