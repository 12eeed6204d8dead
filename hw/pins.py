"""Which pin each part is on: the board's table, with the owner's choices laid over it."""

import time

import board
import digitalio
import displayio
from micropython import const

from hw import boards

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from microcontroller import Pin

    from hw import Wiring
    from hw.boards import Table

# The parts that a setting can move. When two ask for one pin, the earlier one here gives way.
_SETTABLE = const(
    "big_go buzzer ring_power ring sda scl display_reset display_light "
    "display_dc display_cs display_mosi display_sck left go right"
)
_SPI_DISPLAYS = const("ili9341 st7789")  # In a tuple, each would stay in memory as a name.
_NEEDED = const(("left", "go", "right", "ring"))
# These parts are left out if a setting gives their pin to another.
_EXTRAS = const(("big_go", "buzzer", "small_left", "small_right"))


def choose(settings: "Wiring") -> "tuple[Table, dict[str, Pin]]":
    """The board's table, and the pins by part. An unusable choice is added to the faults.

    It ends the program, with advice on the serial console, if a part that is needed has no pin.
    """
    if not hasattr(board, "DISPLAY"):
        displayio.release_displays()  # An OLED's bus outlives a reload, and keeps its pins.
    name = boards.BY_ID.get(board.board_id, "unknown")
    is_wired_by_owner = set(_NEEDED) <= set(settings.pins) and not settings.board
    if is_wired_by_owner and board.board_id in boards.PICO_2:
        name = "unknown"  # The Pico's other pins could clash with the owner's.
    table = boards.load(name)
    with_wing = getattr(table, "WITH_WING", None)
    big = boards.BIG_SCREEN if board.board_id in boards.PICO_2 else None
    if settings.board and settings.board not in (name, with_wing, big):
        settings.faults.append(("RONDA_BOARD", settings.board))
    if big and settings.board != name:
        from hw.boards import installed

        if big in (settings.board, installed.read()):
            table = boards.load(big)
    if with_wing and settings.board != name:
        from hw.boards import wing

        taken = [getattr(board, name, None) for name in settings.pins.values()]
        if settings.board == with_wing or wing.probe(taken):
            table = boards.load(with_wing)
    if (settings.display or table.DISPLAY) in _SPI_DISPLAYS:
        from hw import spi_display

        spi_display.make_way(table, settings)
    pins = {}
    for names in (getattr(table, "SPARE_PINS", {}), table.PINS):
        for part, name in names.items():
            if hasattr(board, name):
                pins[part] = getattr(board, name)
    if settings.pins:
        pins = _move(pins, settings)
    lacking = [part for part in _NEEDED if part not in pins]
    if lacking:
        print("Ronda does not know this board, so settings.toml must name its pins.")
        for part in lacking:
            print(f"RONDA_{part.upper()}_PIN" + describe(part, settings))
        raise SystemExit
    return table, pins


def is_down(pin: "Pin", level: bool) -> bool:
    """Read a button that is not being scanned. keypad says nothing of one that starts down."""
    button = digitalio.DigitalInOut(pin)
    button.switch_to_input(digitalio.Pull.DOWN if level else digitalio.Pull.UP)
    time.sleep(0.001)  # The pull needs time to charge a long wire.
    down = button.value == level
    button.deinit()
    return down


def describe(part: str, settings: "Wiring") -> str:
    """Why the part has no pin."""
    typed = dict(settings.faults).get(f"RONDA_{part.upper()}_PIN")
    if typed is None:
        return " is not set."
    if part in settings.pins and hasattr(board, settings.pins[part]):
        return f" = {typed}: this is in use, or is not a pin."
    return f" = {typed}: this board has no such pin."


def _move(pins: "dict[str, Pin]", settings: "Wiring") -> "dict[str, Pin]":
    """The board's own pins, with each part moved to the pin that the owner has chosen for it."""
    chosen = dict(settings.pins)
    # A refused choice brings the board's own pin back, which may clash in its turn.
    while True:
        moved: dict[str, Any] = {part: getattr(board, name, None) for part, name in chosen.items()}
        taken = list(moved.values())
        for part, pin in pins.items():
            if part not in moved and not (part in _EXTRAS and pin in taken):
                moved[part] = pin
        for part in _SETTABLE.split():
            if part in chosen:
                try:
                    digitalio.DigitalInOut(moved[part]).deinit()
                    if list(moved.values()).count(moved[part]) == 1:
                        continue
                except (TypeError, ValueError):  # It is not a pin, or the board itself uses it.
                    pass
                settings.faults.append((f"RONDA_{part.upper()}_PIN", chosen.pop(part)))
                break
        else:
            return moved
