"""What CircuitPython's own stubs say of a board: its pins, and whether Ronda can run on it."""

import re
from functools import cache
from importlib import metadata
from pathlib import Path

PIN_IN_STUB = re.compile(r"^(\w+): microcontroller\.Pin +# (\w+)", re.MULTILINE)
MODULES_IN_STUB = re.compile(r"^ - Included modules: (.*)", re.MULTILINE)
# The box cannot start without these. Builds for chips with little room leave them out.
NEEDED_MODULES = ("binascii", "bitmaptools", "displayio", "hashlib", "keypad", "neopixel_write")
WHAT_WILL_DO = "An ESP32-S3 Feather, a Pico 2, or an RP2040 board without Wi-Fi will do"


def board_pins(board_id: str) -> dict[str, str]:
    """Each pin name with the chip's pin behind it. Empty for a board that the stubs lack."""
    return dict(PIN_IN_STUB.findall(_stub(board_id)))


def why_unfit(board_id: str) -> str | None:
    """None unless the board is known to be unable to run Ronda."""
    listed = MODULES_IN_STUB.search(_stub(board_id))
    if not listed:
        return None
    modules = listed[1].split(", ")
    if lacking := [name for name in NEEDED_MODULES if name not in modules]:
        cause = f"its CircuitPython is built without {', '.join(lacking)}"
    elif "cyw43" in modules and "alarm" in modules:  # Of the two Pico chips, the RP2040 has alarm.
        cause = "its Wi-Fi takes memory that Ronda needs on an RP2040, even when it is off"
    else:
        return None
    return f"{board_id} is too small for Ronda: {cause}. {WHAT_WILL_DO}"


@cache
def _stub(board_id: str) -> str:
    boards = metadata.distribution("circuitpython-stubs").locate_file("board_definitions")
    for folder in Path(str(boards)).iterdir():
        if folder.name == board_id:
            return (folder / "__init__.pyi").read_text(encoding="utf-8")
    return ""
