"""Whether a board can use the pins that the settings name, going by CircuitPython's own stubs."""

import difflib
import re
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path

from ronda.offboard import firmware_module
from ronda.simulator.wiring import EXTRAS

PIN_IN_STUB = re.compile(r"^(\w+): microcontroller\.Pin +# (\w+)", re.MULTILINE)
NEEDED = ("left", "go", "right", "ring")


def board_pins(board_id: str) -> dict[str, str]:
    """Each pin name with the chip's pin behind it. Empty for a board that the stubs lack."""
    boards = metadata.distribution("circuitpython-stubs").locate_file("board_definitions")
    for folder in Path(str(boards)).iterdir():
        if folder.name == board_id:
            return dict(PIN_IN_STUB.findall((folder / "__init__.pyi").read_text(encoding="utf-8")))
    return {}


def own_pins(board_id: str, pins: dict[str, str]) -> dict[str, str]:
    """The pin that the firmware gives each part when the settings name none."""
    name = firmware_module("hw.boards").BY_ID.get(board_id, "unknown")
    table = firmware_module(f"hw.boards.{name}")
    offered = [*getattr(table, "SPARE_PINS", {}).items(), *table.PINS.items()]
    return {part: pin for part, pin in offered if pin in pins}


def pin_faults(chosen: dict[str, str], board_id: str | None) -> Iterator[tuple[str, str]]:
    """(part, cause) for each pin that is not there, is shared, or must be named and is not."""
    pins = board_pins(board_id) if board_id else {}
    own = own_pins(board_id, pins) if board_id else {}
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
