"""Connects the parts that only some boards have: another display, a battery gauge, a radio."""

import time

import board
from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from busio import I2C
    from microcontroller import Pin

    from hw.boards import Table
    from hw.display import Display
    from hw.parts import Parts

_GAUGE_TRIES = const(3)


def display() -> "Display | None":
    built_in = getattr(board, "DISPLAY", None)
    if not built_in:
        return None
    from hw.colour_display import ColourDisplay

    built_in.auto_refresh = False
    return ColourDisplay(built_in)


def oled() -> "Any":
    """The driver of an SSD1306."""
    from adafruit_displayio_ssd1306 import SSD1306

    return SSD1306


def connect(parts: "Parts", table: "Table", pins: "dict[str, Pin]", bus: "I2C | None") -> None:
    if table.BATTERY == "divider":
        from hw.divider import Divider

        parts.battery = Divider(pins["battery"], pins["usb_power"])
    elif table.BATTERY == "gauge" and not (bus and _connect_gauge(parts, bus)):
        parts.missing.append("gauge")
    if hasattr(table, "RADIO"):
        from hw.radio import Radio

        parts.radio = Radio()


def _connect_gauge(parts: "Parts", bus: "I2C") -> bool:
    """Whether the gauge answers. One that does not is kept, and asked again at each reading."""
    try:
        from hw.gauge import Gauge
    except ImportError as error:
        print("The gauge failed:", error)
        return False
    parts.battery = gauge = Gauge(bus)
    for _ in range(_GAUGE_TRIES):
        if gauge.connect():
            return True
        time.sleep(0.1)
    return False
