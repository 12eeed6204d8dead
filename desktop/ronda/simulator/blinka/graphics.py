"""The graphics modules as the firmware sees them, and the Reverse TFT's own display."""

from functools import cache
from types import SimpleNamespace
from typing import Any

from ronda.simulator.blinka import bitmap, snapshot
from ronda.simulator.blinka.display import BusDisplay, FourWire, I2CDisplayBus
from ronda.simulator.blinka.loader import BLINKA
from ronda.simulator.boards import TFT_PINS
from ronda.simulator.machine import Machine, current
from ronda.simulator.modules.busio import SPI
from ronda.simulator.panels import ReverseTft

# Leave sleep, turn the memory to landscape, 16 bits a pixel, display on.
TFT_START = b"\x11\x00\x36\x01\x68\x3a\x01\x55\x29\x00"


def release_displays() -> None:
    machine = current()
    machine.flush_display()
    for display in machine.state.displays:
        display._release()
        machine.pins.release(*display.own_pins)
    for bus in machine.state.display_buses:
        machine.pins.release(*bus.own_pins)
        # Only a bus left over from an earlier run is freed. One made in this run stays claimed.
        if bus.made_in_run != machine.state.runs:
            bus.wires.deinit()
    machine.state.displays.clear()
    machine.state.display_buses.clear()


def start_tft(machine: Machine) -> BusDisplay:
    """Make `board.DISPLAY`, as the board does before any Python runs."""
    *spi, command, select, reset, backlight = (machine.pins.by_name[name] for name in TFT_PINS)
    bus = FourWire(SPI(*spi), command=command, chip_select=select, reset=reset)
    bus.made_in_run = -1  # It is older than any run, and so is freed with its display.
    width, height = ReverseTft.SIZE
    return BusDisplay(
        bus,
        TFT_START,
        width=width,
        height=height,
        colstart=ReverseTft.LEFT,
        rowstart=ReverseTft.TOP,
        backlight_pin=backlight,
    )


def _ascii_font() -> SimpleNamespace:
    """Blinka's terminal font has letters that an English build of CircuitPython lacks."""
    font = BLINKA.get("terminalio", "FONT")
    return SimpleNamespace(
        get_bounding_box=font.get_bounding_box,
        get_glyph=lambda code: font.get_glyph(code) if 0x20 <= code < 0x7F else None,
    )


def _take(module: str, *names: str) -> dict[str, Any]:
    return {name: BLINKA.get(module, name) for name in names}


@cache
def contents(name: str) -> dict[str, Any] | None:
    match name:
        case "displayio":
            return DISPLAYIO
        case "busdisplay":
            return {"BusDisplay": BusDisplay}
        case "i2cdisplaybus":
            return {"I2CDisplayBus": I2CDisplayBus}
        case "fourwire":
            return {"FourWire": FourWire}
        case "fontio":
            return _take(name, "Glyph")
        case "terminalio":
            return {"FONT": _ascii_font()}
        case "vectorio":
            return _take(name, "Circle", "Polygon", "Rectangle")
        case "bitmaptools":
            own = ("blit", "fill_region", "readinto", "replace_color")
            mended = {key: getattr(bitmap, key) for key in own}
            return mended | _take(name, "draw_circle", "draw_line", "draw_polygon", "rotozoom")
    return None


DISPLAYIO = {
    "Bitmap": bitmap.Bitmap,
    "Group": snapshot.Group,
    "Palette": snapshot.Palette,
    "TileGrid": snapshot.TileGrid,
    "release_displays": release_displays,
    **_take("displayio._colorconverter", "ColorConverter"),
    **_take("displayio._colorspace", "Colorspace"),
}
vars(BLINKA.load("displayio")).update(DISPLAYIO)
