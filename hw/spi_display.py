"""Connects a 320x240 display on SPI. It is loaded only where one is named, and runs only once.

Such a display cannot be asked what it is, or whether it is there.
"""

import gc
import os

import busio
import displayio
from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from microcontroller import Pin

    from hw import Wiring
    from hw.boards import Table
    from hw.display import Display

NEEDED = ("display_sck", "display_mosi", "display_cs", "display_dc", "display_light")
# Its bitmap takes 77 KB and a card 16 KB, beside a game that needs most of an RP2040.
_LEAST_FREE_BYTES = const(300_000)
# The command that sets the order of the panel's memory, and two bits of its value.
_MEMORY_ORDER = const(0x36)
_MIRRORED = const(0x40)
_RED_FOR_BLUE = const(0x08)


def make_way(table: "Table", settings: "Wiring") -> None:
    """Free the pins of any display that is running, or else say why this one cannot be used."""
    lack = _lack(table, settings)
    if not lack:
        displayio.release_displays()
        return
    print("The 320x240 display needs", lack)
    if settings.display:
        settings.faults.append(("RONDA_DISPLAY", settings.display))
    has_another = table.DISPLAY not in ("ili9341", "st7789")
    settings.display = None if has_another else "none"


def _lack(table: "Table", settings: "Wiring") -> str:
    if gc.mem_free() < _LEAST_FREE_BYTES:  # type: ignore[attr-defined]
        return "more memory than this board has. A Pico 2 has enough."
    for part in NEEDED:
        if part not in table.PINS and part not in settings.pins:
            return f"RONDA_{part.upper()}_PIN in settings.toml."
    if "big" not in os.listdir("fonts"):
        return "its fonts. Run ronda flash again, or on a Pico 2 copy the pico2_tft bundle."
    return ""


def connect(kind: str, pins: "dict[str, Pin]", settings: "Wiring") -> "Display | None":
    bus = None
    try:
        from fourwire import FourWire

        from hw.colour_display import ColourDisplay

        # Each driver's own memory order and inversion, and the turn that lays its picture flat.
        if kind == "ili9341":
            from adafruit_ili9341 import ILI9341 as Driver  # noqa: N811

            order, inverts, turn = 0x38, False, 0
        else:
            from adafruit_st7789 import ST7789 as Driver  # noqa: N811

            order, inverts, turn = 0xC0, True, 90
        bus = busio.SPI(pins["display_sck"], pins["display_mosi"])
        link = FourWire(
            bus,
            command=pins["display_dc"],
            chip_select=pins["display_cs"],
            reset=pins.get("display_reset"),
        )
        raw = Driver(
            link,
            width=320,
            height=240,
            rotation=(turn + int(getattr(settings, "display_rotation", 0))) % 360,
            invert=inverts != getattr(settings, "display_invert", False),
            backlight_pin=pins["display_light"],
            brightness=0,  # Its memory holds noise until the first picture has been sent.
            auto_refresh=False,
        )
        order ^= _MIRRORED * getattr(settings, "display_mirror", False)
        order ^= _RED_FOR_BLUE * getattr(settings, "display_swap_colours", False)
        link.send(_MEMORY_ORDER, bytes([order]))
        display = ColourDisplay(raw, bus)
        display.set_brightness(100)
        return display
    except (ImportError, KeyError, ValueError) as error:  # A driver or a pin is not to be had.
        print("The display failed:", error)
        displayio.release_displays()
        if bus:
            bus.deinit()
        return None
