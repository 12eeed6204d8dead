"""Which pin each part is on: the board's table, with the owner's choices laid over it."""

import time

import board
import digitalio
import displayio
from micropython import const

from hw.boards import BY_ID, table_for, table_named

TYPE_CHECKING = False
if TYPE_CHECKING:
    from microcontroller import Pin

    from hw import Wiring
    from hw.boards import Table

# The parts that a setting can move. When two ask for one pin, the earlier one here gives way.
_SETTABLE = const(("big_go", "buzzer", "ring_power", "ring", "sda", "scl", "left", "go", "right"))
# These parts are left out if a setting gives their pin to another.
_EXTRAS = const(("big_go", "buzzer", "small_left", "small_right"))


def choose(settings: "Wiring") -> "tuple[Table, dict[str, Pin]]":
    """The board's table, and the pins by part. An unusable choice is added to the faults."""
    if not hasattr(board, "DISPLAY"):
        displayio.release_displays()  # An OLED's bus outlives a reload, and keeps its pins.
    chosen = dict(settings.pins)
    table = _table(settings, [getattr(board, name, None) for name in chosen.values()])
    own = {}
    for names in (getattr(table, "SPARE_PINS", {}), table.PINS):
        for part, name in names.items():
            if hasattr(board, name):
                own[part] = getattr(board, name)
    # A refused choice brings the board's own pin back, which may clash in its turn.
    while True:
        wanted = {part: getattr(board, name, None) for part, name in chosen.items()}
        pins = {p: pin for p, pin in own.items() if p not in _EXTRAS or pin not in wanted.values()}
        pins.update(wanted)
        for part in _SETTABLE:
            if part in chosen and not _usable(pins[part], pins):
                settings.faults.append(("RONDA_" + part.upper() + "_PIN", chosen.pop(part)))
                break
        else:
            return table, _complete(pins)


def is_down(pin: "Pin", level: bool) -> bool:
    """Read a button that is not being scanned. keypad says nothing of one that starts down."""
    button = digitalio.DigitalInOut(pin)
    button.switch_to_input(digitalio.Pull.DOWN if level else digitalio.Pull.UP)
    time.sleep(0.001)  # The pull needs time to charge a long wire.
    down = button.value == level
    button.deinit()
    return down


def _table(settings: "Wiring", taken: "list[object]") -> "Table":
    table = table_for(board.board_id)
    with_wing = getattr(table, "WITH_WING", None)
    if settings.board:
        if settings.board in (BY_ID.get(board.board_id), with_wing):
            return table_named(settings.board)
        settings.faults.append(("RONDA_BOARD", settings.board))
    if with_wing:
        from hw.boards import wing

        if wing.is_fitted(taken):
            return table_named(with_wing)
    return table


def _complete(pins: "dict[str, Pin]") -> "dict[str, Pin]":
    """Ends the program, with advice on the serial console, if a part that it needs has no pin."""
    for part in ("left", "go", "right", "ring"):
        if part not in pins:
            print(
                "Ronda does not know this board. In settings.toml, give RONDA_LEFT_PIN, "
                "RONDA_GO_PIN, RONDA_RIGHT_PIN and RONDA_RING_PIN a pin each. "
                f"There is none for {part}."
            )
            raise SystemExit
    return pins


def _usable(pin: "Pin", pins: "dict[str, Pin]") -> bool:
    try:
        digitalio.DigitalInOut(pin).deinit()
    except (TypeError, ValueError):  # It is not a pin, or the board itself uses it.
        return False
    return list(pins.values()).count(pin) == 1
