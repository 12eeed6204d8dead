"""Whether a board can use the pins that the settings name, going by CircuitPython's own stubs."""

import difflib
from collections.abc import Iterator

from ronda.checking.boards import board_pins
from ronda.flashing.tree import has_small_heap
from ronda.offboard import firmware_module
from ronda.simulator.wiring import EXTRAS, OWN_WIRES

NEEDED = ("left", "go", "right", "ring")


def builds_of(board_id: str) -> list[str]:
    """The pin tables that this board may use. Only the box can see if it has a wing."""
    boards = firmware_module("hw.boards")
    name = boards.BY_ID.get(board_id, "unknown")
    if board_id in boards.PICO_2:
        return [name, boards.BIG_SCREEN]
    with_wing = getattr(firmware_module(f"hw.boards.{name}"), "WITH_WING", None)
    return [name, with_wing] if with_wing else [name]


def has_phones(board_id: str) -> bool:
    return hasattr(firmware_module(f"hw.boards.{builds_of(board_id)[0]}"), "RADIO")


def own_pins(board_id: str, pins: dict[str, str], build: str | None = None) -> dict[str, str]:
    """The pin that the firmware gives each part when the settings name none."""
    table = firmware_module(f"hw.boards.{build or builds_of(board_id)[0]}")
    offered = [*getattr(table, "SPARE_PINS", {}).items(), *table.PINS.items()]
    return {part: pin for part, pin in offered if pin in pins}


def pin_faults(
    chosen: dict[str, str], board_id: str | None, build: str | None = None
) -> Iterator[tuple[str, str]]:
    """(part, cause) for each pin that is not there, is shared, or must be named and is not."""
    builds = builds_of(board_id) if board_id else [""]
    if board_id in firmware_module("hw.boards").PICO_2 and not build:
        builds = ["unknown"] if chosen.keys() >= {*NEEDED} else builds[:1]  # See hw/pins.py.
    first, *others = (
        dict(_faults(chosen, board_id, each)) for each in ([build] if build in builds else builds)
    )
    return ((part, cause) for part, cause in first.items() if all(part in each for each in others))


def spi_display_lack(chosen: dict[str, str], board_id: str | None, build: str | None) -> str | None:
    """What keeps this board from using an SPI display that the settings name."""
    if board_id is None:
        return None
    if has_small_heap(board_id):
        return f"{board_id} has too little memory for this display. A Pico 2 has enough"
    known = build if build in builds_of(board_id) else None
    wired = {*chosen, *own_pins(board_id, board_pins(board_id), known)}
    keys = [f"RONDA_{part.upper()}_PIN" for part in OWN_WIRES if part not in wired]
    return f"this display also needs {', '.join(keys)}" if keys else None


def _faults(
    chosen: dict[str, str], board_id: str | None, build: str | None
) -> Iterator[tuple[str, str]]:
    pins = board_pins(board_id) if board_id else {}
    own = own_pins(board_id, pins, build) if board_id else {}
    users = {pins[pin]: part for part, pin in own.items() if part not in (*chosen, *EXTRAS)}
    for part, name in chosen.items():
        if pins and name not in pins:
            close = difflib.get_close_matches(name, pins, 3, 0.5) or list(pins)[:3]
            yield part, f"{board_id} has no such pin. It has, for example, {', '.join(close)}"
        elif (user := users.setdefault(pins.get(name, name), part)) != part:
            yield part, f"this is also the {user.replace('_', ' ')} pin"
    for part in NEEDED:
        if board_id and part not in chosen and part not in own:
            yield part, f"Ronda has no wiring for {board_id}, so this pin must be named"
